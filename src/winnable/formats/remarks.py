"""What solvers print after a deal: its picture, their result, and moves in their own notation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import quoted
from winnable.formats import kinds
from winnable.formats.entry import REFUSED, Entry
from winnable.formats.lines import SAMPLE_LENGTH, count_cards, is_number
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
    line = cursor.peek()
    if line and line.is_bare:
        return
    remarks = _Remarks(deal)
    while line := cursor.peek():
        if is_number(line.content) and not remarks.bracket_lines:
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
        # How many more lines a result in brackets may take, if it was wrapped.
        self.bracket_lines = 0

    def include(self, line: Line) -> bool:
        """Tell whether the next line is one of them, and note what may follow it."""
        self.are_unfinished = False
        if line.is_empty:
            return True
        text = line.content.lower()
        if self.bracket_lines and line.kind not in (kinds.DECK, kinds.LINK, kinds.REMARK):
            self.bracket_lines = 0 if text.endswith(")") else self.bracket_lines - 1
            return True
        if line.kind == kinds.REMARK and kinds.is_whole_remark(text):
            return True
        if line.kind == kinds.REMARK:
            self.bracket_lines = 2 if text.startswith("(") and ")" not in text else 0
            self._move_signs = _LETTERED_PILES if text.startswith("moves") else _NUMBERED_PILES
            # The letters of the piles head a picture.
            self._cards_to_picture = 52 if text.split()[0] == "a" else 0
            self._is_report = self._is_report or bool(self._cards_to_picture)
            return True
        if self._is_picture(text):
            self._cards_to_picture -= count_cards(text)
            return True
        # After a replay the moves follow the last layout, with no result between.
        is_clear = _are_clearly_moves(text)
        if is_clear:
            self._move_signs = _NUMBERED_PILES
        if is_clear or self.are_moves(line):
            self.are_unfinished = text[-1] not in "cdhs"
            return True
        is_words = line.kind in (kinds.PROSE, kinds.OTHER) and not any(map(is_number, text))
        return self._is_report and is_words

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


def _are_clearly_moves(text: str) -> bool:
    """Tell whether a line turns a card up, as `F4` does, and has hardly a word but moves."""
    words = text[:SAMPLE_LENGTH].split()
    others = [word for word in words if word.strip(_NUMBERED_PILES)]
    has_flip = any(word[0] == "f" and is_number(word[1:]) for word in words)
    return has_flip and len(words) > 3 + 5 * len(others)
