"""Splits a stream of lines into entries: records, boards and JSON objects.

An entry is handed on as soon as its end is known, and only one is held at a time.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.formats import lines
from winnable.formats.json_text import nesting_change
from winnable.formats.lines import BLANK, COMMENT, JSON, LABELLED, OTHER, PROSE, RECORD, SLIP
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Final

    from winnable.locales.message import Message

    Rows = list[tuple[int, str]]

BOARD = "board"
REFUSED = "refused"

_FEWEST_BOARD_ROWS = 4
_MOST_TITLES = 3
_LONG_LINE = message("format.long-line", count=lines.LONGEST_LINE)
_LONG_LAYOUT = message("format.long-layout", count=lines.LONGEST_LAYOUT)


class Entry:
    """One deal's text, as `rows` of a line number and a tidy line.

    `kind` is RECORD, BOARD, JSON, PROSE, SLIP or OTHER for a stray line, or REFUSED, which has
    a `fault` and no text.
    """

    def __init__(self, kind: str, rows: Rows, fault: Message | None = None) -> None:
        self.fault: Final = fault
        self.kind: Final = kind
        self.rows: Final = rows

    @property
    def number(self) -> int:
        """The number of its first line."""
        return self.rows[0][0]

    @property
    def text(self) -> str:
        """Its first line."""
        return self.rows[0][1]


class _Block:
    """The lines so far of an entry that may take several."""

    def __init__(self) -> None:
        self.rows: Rows = []
        self.size = 0

    def accepts(self, kind: str, line: str) -> bool:
        raise NotImplementedError

    def add(self, number: int, kind: str, line: str) -> None:
        raise NotImplementedError

    def is_whole(self) -> bool:
        raise NotImplementedError

    def entries(self) -> list[Entry]:
        raise NotImplementedError

    def keep(self, number: int, line: str) -> None:
        self.rows.append((number, line))
        self.size += len(line) + 1


class _JsonBlock(_Block):
    """Runs until its brackets close."""

    def __init__(self) -> None:
        super().__init__()
        self._depth = 0

    def accepts(self, kind: str, line: str) -> bool:
        # In a batch, a broken object must not swallow the entry after it.
        if line.startswith("{"):
            return not self.rows[0][1].startswith("{")
        return not (kind == RECORD and len(self.rows) == 1 and line[0] not in '"[')

    def add(self, number: int, kind: str, line: str) -> None:
        if line and kind != COMMENT:
            self.keep(number, line)
            self._depth += nesting_change(line[: lines.LONGEST_LAYOUT])

    def is_whole(self) -> bool:
        return self._depth <= 0

    def entries(self) -> list[Entry]:
        return [Entry(JSON, self.rows)]


class _CardBlock(_Block):
    """Short lines of cards: a board, a deck line that was wrapped, or just faulty records."""

    def __init__(self, columns: int) -> None:
        super().__init__()
        self._columns = columns
        self._roles: list[str] = []
        # The number of cards on each line that has no label.
        self._widths: list[int] = []
        self._is_board = False
        self._blanks = 0

    def accepts(self, kind: str, line: str) -> bool:
        if kind in (RECORD, JSON):
            return False
        if kind == LABELLED:
            return not (self._widths and _role(line) in self._roles)
        if kind in (BLANK, COMMENT) or len(self._widths) < self._columns:
            return True
        if kind in (PROSE, SLIP):
            return False
        return not (self._blanks and (self._is_board or max(self._widths) > 1))

    def add(self, number: int, kind: str, line: str) -> None:
        if kind == COMMENT:
            return
        line = lines.content(line)
        self._blanks = 0 if line else self._blanks + 1
        if self._blanks <= self._columns:
            self.keep(number, line)
        if kind == LABELLED:
            self._roles.append(_role(line))
        elif line:
            self._widths.append(lines.count_cards(lines.unseen_as_cards(line)))
        self._is_board = self._is_board or kind == LABELLED or line[:1] in ("<", ":")

    def is_whole(self) -> bool:
        """Tell whether the lines are a wrapped deck: 52 cards in even lines, unlike columns."""
        widths = self._widths
        if self._is_board or sum(widths) != 52 or len(widths) in (self._columns, self._columns + 1):
            return False
        even = all(abs(width - widths[0]) <= 1 for width in widths[:-1])
        return even and widths[-1] <= widths[0] + 1

    def entries(self) -> list[Entry]:
        filled = [row for row in self.rows if row[1]]
        if self.is_whole():
            return [Entry(RECORD, [(filled[0][0], " ".join([line for _, line in filled]))])]
        if self._is_board or len(filled) >= _FEWEST_BOARD_ROWS:
            return [Entry(BOARD, self.rows)]
        return [Entry(RECORD, [row]) for row in filled]


def _role(line: str) -> str:
    return lines.LABELS[lines.head_of(lines.content(line))]


def split_entries(text_lines: Iterable[str], columns: int) -> Iterator[Entry]:
    """Yield the entries among `text_lines`, passing over blank lines, comments and titles.

    One line of words at the very top is a title. So are a few stray lines above a layout, whose
    cards are all counted. Any other stray line, and any mistyped record, is a faulty entry.
    `columns` is how many a board of the game has.
    """
    strays: list[Entry] = []
    previous = ""
    for entry in _all_entries(text_lines, columns):
        if entry.kind in (PROSE, OTHER) and previous in ("", BOARD, JSON):
            strays.append(entry)
            if len(strays) <= _MOST_TITLES:
                continue
            yield from strays
        elif entry.kind in (BOARD, JSON):
            yield entry
        else:
            has_title = not previous and strays and strays[0].kind == PROSE
            yield from strays[1:] if has_title else strays
            yield entry
        strays = []
        previous = entry.kind
    yield from strays


def _all_entries(text_lines: Iterable[str], columns: int) -> Iterator[Entry]:
    block: _Block | None = None
    for number, raw in enumerate(text_lines, 1):
        too_long = len(raw) > lines.LONGEST_LINE
        line = "" if too_long else lines.tidy(raw)
        kind = lines.kind_of(line)
        if block and (too_long or not block.accepts(kind, line)):
            yield from block.entries()
            block = None
        if not block and kind in (JSON, LABELLED, lines.CARDS):
            block = _JsonBlock() if kind == JSON else _CardBlock(columns)
        if block:
            block.add(number, kind, line)
            if block.size > lines.LONGEST_LAYOUT:
                yield Entry(REFUSED, [(block.rows[0][0], "")], _LONG_LAYOUT)
                block = None
            elif block.is_whole():
                yield from block.entries()
                block = None
        elif too_long:
            yield Entry(REFUSED, [(number, line)], _LONG_LINE)
        elif kind not in (BLANK, COMMENT):
            yield Entry(kind, [(number, lines.content(line))])
    if block:
        yield from block.entries()
