"""Runs of short lines: a board, a deck that was wrapped, or just faulty records."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.formats import kinds
from winnable.formats.board import read_board
from winnable.formats.cursor import Block
from winnable.formats.digits import LENGTH, LONGEST_NUMBER
from winnable.formats.entry import LAYOUT, Entry
from winnable.formats.labels import without_label
from winnable.formats.layout import has_few_rows
from winnable.formats.lines import (
    LABELS,
    SAMPLE_LENGTH,
    count_cards,
    head_of,
    is_number,
    unseen_as_cards,
)
from winnable.formats.records import read_record
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.formats.cursor import Cursor, Line

_FEWEST_BOARD_ROWS = 4
# So few never hold the whole deck.
_FEW_COLUMNS = 4
# A wider line of digits has lost some, and is not wrapped.
_WIDEST_TERMINAL = 132
# What may be a column with a slip in it.
_LIKE_COLUMNS = (kinds.CARDS, kinds.OTHER, kinds.PROSE, kinds.SLIP)


def take_digits(cursor: Cursor, first: Line) -> list[Entry] | None:
    """Take 156 digits that were wrapped, whose last few would pass for a deal number."""
    if len(first.text) <= LONGEST_NUMBER or not is_number(first.content[-1:]):
        return None
    digits = without_label(first.content).replace(" ", "")
    if not (is_number(digits) and LONGEST_NUMBER < len(digits) <= _WIDEST_TERMINAL):
        return None
    rows, count, length = [(first.number, first.content)], len(digits), 1
    for ahead, line in cursor.filled(1):
        more = line.content.replace(" ", "")
        count += len(more)
        if not is_number(more) or count > LENGTH or (count < LENGTH and len(more) < LONGEST_NUMBER):
            break
        rows.append((line.number, more))
        length = ahead + 1
        if count == LENGTH:
            break
    cursor.skip(length)
    return [Entry(kinds.DECK, rows, read_record)]


def take_cards(cursor: Cursor, first: Line, columns: int) -> list[Entry] | None:
    """Take the lines of cards at the cursor, if there are any."""
    if _numbers_the_columns(cursor, first, columns):
        cursor.skip()
        return []
    if first.kind not in (kinds.LABELLED, kinds.CARDS):
        return None
    block, shape = Block(cursor, first), _Shape(columns)
    line: Line | None = first
    while line and shape.accepts(line):
        if shape.add(line):
            text, length = _unwrapped(cursor, line)
            block.take(line, text)
            cursor.skip(length - 1)
        else:
            cursor.skip()
        if shape.is_deck():
            break
        line = cursor.peek()
    filled = [row for row in block.rows if row[1]]
    if block.is_too_long or (not shape.is_deck() and shape.is_board()):
        return [block.entry(read_board)]
    if shape.is_deck() and shape.is_in_rows():
        fault = message("format.rows-under-way") if shape.has_moved_cards() else None
        return [Entry(LAYOUT, filled, fault or read_record)]
    if shape.is_deck():
        return [Entry(kinds.DECK, filled, read_record)]
    return [Entry(kinds.CARDS, [row], read_record) for row in filled]


def _numbers_the_columns(cursor: Cursor, first: Line, columns: int) -> bool:
    """Tell whether a line is `1 2 3 …` above a row with a card for each column."""
    numbers = [str(column + 1) for column in range(columns)]
    if not has_few_rows(columns) or first.content.split() != numbers:
        return False
    below = next(cursor.filled(1), None)
    return below is not None and count_cards(below[1].content) == columns


def _gaps(line: Line) -> tuple[int, int]:
    """Measure the space before a row's first card, and the widest between two."""
    text = line.padded[:SAMPLE_LENGTH].partition("#")[0].replace('"', "")
    for sign in ",;\t":
        text = text.replace(sign, "   ")
    runs = [0]
    for sign in text.rstrip():
        if sign == " ":
            runs[-1] += 1
        else:
            runs.append(0)
    return runs[0], max(runs[1:] + [0])


def _unwrapped(cursor: Cursor, first: Line) -> tuple[str, int]:
    """Return a line's content and 1, or all of a stock that runs on to its `<==`, and its lines."""
    text = first.content
    if "==>" in text and "<==" not in text:
        for ahead, line in cursor.filled(1):
            text += line.content
            if ":" in line.content or len(text) > SAMPLE_LENGTH:
                break
            if text.endswith("<=="):
                return text, ahead + 1
    return first.content, 1


class _Shape:
    """What the lines so far look like."""

    def __init__(self, columns: int) -> None:
        self._columns = columns
        self._roles: list[str] = []
        # The number of cards on each line that has no label.
        self._widths: list[int] = []
        self._cards = 0
        self._is_marked = False
        self._blanks = 0
        self._last_rows: list[Line] = []

    def accepts(self, line: Line) -> bool:
        if line.kind == kinds.LABELLED:
            return not (self._widths and _role(line) in self._roles)
        if self._cards == 52 and self.is_in_rows() and count_cards(line.content):
            return False
        if len(self._widths) < self._columns or line.is_empty:
            return line.is_empty or line.kind in _LIKE_COLUMNS
        is_complete = self._blanks and (self._is_marked or self._cards > len(self._widths))
        return line.kind in (kinds.CARDS, kinds.OTHER) and not is_complete

    def add(self, line: Line) -> bool:
        """Note a line, and tell whether it can mean anything: a blank one may be a column."""
        if line.kind == kinds.COMMENT:
            return False
        text = line.content
        self._blanks = 0 if text else self._blanks + 1
        if line.kind == kinds.LABELLED:
            self._roles.append(_role(line))
        elif text:
            self._widths.append(count_cards(unseen_as_cards(text.split(":")[-1])))
            self._cards += self._widths[-1]
            self._last_rows = self._last_rows[-1:] + [line]
        self._is_marked = self._is_marked or line.kind == kinds.LABELLED or text[:1] in ("<", ":")
        return self._blanks <= self._columns

    def is_deck(self) -> bool:
        """Tell whether they are 52 cards in even lines, unlike columns."""
        widths = self._widths
        may_be_columns = self._columns > _FEW_COLUMNS and len(widths) - self._columns in (0, 1)
        if self._is_marked or self._cards != 52 or may_be_columns:
            return False
        even = all(abs(width - widths[0]) <= 1 for width in widths[:-1])
        return even and widths[-1] <= widths[0] + 1

    def is_in_rows(self) -> bool:
        """Tell whether they start as the rows of the table do."""
        return has_few_rows(self._columns) and self._widths[:2] == [self._columns] * 2

    def has_moved_cards(self) -> bool:
        """Tell whether such rows are not as they are dealt."""
        above, last = map(_gaps, self._last_rows)
        # A ten may take one place more than another card.
        has_gap = last[0] > above[0] + 1 or last[1] > above[1] + 1
        return has_gap or set(self._widths[:-1]) != {self._columns}

    def is_board(self) -> bool:
        return self._is_marked or len(self._widths) >= _FEWEST_BOARD_ROWS


def _role(line: Line) -> str:
    return LABELS[head_of(line.content)]
