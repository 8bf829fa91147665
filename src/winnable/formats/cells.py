"""The cells of a spreadsheet's row."""

from __future__ import annotations

import csv
import re
from typing import TYPE_CHECKING

from winnable.formats.digits import LONGEST_NUMBER

if TYPE_CHECKING:
    from collections.abc import Iterator

    from winnable.formats.cursor import Cursor

# Below the standard reader's own limit for a cell.
LONGEST_ROW = 100_000
MOST_ROW_LINES = 100

_IN_THOUSANDS = re.compile("[1-9][0-9]?[0-9]?(?:[,.' ][0-9][0-9][0-9])+$")
_WITH_POINT = re.compile("([0-9]+)[.,]00?$")
_WITH_EXPONENT = re.compile(r"([0-9])[.,]?([0-9]*)[eE]\+?([0-9]+)$")


def cells_at(cursor: Cursor, ahead: int, separator: str) -> tuple[list[str], int]:
    """Return the cells of the row that starts so far ahead, or none if it does not end in time.

    Also count its lines, since a quoted cell may take several.
    """
    sizes: list[int] = []

    def text_lines() -> Iterator[str]:
        while len(sizes) < MOST_ROW_LINES:
            line = cursor.peek(ahead + len(sizes))
            if line is None or line.is_too_long:
                break
            sizes.append(len(line.padded))
            if sum(sizes) > LONGEST_ROW:
                break
            yield line.padded.strip(" ") + "\n"
        raise csv.Error

    try:
        cells = next(csv.reader(text_lines(), delimiter=separator, skipinitialspace=True))
    except csv.Error:
        cells = []
    return [cell.strip() for cell in cells], len(sizes)


def plain_number(cell: str) -> str:
    """Undo a spreadsheet's spelling of a number: `1,234`, `12.0`, `1.2E+01`, `'12` or `="12"`."""
    number = cell.lstrip("='#").strip('"')
    if not number[:1].isdigit() or len(number) > LONGEST_NUMBER:
        return cell
    whole = _WITH_POINT.match(number)
    if whole:
        return whole.group(1)
    scaled = _WITH_EXPONENT.match(number)
    if scaled:
        digits, length = scaled.group(1) + scaled.group(2), int(scaled.group(3)) + 1
        # With fewer digits than that, it may have been rounded.
        return digits[:length] if len(digits.rstrip("0")) <= length <= len(digits) else number
    # `1.000` and `1,000` may each be 1 or 1000.
    is_unclear = len(number) <= 7 and number[-4:] in (".000", ",000")
    if _IN_THOUSANDS.match(number) and not is_unclear:
        return "".join([sign for sign in number if sign.isdigit()])
    return number
