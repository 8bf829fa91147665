"""`??` for a card that its writer has not seen, and the checks on a position that has some."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import check_deck, parse_cards, write_cards
from winnable.engine.errors import NotationError, quoted
from winnable.engine.piles import WASTE
from winnable.engine.rules import Position
from winnable.engine.view import UNSEEN, UNSEEN_NAME, View, name_of, with_stand_ins
from winnable.engine.visibility import face_up, showing
from winnable.formats.lines import rank_first
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from winnable.locales.message import Message


def is_unseen(word: str) -> bool:
    """Tell whether a word of a layout stands for one unseen card, as `??` and `XX` do."""
    return 0 < len(word) <= 2 and not word.strip("?#*xX")


def parse_word(word: str) -> list[int]:
    """Read a word of a layout: cards, one with its suit first, or an unseen one."""
    try:
        return [UNSEEN] if is_unseen(word) else parse_places(rank_first(word))
    except NotationError:
        raise NotationError(message("notation.not-a-card", text=quoted(word))) from None


def parse_places(text: str) -> list[int]:
    """Read any number of cards, with `UNSEEN` for each `??`."""
    return [card for part in text.split(UNSEEN_NAME) for card in [UNSEEN] + parse_cards(part)][1:]


def write_places(cards: Iterable[int]) -> str:
    """Write cards with spaces between them, and `??` for each that is unseen."""
    return " ".join([name_of(card) for card in cards])


def check_places(cards: Sequence[int]) -> None:
    """Refuse anything but 52 cards, of which none is named twice."""
    named = [card for card in cards if card != UNSEEN]
    if len(named) == len(cards):
        check_deck(cards)
    elif len(set(named)) < len(named):
        doubled = write_cards([card for card in range(52) if named.count(card) > 1], " ")
        found = message("deck.found", count=len(cards))
        raise NotationError(message("deck.doubled", found=found, cards=doubled))
    elif len(cards) != 52:
        raise NotationError(
            message("format.view.count", count=len(cards) - len(named), wanted=52 - len(named))
        )


def must_show(pile: Message) -> NotationError:
    """Return the error for an unseen card where any player would see it."""
    cause = message("format.view.showing", pile=pile)
    return NotationError(message("position.impossible", cause=cause))


def view_from(marked: Position) -> View:
    """Return the view of a position that may have `UNSEEN` cards. Its shape is not checked.

    No unseen card is left where the rules' own check could name its stand-in.
    """
    rules, piles = marked.rules, list(marked.piles)
    for suit, home in enumerate(rules.homes):
        # A covered foundation card can be only one.
        covered = [
            13 * suit + (rules.base_rank(marked) + height) % 13 if card == UNSEEN else card
            for height, card in enumerate(piles[home][:-1])
        ]
        piles[home] = tuple(covered) + piles[home][-1:]
    marked = Position(rules, tuple(piles), marked.hidden, marked.base)
    for index, pile in enumerate(rules.piles):
        if UNSEEN in (showing if pile.role == WASTE else face_up)(marked, index):
            raise must_show(pile.label)
    cards = [card for pile in piles for card in pile]
    check_places(cards)
    unseen = [card for card in range(52) if card not in cards]
    return View(with_stand_ins(marked, [UNSEEN], unseen), unseen)
