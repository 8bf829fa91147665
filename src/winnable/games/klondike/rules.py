"""Klondike, drawing one card or three."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import KING, suit_of
from winnable.engine.moves import DRAW
from winnable.engine.piles import COLUMN, HOME, WASTE, columns, homes, stock_and_waste
from winnable.engine.rules import Position, Rules, laid_out
from winnable.games.alternating import CHILDREN, is_not_needed
from winnable.games.finish import finish_by_taps
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence

    from winnable.engine.cards import Cards
    from winnable.locales.message import Message

STOCK_PILE = 11
WASTE_PILE = 12
STOCK_SIZE = 24

WASTE_TO_COLUMN = 5
TO_FOUNDATION = 10
CARD_TURNED_UP = 5
FOUNDATION_TO_COLUMN = -15
WASTE_TURNED = {1: -100, 3: -20}

_KINGS = tuple(13 * suit + KING for suit in range(4))
_HIDDEN = tuple(range(7))
# Where in the deck each pile's cards are. The columns are dealt row by row, each row one shorter.
_PLACES = [[row * (13 - row) // 2 + column for row in range(column + 1)] for column in range(7)]
_PLACES += [[]] * 4 + [list(range(51, 27, -1)), []]


class Klondike(Rules):
    """Columns build down in alternating colours; the stock turns `draw_count` cards a tap."""

    routes = {COLUMN: (COLUMN, HOME), WASTE: (COLUMN, HOME), HOME: (COLUMN,)}
    scored = True

    def __init__(self, draw_count: int) -> None:
        # The longest column is six face-down cards under a run from King to Ace.
        piles = columns(7, longest=19) + homes() + stock_and_waste(draw_count)
        title = message("klondike.mode", draw=draw_count)
        super().__init__(f"klondike{draw_count}", title, piles, draw_count)

    def deal(self, deck: Sequence[int]) -> Position:
        return Position(self, laid_out(deck, _PLACES), _HIDDEN, None)

    def children(self, card: int) -> Cards:
        return CHILDREN[card]

    def openers(self, position: Position) -> Cards:
        return _KINGS

    def points(self, before: Position, move: str, after: Position) -> int:
        if move == DRAW:
            return 0 if before.piles[STOCK_PILE] else WASTE_TURNED[self.draw_count]
        card, target = self.decode(move)
        turned_up = 0 if before.hidden == after.hidden else CARD_TURNED_UP
        if target in self.homes:
            return TO_FOUNDATION + turned_up
        if card in before.piles[WASTE_PILE]:
            return WASTE_TO_COLUMN
        return (
            FOUNDATION_TO_COLUMN if card in before.piles[self.homes[suit_of(card)]] else turned_up
        )

    def is_safe_home(self, position: Position, card: int) -> bool:
        # In Draw 3, playing a waste card changes which cards the next pass offers.
        if self.draw_count > 1 and card in position.piles[WASTE_PILE]:
            return False
        return is_not_needed(position, card)

    def can_finish(self, position: Position) -> bool:
        return bool(finish_by_taps(position, fewest_turns=False))

    def finish_line(self, position: Position) -> list[str]:
        return finish_by_taps(position, fewest_turns=True)

    def impossibility(self, position: Position) -> Message | None:
        if position.base is not None:
            return message("position.no-base", title=message("klondike.title"))
        for column, down in enumerate(position.hidden):
            label = self.piles[column].label
            if down > column:
                return message("klondike.many-face-down", pile=label, count=column, found=down)
            if down and down >= len(position.piles[column]):
                return message("position.last-face-down", pile=label)
            fault = self._broken_run(position, column, down)
            if fault:
                return fault
        return self._odd_stock(position, STOCK_SIZE) or super().impossibility(position)
