"""The cells of a spreadsheet's row."""

from __future__ import annotations

import csv
import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from winnable.formats.cursor import Cursor

# Below the standard reader's own limit for a cell.
LONGEST_ROW = 100_000
MOST_ROW_LINES = 100

_IN_THOUSANDS = re.compile("[1-9][0-9]?[0-9]?(?:[,.' ][0-9][0-9][0-9])+$")
_WITH_POINT = re.compile("([0-9]+)[.,]00?$")
_LONGEST_NUMBER = 30


def cells_at(cursor: Cursor, ahead: int, separator: str) -> tuple[list[str] | None, int]:
    """Return the cells of the row that starts so far ahead, or None if it is broken or too long.

    Also count its lines, since a quoted cell may take several.
    """
    sizes: list[int] = []

    def text_lines() -> Iterator[str]:
        while len(sizes) < MOST_ROW_LINES:
            line = cursor.peek(ahead + len(sizes))
            if line is None or line.is_too_long:
                return
            sizes.append(len(line.padded))
            if sum(sizes) > LONGEST_ROW:
                return
            yield line.padded.strip(" ") + "\n"

    rows = csv.reader(text_lines(), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(rows, None)
    except csv.Error:
        cells = None
    return cells and [cell.strip() for cell in cells], len(sizes)


def plain_number(cell: str) -> str:
    """Undo what a spreadsheet does to a whole number: `1,234`, `12.0`, `'12` and `="12"`."""
    number = cell.lstrip("='#").strip('"')
    if not number[:1].isdigit() or len(number) > _LONGEST_NUMBER:
        return cell
    whole = _WITH_POINT.match(number)
    if whole:
        return whole.group(1)
    # `1.000` and `1,000` may each be 1 or 1000.
    is_unclear = len(number) <= 7 and number[-4:] in (".000", ",000")
    if _IN_THOUSANDS.match(number) and not is_unclear:
        return "".join([sign for sign in number if sign.isdigit()])
    return number
