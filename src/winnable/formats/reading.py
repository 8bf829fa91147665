"""Reads a record or a layout in any format, telling which from the text itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import write_cards
from winnable.engine.errors import NotationError, WinnableError, quoted
from winnable.engine.record import parse_record
from winnable.engine.view import UNSEEN_NAME
from winnable.formats import lines
from winnable.formats.board import read_board
from winnable.formats.digits import read_digits
from winnable.formats.entries import BOARD, split_entries
from winnable.formats.solvitaire import read_solvitaire
from winnable.formats.views import ViewRecord, parse_view_record, whole
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Final, TypeVar

    from winnable.engine.record import Record
    from winnable.engine.rules import Rules
    from winnable.formats.entries import Entry
    from winnable.formats.views import Reading

    Found = TypeVar("Found")

# The page reads on its main thread, so it must refuse a flood quickly.
LONGEST_TEXT = 100_000
MOST_LINES = 2_000
NO_DEAL = message("notation.no-deal")
# Any more digits are meant as a deck, not as a deal number.
_LONGEST_NUMBER = 30


class Origin:
    """Where entries come from: a file's `name`, if any, and whether it has lines to tell apart."""

    def __init__(self, name: str, *, has_lines: bool) -> None:
        self._name: Final = name
        self._has_lines: Final = has_lines

    def locate(self, entry: Entry, error: WinnableError) -> WinnableError:
        """Return the same kind of error, with the line of its fault or else of its entry."""
        first = entry.number
        last = max([first] + [number for number, line in entry.rows if line])
        if isinstance(error, lines.LineError):
            first = last = error.number
        kind = NotationError if isinstance(error, NotationError) else type(error)
        if not self._has_lines:
            return kind(error.message)
        if first == last:
            fault = message("format.at-line", number=first, cause=error.message)
        else:
            fault = message("format.at-lines", first=first, last=last, cause=error.message)
        return kind(
            message("format.in-file", name=self._name, cause=fault) if self._name else fault
        )


def read_deal(rules: Rules, text: str) -> Reading:
    """Read the one record, layout or view in `text`, and check that a record's moves are legal.

    A layout that is a fresh deal gives a deck-line record. Anything that is wrong raises
    `WinnableError`, which names the line if there are several.
    """

    def read(entry: Entry) -> Reading:
        reading = read_entry(rules, entry)
        return reading if isinstance(reading, ViewRecord) else checked(reading)

    if len(text) > LONGEST_TEXT or max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise NotationError(message("format.long-text", lines=MOST_LINES, characters=LONGEST_TEXT))
    text_lines = split_lines(text)
    origin = Origin("", has_lines=len(text_lines) > 1)
    entries = split_entries(text_lines, len(rules.columns))
    return only_one(read_each(entries, origin, read))


def split_lines(text: str) -> list[str]:
    """Split text at Unix, Windows or old Macintosh line ends."""
    rows = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return rows if rows[-1] else rows[:-1]


def checked(reading: Reading) -> Record:
    """Return a record once its moves have proved legal, and refuse a view."""
    record = whole(reading)
    record.position()
    return record


def read_each(
    entries: Iterable[Entry], origin: Origin, read: Callable[[Entry], Found]
) -> Iterator[Found]:
    """Yield `read` of each entry, and raise at the first fault, naming its line."""
    for entry in entries:
        try:
            found = read(entry)
        except WinnableError as error:
            raise origin.locate(entry, error) from None
        yield found


def only_one(deals: Iterable[Found]) -> Found:
    """Return the one deal there is, and refuse none or several."""
    found = None
    for deal in deals:
        if found is not None:
            raise NotationError(message("format.several-deals"))
        found = deal
    if found is None:
        raise NotationError(NO_DEAL)
    return found


def read_entry(rules: Rules, entry: Entry) -> Reading:
    """Read one entry. Its moves are not played, unless it is a view."""
    if entry.kind == BOARD:
        return read_board(rules, entry.rows)
    if entry.kind == lines.JSON:
        return read_solvitaire(rules, entry.rows)
    if entry.fault:
        raise NotationError(entry.fault)
    is_stray = entry.kind in (lines.SLIP, lines.OTHER)
    if entry.kind == lines.PROSE or (is_stray and not lines.is_number(entry.text.lstrip("-")[:1])):
        raise NotationError(message("format.not-a-deal", text=quoted(entry.text)))
    return _read_record(rules, entry.text)


def _read_record(rules: Rules, line: str) -> Reading:
    source, colon, moves = line.partition(":")
    if colon and lines.head_of(line) in lines.PROGRAMS:
        raise NotationError(message("format.foreign-number"))
    if UNSEEN_NAME in source and not lines.is_number(source.replace("?", "").strip()):
        return parse_view_record(rules, line)
    digits = source.replace(" ", "")
    if lines.is_number(digits) and len(digits) > _LONGEST_NUMBER:
        source = write_cards(read_digits(digits))
    elif _is_mistyped_number(source.strip()):
        raise NotationError(message("format.not-a-number", text=quoted(source)))
    return parse_record(rules, source + colon + moves)


def _is_mistyped_number(source: str) -> bool:
    starts_with_card = lines.count_cards(source[:3]) or lines.count_cards(source) > 3
    return lines.is_number(source[:1]) and not lines.is_number(source) and not starts_with_card
