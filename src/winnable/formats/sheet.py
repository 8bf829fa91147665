"""A spreadsheet of deals: which lines are its header and its rows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import NotationError
from winnable.formats import kinds
from winnable.formats.cells import LONGEST_ROW, MOST_ROW_LINES, cells_at, plain_number
from winnable.formats.columns import Columns, is_header, may_be_header
from winnable.formats.entry import HEADER, REFUSED, ROW, Entry
from winnable.formats.lines import (
    SAMPLE_LENGTH,
    content,
    count_cards,
    is_move,
    is_number,
    letters_of,
)
from winnable.formats.records import line_entry
from winnable.formats.titles import MOST_ABOVE_HEADER
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.formats.cursor import Cursor, Line
    from winnable.locales.message import Message

_SEPARATORS = "\t;,|"
# A header may start with `#`, for the rows' own numbers.
_COUNT_FIRST = tuple(["#" + sign for sign in _SEPARATORS])
_WORDS = (kinds.PROSE, kinds.NAME, kinds.OTHER, kinds.SLIP, kinds.REMARK)
_DEALS = (kinds.NUMBERED, kinds.DECK, kinds.LINK, kinds.ERROR)


class Sheets:
    """Takes headers, and the rows of the last one."""

    def __init__(self) -> None:
        self._declared = ""
        self._sheet: _Sheet | None = None

    def take(self, cursor: Cursor, first: Line) -> list[Entry] | None:
        """Take the header or the row at the cursor, if there is one."""
        sheet = self._sheet
        if sheet and sheet.has_row(first):
            cells, length = cells_at(cursor, 0, sheet.separator)
            header = self._take_header(cursor, first) if is_header(cells) else None
            if header:
                return header
            cursor.skip(length)
            return sheet.entries(first, cells, length)
        if first.kind not in _WORDS and not first.text.startswith(_COUNT_FIRST):
            return None
        # Excel's way to name the separator.
        name, _, declared = first.padded.replace('"', "").partition("=")
        if name.strip().lower() == "sep" and declared and not letters_of(declared[:SAMPLE_LENGTH]):
            self._declared = declared[0].strip(" ")
            cursor.skip()
            return []
        return self._take_header(cursor, first)

    def _take_header(self, cursor: Cursor, first: Line) -> list[Entry] | None:
        signs = [sign for sign in self._declared + _SEPARATORS if sign in first.padded]
        found = [(sign, cells_at(cursor, 0, sign)) for sign in signs or [self._declared or ","]]
        # A name may hold another separator, as in `Deal;Won, lost`.
        named = [each for each in found if is_header(each[1][0])]
        for separator, (cells, length) in named or found:
            sheet = _Sheet(separator, cells)
            if may_be_header(cells) and sheet.starts(cursor, length):
                self._sheet = sheet
                cursor.skip(length)
                rows = [(first.number, first.text)]
                faults = [Entry(REFUSED, rows, sheet.fault)] if sheet.fault else []
                return [Entry(HEADER, rows, "")] + faults
        return None


class _Sheet:
    """The rows under one header. With a `fault` none is read, since a number may be no deal."""

    def __init__(self, separator: str, header: list[str]) -> None:
        self.separator = separator
        self.fault: Message | None = None
        self._columns = Columns(header)
        self._is_wide = len([cell for cell in header if cell]) > 1

    def starts(self, cursor: Cursor, length: int) -> bool:
        """Tell from the lines below whether the header is one, and not a title with a comma."""
        columns = self._columns
        rows = self._first_rows(cursor, length) if self._is_wide or columns.deals else None
        if rows is None:
            return False
        if columns.is_unclear:
            self.fault = message("format.sheet.two-columns")
        if columns.deals or any(map(self._has_deal, rows)):
            if not rows:
                return self._is_wide and next(cursor.filled(length), None) is None
            # A header of one cell is as likely a title, unless a deal comes at once.
            return self._is_wide or self._has_deal(rows[0])
        self.fault = message("format.sheet.no-column")
        return any(len(row) == columns.width and _has_number_and_more(row) for row in rows)

    def _first_rows(self, cursor: Cursor, start: int) -> list[list[str]] | None:
        """Look at a few rows, up to a deal. Give None if a better header is among them."""
        rows: list[list[str]] = []
        for ahead, line in cursor.filled(start, comments=True):
            if line.text.startswith("# ") or ahead < start:
                continue
            if len(rows) == MOST_ABOVE_HEADER or not self.has_row(line):
                break
            cells, length = cells_at(cursor, ahead, self.separator)
            if is_header(cells):
                return None
            rows.append(cells)
            start = ahead + length
            if self._has_deal(cells):
                break
        return rows

    def _has_deal(self, cells: list[str]) -> bool:
        return kinds.kind_of(self._columns.deal_in(cells)) in _DEALS

    def has_row(self, line: Line) -> bool:
        """Tell whether a line is one of the rows. Any other may still be read by itself."""
        text = line.text[:SAMPLE_LENGTH]
        if self.separator in line.padded:
            return not (text.startswith(("# ", "{")) or _is_notation(text, self.separator))
        if text.startswith('"') and text.count('"') % 2:
            return True
        return bool(self._columns.deals) and is_number(plain_number(text))

    def entries(self, line: Line, cells: list[str], length: int) -> list[Entry]:
        """Return the deal of a row of `length` lines, unless it is empty or a comment."""
        rows = [(line.number, line.text), (line.number + length - 1, line.text)]
        if self.fault or (cells and self._is_empty(cells)):
            return []
        if not cells or (length > 1 and self._has_swallowed_rows(cells)):
            fault = message("format.sheet.broken-row", lines=MOST_ROW_LINES, characters=LONGEST_ROW)
            return [Entry(REFUSED, rows, fault)]
        try:
            record = self._columns.record_in(cells)
        except NotationError as error:
            return [Entry(REFUSED, rows, error.message)]
        entry = line_entry(line.number, record, kinds.kind_of(record))
        return [Entry(ROW, entry.rows, entry.reader, entry.game or self._columns.game_in(cells))]

    def _has_swallowed_rows(self, cells: list[str]) -> bool:
        """Tell whether two stray quotes have made one cell of the rows between them."""
        inner = [line.split(self.separator) for cell in cells for line in cell.split("\n")[1:]]
        return any(len(row) == self._columns.width > 1 and self._has_deal(row) for row in inner)

    def _is_empty(self, cells: list[str]) -> bool:
        # Marks alone are what a spreadsheet shows for a number too wide for its column.
        if cells[0][:1] == "#" and cells[0].strip("#") and kinds.kind_of(cells[0]) == kinds.COMMENT:
            return self._columns.deals == [0] or not self._has_deal(cells)
        return not "".join(cells).strip("-:")


def _is_notation(line: str, separator: str) -> bool:
    """Tell whether the separator parts a record's moves or a layout's cards, and not cells."""
    cells = [cell.strip(' "') for cell in line.split(separator) if cell.strip(' "')]
    for at, cell in enumerate(cells[:-1]):
        _, colon, moves = cell.partition(":")
        is_record = at == 0 and colon and all(map(is_move, content(moves).split()))
        is_link = "moves=" in cell.lower() and '"' not in line
        if (is_record or is_link) and is_move(content(cells[at + 1]).replace("10", "T")[:4]):
            return True
    cards = [cell.rpartition(":")[2].strip() for cell in cells[:3] if not cell.endswith(":")]
    is_pile = all(len(card) <= 5 and count_cards(card) for card in cards)
    return is_pile and kinds.kind_of(line) in (kinds.LABELLED, kinds.CARDS, kinds.DECK)


def _has_number_and_more(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return len(filled) > 1 and any(is_number(plain_number(cell)) for cell in filled)
