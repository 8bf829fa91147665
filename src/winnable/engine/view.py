"""A view: a position as far as its player has seen it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import NAMES
from winnable.engine.rules import Position
from winnable.engine.visibility import showing

if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Sequence
    from typing import Final

    from winnable.engine.cards import Cards
    from winnable.engine.rules import Rules

# An unseen card, in a pile and in text.
UNSEEN = -1
UNSEEN_NAME = "??"


class View:
    """What is known of `position` to a player who has not seen the cards `unseen`. Immutable.

    It keeps nothing of where those cards lie. In its own `position` they are stand-ins, which
    fill their places in ascending order, so that the rules can run. Solving or printing that
    position would pass a guess off as the game.
    """

    __slots__ = ("position", "rules", "unseen")

    def __init__(self, position: Position, unseen: Iterable[int]) -> None:
        self.rules: Final = position.rules
        self.unseen: Final = frozenset(unseen)
        self.position: Final = with_stand_ins(position, self.unseen, self.unseen)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"<view {self.rules.name} {self.line()}>"

    def _key(self) -> tuple[object, ...]:
        return (self.position, self.unseen)

    @property
    def piles(self) -> tuple[Cards, ...]:
        """The piles, with `UNSEEN` for each unseen card."""
        return tuple(
            tuple([UNSEEN if card in self.unseen else card for card in pile])
            for pile in self.position.piles
        )

    def line(self) -> str:
        """Write the position line, with `??` for each unseen card."""
        line = self.position.line()
        # No rank is spelt like a suit, so a name cannot match across two cards.
        for card in self.unseen:
            line = line.replace(NAMES[card], UNSEEN_NAME)
        return line


def name_of(card: int) -> str:
    """Write a card of `View.piles` in notation."""
    return UNSEEN_NAME if card == UNSEEN else NAMES[card]


def with_stand_ins(position: Position, replaced: Collection[int], cards: Iterable[int]) -> Position:
    """Put `cards`, in ascending order, wherever one of `replaced` lies."""
    stand_ins = iter(sorted(cards))
    piles = tuple(
        tuple([next(stand_ins) if card in replaced else card for card in pile])
        for pile in position.piles
    )
    return Position(position.rules, piles, position.hidden, position.base)


def is_settled(unseen: Collection[int]) -> bool:
    """Tell whether a player knows where every card lies. The last one has only one place."""
    return len(unseen) <= 1


def hides_cards(rules: Rules) -> bool:
    """Tell whether a game's deals have unseen cards."""
    return bool(unseen_at_start(rules.deal(range(52))))


def unseen_at_start(position: Position) -> frozenset[int]:
    """Return the cards that are unseen when a game starts from `position`."""
    # The view of a game in which all has been seen has no `??`, and must read back as itself.
    if not position.buried:
        return frozenset()
    piles = enumerate(position.piles)
    return frozenset([card for index, pile in piles for card in pile[: position.face_down(index)]])


def still_unseen(unseen: frozenset[int], position: Position) -> frozenset[int]:
    """Return what is left of `unseen` once a move has led to `position`."""
    for index, pile in enumerate(position.piles):
        if not unseen.isdisjoint(pile):
            # A draw shows all its cards. A view may have unseen ones deeper in the waste.
            shown = showing(position, index)
            if not unseen.isdisjoint(shown):
                unseen = unseen.difference(shown)
    return unseen


def view_of(positions: Sequence[Position]) -> View:
    """Return the view after a game, given its start and the position after each move."""
    unseen = unseen_at_start(positions[0])
    for position in positions:
        unseen = still_unseen(unseen, position)
    return View(positions[-1], unseen)
