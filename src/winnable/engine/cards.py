"""Cards and their notation. A card is the integer 13 * suit + rank, with the Ace as rank 0."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import NotationError, quoted
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from winnable.locales.message import Message, NamedCard

    Cards = tuple[int, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
KING = 12

NAMES = tuple(rank + suit for suit in SUITS for rank in RANKS)
BY_NAME = {name: card for card, name in enumerate(NAMES)}

_SUIT_OF_SIGN = {
    sign: suit for signs in (SUITS, "cdhs", SUIT_SYMBOLS, "♧♢♡♤") for suit, sign in enumerate(signs)
}
_RANK_OF_SIGN = {sign: rank for signs in (RANKS, RANKS.lower()) for rank, sign in enumerate(signs)}
# Keyboards follow a suit symbol with an emoji or text selector.
_SELECTORS = "\ufe0f\ufe0e"
_SEPARATORS = " \t\r\n,;\u00a0" + _SELECTORS
_MOST_LISTED = 24


def rank_of(card: int) -> int:
    """Return 0 for an Ace, up to 12 for a King."""
    return card % 13


def suit_of(card: int) -> int:
    """Return the index of the card's suit in `SUITS`."""
    return card // 13


def is_red(card: int) -> bool:
    """Tell whether the card is a diamond or a heart."""
    return 13 <= card < 39


def named(card: int) -> NamedCard:
    """Name a card within a message: `Queen of hearts`."""
    return {"card": NAMES[card]}


def shown(card: int) -> str:
    """Name a card as its corner does: `10♥`."""
    return RANKS[rank_of(card)].replace("T", "10") + SUIT_SYMBOLS[suit_of(card)]


def write_cards(cards: Iterable[int], separator: str = "") -> str:
    """Write cards in notation: `7HAS`."""
    return separator.join([NAMES[card] for card in cards])


def parse_cards(text: str) -> list[int]:
    """Read any number of cards, in any case, with `10` or `T`, suit letters or symbols."""
    cards: list[int] = []
    # Indexing a string is linear on MicroPython.
    signs = list(text)
    at = 0
    while at < len(signs):
        if signs[at] in _SEPARATORS:
            at += 1
            continue
        is_ten = signs[at] == "1" and signs[at + 1 : at + 2] == ["0"]
        rank = 9 if is_ten else _RANK_OF_SIGN.get(signs[at])
        end = at + (3 if is_ten else 2)
        suit = _SUIT_OF_SIGN.get(signs[end - 1]) if end <= len(signs) else None
        if rank is None or suit is None:
            fault = message("notation.not-a-card", text=quoted("".join(signs[at:end]).strip()))
            if cards:
                fault = message("notation.at-card", cause=fault, number=len(cards) + 1)
            raise NotationError(fault)
        cards.append(13 * suit + rank)
        at = end
    return cards


def parse_card(text: str) -> int:
    """Read exactly one card."""
    cards = parse_cards(text)
    if len(cards) != 1:
        raise NotationError(message("notation.not-one-card", text=quoted(text)))
    return cards[0]


def check_deck(cards: Sequence[int]) -> None:
    """Refuse anything but the 52 cards once each, naming those missing and doubled."""
    if len(cards) == 52 and len(set(cards)) == 52:
        return
    counts = [0] * 52
    for card in cards:
        counts[card] += 1
    fault = message("deck.found", count=len(cards))
    if len(cards) != 52:
        fault = message("deck.not-52", found=fault)
    missing = [card for card in range(52) if counts[card] == 0]
    if missing:
        fault = message("deck.missing", found=fault, cards=_listed(missing))
    doubled = [card for card in range(52) if counts[card] > 1]
    if doubled:
        fault = message("deck.doubled", found=fault, cards=_listed(doubled))
    raise NotationError(fault)


def _listed(cards: list[int]) -> Message | str:
    first, more = write_cards(cards[:_MOST_LISTED], " "), len(cards) - _MOST_LISTED
    return message("list.and-more", first=first, count=more) if more > 0 else first
