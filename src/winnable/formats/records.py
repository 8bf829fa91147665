"""A deal on one line, with any label before it and any moves after it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import write_cards
from winnable.engine.errors import NotationError, quoted
from winnable.engine.record import LONGEST_SOURCE, parse_record, parse_source
from winnable.engine.view import UNSEEN_NAME
from winnable.formats import kinds, labels
from winnable.formats.digits import LONGEST_NUMBER, read_digits
from winnable.formats.entry import Entry
from winnable.formats.lines import (
    LONGEST_LINE,
    content,
    count_cards,
    is_number,
    names_program,
    rank_first,
)
from winnable.formats.links import parse_link
from winnable.formats.microsoft import has_microsoft_numbers, labelled_record, names_microsoft
from winnable.formats.numbered import read_numbered
from winnable.formats.views import parse_view_record
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.engine.rules import Rules
    from winnable.formats.cursor import Cursor, Line
    from winnable.formats.lines import Rows
    from winnable.formats.views import Reading
    from winnable.locales.message import Message


def take_bare(cursor: Cursor, line: Line) -> list[Entry] | None:
    """Take the line at the cursor if it is bare, which needs none of the care that others do."""
    if not line.is_bare:
        return None
    cursor.skip()
    return [Entry(line.kind, [(line.number, line.text)], read_bare)]


def read_bare(rules: Rules, rows: Rows) -> Reading:
    """Read a bare line."""
    return parse_source(rules, rows[0][1])


def take_line(cursor: Cursor, line: Line) -> list[Entry]:
    """Take the line at the cursor by itself."""
    cursor.skip()
    return [] if line.is_empty else [line_entry(line.number, line.text, line.kind)]


def line_entry(number: int, text: str, kind: str) -> Entry:
    """Return the entry that a tidy line of this kind makes by itself."""
    if kind == kinds.TOO_LONG:
        return Entry(kind, [(number, "")], message("format.long-line", count=LONGEST_LINE))
    if kind == kinds.ERROR:
        return Entry(kind, [(number, text)], message("format.error-value", text=quoted(text)))
    if kind == kinds.LINK:
        return _link_entry(number, text)
    line = content(text)
    if kind not in (kinds.NUMBERED, kinds.DECK) and _is_labelled_number(line):
        return Entry(kind, [(number, line)], _read_labelled_number)
    fault = None if kind in (kinds.NUMBERED, kinds.DECK, kinds.CARDS) else _fault(line, kind)
    # A solver's remark that follows no deal is words like any other.
    return Entry(
        kinds.PROSE if kind == kinds.REMARK else kind, [(number, line)], fault or read_record
    )


def _is_labelled_number(line: str) -> bool:
    return bool(labelled_record(labels.without_marker(line))) and labels.without_label(line) == line


def _read_labelled_number(rules: Rules, rows: Rows) -> Reading:
    """Read `Game #617`, which names one deal only in a game whose programs share their numbers."""
    line = rows[0][1]
    if not has_microsoft_numbers(rules):
        raise NotationError(_words_fault(line, kinds.NAME))
    return parse_record(rules, labelled_record(labels.without_marker(line)))


def _link_entry(number: int, text: str) -> Entry:
    try:
        game, record = parse_link(text)
    except NotationError as error:
        return Entry(kinds.LINK, [(number, text)], error.message)
    return Entry(kinds.LINK, [(number, record)], read_record, game)


def _fault(line: str, kind: str) -> Message | None:
    """Say why a line of words is no record, unless the record's reader can read it or say more."""
    is_mistyped = kind in (kinds.SLIP, kinds.OTHER, kinds.NAME) and is_number(line.lstrip("-")[:1])
    return None if is_mistyped or labels.without_label(line) != line else _words_fault(line, kind)


def _words_fault(line: str, kind: str) -> Message:
    if names_microsoft(line):
        return message("format.microsoft", text=quoted(line))
    if labels.is_like_a_seed(line):
        return message("format.seed", text=quoted(line))
    if labels.has_long_label(line):
        return message("format.long-label", count=labels.LONGEST_LABEL)
    if kind == kinds.NAME:
        return message("format.may-be-deal", text=quoted(line))
    return message("format.not-a-deal", text=quoted(line))


def read_record(rules: Rules, rows: Rows) -> Reading:
    """Read the record on these lines, of which only a wrapped deck has several."""
    line = labels.without_label(" ".join([text for _, text in rows]))
    source, colon, moves = line.partition(":")
    if names_program(line):
        return read_numbered(rules, line)
    if " " in source and len(source) <= LONGEST_SOURCE:
        source = " ".join(map(rank_first, source.split(" ")))
    if UNSEEN_NAME in source and not is_number(source.replace("?", "").strip()):
        return parse_view_record(rules, source + colon + moves)
    digits = source.replace(" ", "")
    if is_number(digits) and len(digits) > LONGEST_NUMBER:
        source = write_cards(read_digits(digits))
    elif _is_mistyped_number(source.strip()):
        raise NotationError(message("format.not-a-number", text=quoted(source)))
    return parse_record(rules, source + colon + moves)


def _is_mistyped_number(source: str) -> bool:
    starts_with_card = count_cards(source[:3]) or count_cards(source) > 3
    return is_number(source[:1]) and not is_number(source) and not starts_with_card
