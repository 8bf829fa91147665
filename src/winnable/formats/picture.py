"""The table as Freecell Solver draws it by default: cells and foundations above the columns."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from winnable.engine.errors import NotationError, quoted
from winnable.formats import kinds
from winnable.formats.board import read_board
from winnable.formats.cursor import Block
from winnable.formats.lines import SAMPLE_LENGTH, LineError, cards_in_word
from winnable.formats.unseen import parse_word
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.engine.rules import Rules
    from winnable.formats.cursor import Cursor, Line
    from winnable.formats.entry import Entry
    from winnable.formats.lines import Rows
    from winnable.formats.views import Reading

_FOUNDATIONS = re.compile("(.* )?(h-[0-9ajqkt]+ +c-[0-9ajqkt]+ +d-[0-9ajqkt]+ +s-[0-9ajqkt]+)$")
_UNDER_CELL, _OVER_COLUMN = "---", "--"
_LIKE_ROWS = (kinds.CARDS, kinds.OTHER, kinds.SLIP)
_FIELD_WIDTH = 4
_CELLS_A_LINE = 4
_FOUNDATIONS_START = 24


def take_picture(cursor: Cursor, first: Line) -> list[Entry] | None:
    """Take the table at the cursor, if there is one."""
    if len(first.text) > SAMPLE_LENGTH or ":" in first.text or not _foundations(first.text):
        return None
    block = Block(cursor, first)
    block.take(first, first.padded)
    has_rule = False
    while line := cursor.peek():
        has_stray_word = line.kind == kinds.PROSE and any(map(cards_in_word, line.text.split()))
        is_part = line.is_empty or line.kind in _LIKE_ROWS or has_stray_word
        # The solver ends a table with a line of `=`.
        if not is_part or _foundations(line.text) or (has_rule and line.text.startswith("=")):
            break
        has_rule = has_rule or _is_rule(line.text, _OVER_COLUMN)
        block.take(line, "" if line.is_empty else line.padded.partition("#")[0])
    return [block.entry(read_picture)]


def _foundations(line: str) -> str:
    found = _FOUNDATIONS.match(line[:SAMPLE_LENGTH].lower().rstrip()) if "-" in line else None
    return found.group(2) if found else ""


def _is_rule(line: str, mark: str) -> bool:
    return set(line.split()) == {mark}


def read_picture(rules: Rules, rows: Rows) -> Reading:
    """Read a table, by making board text of it."""
    rows = [(number, line.replace("\t", " ").rstrip()) for number, line in rows if line.strip()]
    rules_at = [at for at, (_, line) in enumerate(rows) if _is_rule(line, _OVER_COLUMN)]
    if not rules_at:
        raise NotationError(message("format.picture.no-rule"))
    (first, top), (number, rule) = rows[0], rows[rules_at[0]]
    homes = _foundations(top)
    # Pasting often loses the spaces that start a text, so count back from the foundations.
    top = top[: len(top) - len(homes)]
    cells = _cells(" " * (_FOUNDATIONS_START - len(top)) + top)
    for _, line in rows[1 : rules_at[0]]:
        cells += [] if _is_rule(line, _UNDER_CELL) else _cells(line)
    while cells[-1:] == ["-"]:
        cells.pop()
    board = [(first, "Founds: " + homes), (first, "FC: " + " ".join(cells))]
    columns = _columns(rule, rows[rules_at[0] + 1 :])
    return read_board(rules, board + [(number, ": " + " ".join(column)) for column in columns])


def _cells(line: str) -> list[str]:
    """Return a line's cells, with `-` for an empty one. Out of line, they fill from the left."""
    words = dict(_words(line))
    fields = [words.get(_FIELD_WIDTH * (cell + 1) - 1, "-") for cell in range(_CELLS_A_LINE)]
    return fields if [word for word in fields if word != "-"] == line.split() else line.split()


def _columns(rule: str, rows: Rows) -> list[list[str]]:
    """Put each card in the column whose mark ends where the card does."""
    ends = [end for end, _ in _words(rule)]
    columns: list[list[str]] = [[] for _ in ends]
    for depth, (number, line) in enumerate(rows):
        words = _words(line)
        unended = [at for at, column in enumerate(columns) if len(column) == depth]
        for place, (end, word) in enumerate(words):
            try:
                parse_word(word)
            except NotationError as error:
                raise LineError(number, error.message) from None
            if len(words) == len(unended):
                columns[unended[place]].append(word)
            # If the marks have lost the space before them, a row may have lost many.
            elif rule[0] == " " and end in ends and ends.index(end) in unended:
                columns[ends.index(end)].append(word)
            else:
                raise LineError(number, message("format.picture.unaligned", text=quoted(word)))
    return columns


def _words(line: str) -> list[tuple[int, str]]:
    """Return each word after the place where it ends."""
    words, end = [], -1
    for word in line.split(" "):
        end += len(word) + 1
        if word:
            words.append((end, word))
    return words
