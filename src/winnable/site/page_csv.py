"""The page's `csv`, which MicroPython lacks: the standard reader, as `formats.cells` calls it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator


class Error(Exception):
    """A row cannot be read."""


def reader(lines: Iterator[str], delimiter: str, **_skipinitialspace: bool) -> Iterator[list[str]]:
    """Yield the cells of each row. Every line must end in a line feed."""
    for line in lines:
        cells = []
        rest: str | None = line[:-1] or None
        while rest is not None:
            rest = rest.lstrip(" ")
            cell = ""
            if rest.startswith('"'):
                cell, rest = _quoted(rest[1:], lines)
            unquoted, more, rest = rest.partition(delimiter)
            cells.append(cell + unquoted)
            rest = rest if more else None
        yield cells


def _quoted(rest: str, lines: Iterator[str]) -> tuple[str, str]:
    """Return a quoted cell, and what follows it on its last line."""
    cell = ""
    while True:
        text, quote, rest = rest.partition('"')
        cell += text
        if not quote:
            line = next(lines, None)
            if line is None:
                return cell + "\n", ""
            cell, rest = cell + "\n", line[:-1]
        elif rest.startswith('"'):
            cell, rest = cell + '"', rest[1:]
        else:
            return cell, rest
