"""FreeCell: every card face up, four free cells, and runs that need room to move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.piles import CELL, COLUMN, HOME, Pile, columns, homes
from winnable.engine.rules import Position, Rules, laid_out
from winnable.games.alternating import CHILDREN, is_not_needed
from winnable.games.freecell.microsoft import LAST_DEAL, microsoft_shuffle
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence

    from winnable.engine.cards import Cards
    from winnable.locales.message import Message

_ROWS = 7
_LONG_COLUMNS = 4
_PLACES = [list(range(column, 52, 8)) for column in range(8)] + [[]] * 8
_EVERY_CARD = tuple(range(52))


class FreeCell(Rules):
    """Columns build down in alternating colours, and an empty one takes any card."""

    routes = {COLUMN: (COLUMN, HOME, CELL), CELL: (COLUMN, HOME)}
    last_deal = LAST_DEAL
    numbering = "ms"

    def __init__(self) -> None:
        cells = [Pile(letter, CELL, message("freecell.cell", name=letter)) for letter in "abcd"]
        # The longest column is six dealt cards under a run from King to Ace.
        super().__init__(
            "freecell", message("freecell.title"), columns(8, longest=19) + homes() + cells
        )

    def shuffle(self, deal: int) -> list[int]:
        return microsoft_shuffle(deal)

    def deal(self, deck: Sequence[int]) -> Position:
        return Position(self, laid_out(deck, _PLACES), (0,) * 8, None)

    def children(self, card: int) -> Cards:
        return CHILDREN[card]

    def openers(self, position: Position) -> Cards:
        return _EVERY_CARD

    def longest_run(self, free_cells: int, empty_columns: int) -> int:
        return (free_cells + 1) << empty_columns

    def is_safe_home(self, position: Position, card: int) -> bool:
        return is_not_needed(position, card)

    def impossibility(self, position: Position) -> Message | None:
        if position.base is not None:
            return message("position.no-base", title=self.title)
        if any(position.hidden):
            return message("position.none-face-down", title=self.title)
        # Other programs reorder the columns, so any of them may be one that was dealt seven.
        for column in self.columns:
            fault = self._broken_run(position, column, _ROWS - 1)
            if fault:
                return fault
        dealt_long = [c for c in self.columns if self._broken_run(position, c, _ROWS - 2)]
        if len(dealt_long) > _LONG_COLUMNS:
            return message("freecell.long-columns", found=len(dealt_long))
        return super().impossibility(position)
