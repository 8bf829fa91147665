"""Splits a stream of lines into entries. This is the one place that chooses among the formats.

An entry is handed on as soon as its end is known, and only one is held at a time.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.formats.cursor import Cursor
from winnable.formats.diagram import take_diagram
from winnable.formats.entry import LAYOUT
from winnable.formats.kinds import DECK
from winnable.formats.picture import take_picture
from winnable.formats.records import take_bare, take_line
from winnable.formats.remarks import skip_remarks
from winnable.formats.sheet import Sheets
from winnable.formats.short_lines import take_cards, take_digits
from winnable.formats.solvitaire import take_solvitaire
from winnable.formats.titles import without_titles

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from winnable.formats.cursor import Line
    from winnable.formats.entry import Entry


def split_entries(
    text_lines: Iterable[str], columns: int, tell: Callable[[Entry], object] = id
) -> Iterator[Entry]:
    """Yield the entries among `text_lines`, passing over blank lines, comments and titles.

    Any other line that is not understood is a faulty entry. `columns` is how many a board of the
    game has. `tell` hears of each heading that might have stood for a deal.
    """
    return without_titles(_all_entries(Cursor(text_lines), columns), tell)


def _all_entries(cursor: Cursor, columns: int) -> Iterator[Entry]:
    # The first that knows a line takes it, with any that belong to it. The others give None.
    formats: list[Callable[[Cursor, Line], list[Entry] | None]] = [
        Sheets().take,
        take_bare,
        take_diagram,
        take_picture,
        take_solvitaire,
        take_digits,
        lambda cursor, line: take_cards(cursor, line, columns),
        take_line,
    ]
    while line := cursor.peek():
        for take in formats:
            entries = take(cursor, line)
            if entries is not None:
                break
        yield from entries or []
        if entries and entries[-1].kind in (LAYOUT, DECK):
            yield from skip_remarks(cursor, entries[-1])
