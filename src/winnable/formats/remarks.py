"""What solvers print after a deal: its picture, their result, and moves in their own notation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import quoted
from winnable.formats import kinds
from winnable.formats.entry import REFUSED, Entry
from winnable.formats.lines import count_cards, is_number
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Iterator

    from winnable.formats.cursor import Cursor, Line

# Klondike-Solver and KSolve write `DR2 NEW F4 42 WH 76-2`, and MinimalKlondike `IC @@AD`.
# A terminal may wrap a line within a move, so only the signs are checked.
_NUMBERED_PILES = "0123456789-cdefhnrsw "
_LETTERED_PILES = "@abcdefghijkl "


def skip_remarks(cursor: Cursor, deal: Entry) -> Iterator[Entry]:
    """Move past what is about the deal just taken. Yield any line that may be a move or a deal."""
    remarks = _Remarks(deal)
    while line := cursor.peek():
        if is_number(line.content):
            if not remarks.are_moves(line):
                return
            if not remarks.go_on(cursor):
                if not remarks.are_unfinished:
                    return
                fault = message("format.move-or-deal", text=quoted(line.content))
                yield Entry(REFUSED, [(line.number, line.content)], fault)
        elif not remarks.include(line):
            return
        cursor.skip()


class _Remarks:
    def __init__(self, deal: Entry) -> None:
        # All that follows MinimalKlondike's `Deal:` is about that deal, up to the next one.
        self._is_report = deal.kind == kinds.DECK and deal.text.lower().startswith("deal:")
        self._cards_to_picture = 0
        self._move_signs = ""
        # Whether the line above has moves, of which the last is not to a foundation.
        self.are_unfinished = False

    def include(self, line: Line) -> bool:
        """Tell whether the next line is one of them, and note what may follow it."""
        self.are_unfinished = False
        if line.is_empty:
            return True
        text = line.content.lower()
        if line.kind == kinds.REMARK:
            self._move_signs = _LETTERED_PILES if text.startswith("moves") else _NUMBERED_PILES
            # The letters of the piles head a picture.
            self._cards_to_picture = 52 if text.split()[0] == "a" else 0
            self._is_report = self._is_report or bool(self._cards_to_picture)
            return True
        if self._is_picture(text):
            self._cards_to_picture -= count_cards(text)
            return True
        # After a replay, the moves follow the last layout with no result between.
        if len(text.split()) > 3 and " f" in text and not text.strip(_NUMBERED_PILES):
            self._move_signs = _NUMBERED_PILES
        if self.are_moves(line):
            self.are_unfinished = text[-1] not in "cdhs"
            return True
        return self._is_report and line.kind in (kinds.PROSE, kinds.OTHER)

    def _is_picture(self, text: str) -> bool:
        words = text.replace("+", " ").split() if self._cards_to_picture else []
        is_row = all(len(word) == 1 or (len(word) <= 3 and count_cards(word)) for word in words)
        return is_row and 0 < len(words) <= 7 and count_cards(text) <= self._cards_to_picture

    def are_moves(self, line: Line) -> bool:
        """Tell whether a line may be moves in the notation of the solver that has spoken."""
        text = line.content.lower()
        if text.strip(self._move_signs) or line.kind == kinds.NAME:
            return False
        return not any(is_number(word) and len(word) > 2 for word in text.split())

    def go_on(self, cursor: Cursor) -> bool:
        """Tell whether the number at the cursor is followed by moves that are no numbers."""
        for _, line in cursor.filled(1):
            if not (is_number(line.content) and self.are_moves(line)):
                return self.are_moves(line)
        return False
