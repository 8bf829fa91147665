"""Tells titles and headings, which are passed over, from lines that stand for deals."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import quoted
from winnable.formats.entry import HEADER, LAYOUT, REFUSED, Entry
from winnable.formats.kinds import DECK, LINK, NAME, OTHER, PROSE
from winnable.formats.lines import is_number
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

MOST_ABOVE_HEADER = 10
_MOST_ABOVE_LAYOUT = 3


def without_titles(entries: Iterable[Entry], tell: Callable[[Entry], object]) -> Iterator[Entry]:
    """Pass over one line of words at the very top, and a few above a layout or a header.

    `tell` hears of each that might also have stood for a deal, as `Game 2` might.
    """
    held: list[Entry] = []
    previous = ""
    for entry in entries:
        is_second_name = entry.kind == NAME and any(each.kind == NAME for each in held)
        if is_second_name or (len(held) >= MOST_ABOVE_HEADER and entry.kind != HEADER):
            yield from held if previous else _less_title(held)
            held, previous = [], NAME
        may_be_title = entry.kind in (PROSE, OTHER) and (held or previous in ("", LAYOUT))
        if may_be_title or entry.kind == NAME:
            held.append(entry)
            continue
        if held:
            held = _less_headings(held, entry, tell)
            yield from held if previous else _less_title(held)
        if entry.kind != HEADER:
            yield entry
        held, previous = [], entry.kind
    # Words with no deal below them are no title.
    has_deal = any(each.kind == NAME for each in held)
    yield from _less_title(held) if has_deal and not previous else held


def _less_headings(held: list[Entry], below: Entry, tell: Callable[[Entry], object]) -> list[Entry]:
    last = held[-1]
    if below.kind == HEADER or (below.kind == LAYOUT and len(held) <= _MOST_ABOVE_LAYOUT):
        headings, rest = held, []
    elif below.kind not in (DECK, LINK) or last.kind != NAME:
        return held
    elif is_number(last.text.rstrip(".)")[-1:]):
        # Among records, `Deal 3` is as likely to be one of them.
        fault = message("format.deal-or-heading", text=quoted(last.text))
        return held[:-1] + [Entry(REFUSED, last.rows, fault)]
    else:
        headings, rest = [last], held[:-1]
    for heading in headings:
        if heading.kind == NAME and not heading.text.endswith(":"):
            tell(heading)
    return rest


def _less_title(held: list[Entry]) -> list[Entry]:
    if not held or held[0].kind != PROSE:
        return held
    # `Monday 47` above `Tuesday 52` is the first of a list that is not understood.
    numbered = [each for each in held[:2] if each.kind == PROSE and any(map(is_number, each.text))]
    return held if len(numbered) == 2 else held[1:]
