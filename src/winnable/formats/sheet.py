"""A spreadsheet of deals: a header, and rows that each have a deal in one cell."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.formats import kinds
from winnable.formats.cells import LONGEST_ROW, MOST_ROW_LINES, cells_at, plain_number
from winnable.formats.entry import HEADER, REFUSED, ROW, Entry
from winnable.formats.lines import (
    PROGRAMS,
    SAMPLE_LENGTH,
    content,
    count_cards,
    head_of,
    is_move,
    is_number,
    letters_of,
)
from winnable.formats.records import line_entry
from winnable.formats.titles import MOST_ABOVE_HEADER
from winnable.games.registry import GAMES
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.formats.cursor import Cursor, Line
    from winnable.locales.message import Message

_SEPARATORS = "\t;,|"
_DEAL_NAMES = ["deal" + word for word in ("", "s", "number", "numbers", "no", "nr", "num", "id")]
# A deck or a link in one of these says more than a number beside it, which may only count rows.
_DECK_NAMES = ("deck", "deckline", "cards", "position", "record", "link", "url")
_GAME_NAMES = ("game", "mode", "variant")
_WORDS = (kinds.PROSE, kinds.NAME, kinds.OTHER, kinds.SLIP, kinds.REMARK, kinds.COMMENT)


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
            header = self._take_header(cursor, first) if cells and _is_named(cells) else None
            if header:
                return header
            cursor.skip(length)
            return sheet.entries(first, cells, length)
        if first.kind not in _WORDS:
            return None
        # Excel's way to name the separator.
        name, _, declared = first.padded.replace('"', "").partition("=")
        if name.strip().lower() == "sep" and declared and not letters_of(declared[:SAMPLE_LENGTH]):
            self._declared = declared[0].strip(" \r\n")
            cursor.skip()
            return []
        return self._take_header(cursor, first)

    def _take_header(self, cursor: Cursor, first: Line) -> list[Entry] | None:
        signs = [sign for sign in self._declared + _SEPARATORS if sign in first.padded]
        found = [(sign, cells_at(cursor, 0, sign)) for sign in signs or [self._declared or ","]]
        # A name may hold another separator, as in `Deal;Won, lost`.
        named = [each for each in found if _is_named(each[1][0] or [])]
        for separator, (cells, length) in named or found:
            sheet = _Sheet(separator, cells or [])
            if sheet.is_over_rows(cursor, length):
                self._sheet = sheet
                cursor.skip(length)
                header = Entry(HEADER, [(first.number, first.text)], message("notation.no-deal"))
                return [header] + (
                    [Entry(REFUSED, header.rows, sheet.fault)] if sheet.fault else []
                )
        return None


class _Sheet:
    """The columns that a header names. With a `fault`, no row is read."""

    def __init__(self, separator: str, header: list[str]) -> None:
        self.separator = separator
        self.fault: Message | None = None
        self._header = header
        self._names = [_name(cell) for cell in header]
        self._deals = self._columns(_DEAL_NAMES)
        self._decks = self._columns(_DECK_NAMES) if self._deals else list(range(len(header)))

    def _columns(self, names: list[str] | tuple[str, ...]) -> list[int]:
        return [at for at, name in enumerate(self._names) if name in names]

    def is_over_rows(self, cursor: Cursor, length: int) -> bool:
        """Tell from the lines below whether this is a header, and not a title with a comma."""
        is_wide = len([cell for cell in self._header if cell]) > 1
        if not ((is_wide or self._deals) and _is_mostly_words(self._header)):
            return False
        rows: list[list[str]] = []
        for ahead, line in cursor.filled(length):
            if len(rows) == MOST_ABOVE_HEADER or not self.has_row(line):
                break
            rows.append(cells_at(cursor, ahead, self.separator)[0] or [])
            if _is_named(rows[-1]):
                return False
            if self._deals and _is_deal(self._deal_in(rows[-1])):
                break
        else:
            is_wide = is_wide or not rows
            rows = rows or [self._header]
        if len(self._deals) > 1:
            self.fault = message("format.sheet.two-columns")
        if self._deals:
            return bool(rows) and (is_wide or _is_deal(self._deal_in(rows[-1])))
        if any(map(self._deal_in, rows)):
            return True
        self.fault = message("format.sheet.no-column")
        return any(len(row) == len(self._header) and _has_number_and_more(row) for row in rows)

    def has_row(self, line: Line) -> bool:
        """Tell whether a line is a row, and not notation that has the same sign in it."""
        if self.separator not in line.padded:
            return self._deals[:1] != [] and is_number(plain_number(line.text))
        if line.text.startswith(("# ", "{")):
            return False
        words = content(line.text[:SAMPLE_LENGTH]).split()
        cells = [cell for cell in line.text[:SAMPLE_LENGTH].split(self.separator) if cell.strip()]
        first, second = [cell.strip(' "') for cell in (cells + ["", ""])[:2]]
        is_record = (":" in first or "=" in first) and is_move(second)
        is_layout = all(len(word) <= 5 and count_cards(word) for word in words[1:3])
        starts_layout = first.endswith(":") or (len(first) <= 5 and count_cards(first))
        return not (is_record or (is_layout and (starts_layout or line.kind == kinds.LABELLED)))

    def entries(self, line: Line, cells: list[str] | None, length: int) -> list[Entry]:
        """Return the deal of a row of `length` lines, unless it is empty or a comment."""
        rows = [(line.number, line.text), (line.number + length - 1, line.text)]
        if self.fault or (cells is not None and not "".join(cells).strip("-:")):
            return []
        if cells is None:
            fault = message("format.sheet.broken-row", lines=MOST_ROW_LINES, characters=LONGEST_ROW)
            return [Entry(REFUSED, rows, fault)]
        deal = self._deal_in(cells)
        if (
            line.text[0] == "#"
            and line.is_empty
            and cells[0].strip("#") != ""
            and (self._deals[:1] == [0] or not _is_deal(deal))
        ):
            return []
        if not deal:
            return [Entry(REFUSED, rows, message("format.sheet.no-deal"))]
        record = self._with_moves(deal, cells)
        # An unquoted separator may have cut the deal short, or moved it along.
        is_intact = deal == cells[0] and is_number(record) and not is_number("".join(cells[1:2]))
        if any(cells[len(self._header) :]) and not is_intact:
            return [Entry(REFUSED, rows, message("format.sheet.wide-row"))]
        entry = line_entry(line.number, record, kinds.kind_of(record))
        return [Entry(ROW, entry.rows, entry.reader, entry.game or self._game_in(cells))]

    def _deal_in(self, cells: list[str]) -> str:
        decks = [cell for cell in _picked(cells, self._decks) if _is_more_than_number(cell)]
        return (decks + [plain_number(cell) for cell in _picked(cells, self._deals)] + [""])[0]

    def _with_moves(self, deal: str, cells: list[str]) -> str:
        for moves in _picked(cells, self._columns(["moves"])):
            # Such a column may also hold a count, or another program's notation.
            if any(map(is_move, content(moves).split()[:2])) and "=" not in deal:
                return deal + ": " + moves
        return deal

    def _game_in(self, cells: list[str]) -> str:
        for cell in _picked(cells, self._columns(_GAME_NAMES)):
            name = "".join([sign for sign in cell.lower().replace("draw", "") if sign not in " -_"])
            if name in [rules.name for rules in GAMES]:
                return name
        return ""


def _name(cell: str) -> str:
    return letters_of(cell[:SAMPLE_LENGTH].split("(")[0]).lower()


def _picked(cells: list[str], columns: list[int]) -> list[str]:
    return [cells[at] for at in columns if at < len(cells) and cells[at]]


def _is_named(cells: list[str]) -> bool:
    """Tell whether a row may be a header that names the column of deals."""
    names = [cell for cell in cells if "deal" in cell.lower() and _name(cell) in _DEAL_NAMES]
    return any(not is_number(cell.rstrip(".")[-1]) for cell in names) and _is_mostly_words(cells)


def _is_mostly_words(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    numbers = [cell for cell in filled if is_number(cell)]
    return 2 * len(numbers) < len(filled) and not any(map(_is_more_than_number, filled))


def _has_number_and_more(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return len(filled) > 1 and any(is_number(plain_number(cell)) for cell in filled)


def _is_more_than_number(cell: str) -> bool:
    """Tell whether a cell can only be a deal: a deck, a link or another program's number."""
    if ":" in cell and head_of(cell) in PROGRAMS:
        return True
    return len(cell) > 15 and kinds.kind_of(cell) in (kinds.DECK, kinds.LINK)


def _is_deal(cell: str) -> bool:
    return kinds.kind_of(cell) in (kinds.NUMBERED, kinds.DECK, kinds.LINK, kinds.ERROR)
