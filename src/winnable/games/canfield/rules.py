"""Canfield: a reserve that fills the columns, Draw 3's stock, and foundations from a dealt rank."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import NAMES, suit_of
from winnable.engine.piles import (
    COLUMN,
    HOME,
    RESERVE,
    WASTE,
    Pile,
    columns,
    homes,
    stock_and_waste,
)
from winnable.engine.rules import Position, Rules, laid_out
from winnable.games.alternating import children, is_not_needed
from winnable.games.finish import finish_by_taps
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence

    from winnable.engine.cards import Cards
    from winnable.locales.message import Message

_WASTE_PILE = 9
_RESERVE_PILE = 10
_RESERVE_SIZE = 13
_STOCK_SIZE = 34
_BASE_PLACE = 13
# The page asks after each move. Real games need half this, but a contrived talon can take seconds.
_MOST_STATES = 5_000
_EVERY_CARD = tuple(range(52))


class Canfield(Rules):
    """Columns build down in alternating colours, wrapping from Ace to King, as far as the base."""

    routes = {COLUMN: (COLUMN, HOME), WASTE: (COLUMN, HOME), RESERVE: (COLUMN, HOME)}
    base_name = message("canfield.base")
    base_badge = "base-star"
    builds_on_base = False
    finishes_unseen = False

    def __init__(self) -> None:
        reserve = Pile("reserve", RESERVE, message("canfield.reserve"))
        piles = columns(4, longest=13) + homes() + stock_and_waste(3) + [reserve]
        super().__init__("canfield", message("canfield.title"), piles, 3)

    def deal(self, deck: Sequence[int]) -> Position:
        base = deck[_BASE_PLACE]
        places: list[Sequence[int]] = [[14], [15], [16], [17]]
        places += [[_BASE_PLACE] if suit == suit_of(base) else [] for suit in range(4)]
        places += [range(51, 17, -1), [], range(_RESERVE_SIZE)]
        return Position(self, laid_out(deck, places), (0,) * 4, base)

    def children(self, card: int) -> Cards:
        return children(card)

    def openers(self, position: Position) -> Cards:
        # No column is empty while the reserve lasts.
        return _EVERY_CARD

    def refill(self, piles: list[Cards], source: int) -> None:
        reserve = piles[_RESERVE_PILE]
        piles[source], piles[_RESERVE_PILE] = reserve[-1:], reserve[:-1]

    def is_safe_home(self, position: Position, card: int) -> bool:
        # Playing a waste card changes which cards the next pass offers.
        return card not in position.piles[_WASTE_PILE] and is_not_needed(position, card)

    def can_finish(self, position: Position) -> bool:
        return bool(finish_by_taps(position, fewest_turns=False, most_states=_MOST_STATES))

    def finish_line(self, position: Position) -> list[str]:
        return finish_by_taps(position, fewest_turns=True)

    def impossibility(self, position: Position) -> Message | None:
        base, reserve = position.base, position.piles[_RESERVE_PILE]
        if base is None:
            return message("canfield.no-base")
        if not position.piles[self.homes[suit_of(base)]]:
            return message("canfield.base-not-home", card=NAMES[base])
        if any(position.hidden):
            return message("canfield.face-down")
        if len(reserve) > _RESERVE_SIZE:
            return message("canfield.large-reserve", found=len(reserve))
        for column in self.columns:
            fault = self._broken_run(position, column, 0)
            if reserve and not position.piles[column]:
                fault = message("canfield.unfilled", pile=self.piles[column].label)
            if fault:
                return fault
        return self._odd_stock(position, _STOCK_SIZE) or super().impossibility(position)
