"""Batches of deals: from text, a range or a file."""

import os
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from winnable.engine.errors import NotationError
from winnable.engine.rules import Rules
from winnable.formats import lines
from winnable.formats.entries import split_entries
from winnable.formats.entry import Entry, Origin
from winnable.formats.files import file_lines
from winnable.formats.kinds import NUMBERED
from winnable.formats.microsoft import with_hashes_read
from winnable.formats.reading import NO_DEAL, read_entry
from winnable.formats.records import read_bare, read_record
from winnable.formats.warning import WinnableWarning
from winnable.locales.english import in_english
from winnable.locales.message import Message

RANGE = re.compile(
    rf"((?:{'|'.join(lines.PREFIXES)}):)?([0-9]{{1,30}}) *\.\. *([0-9]{{1,30}})", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Batch:
    """The `entries` of one source, which arrive lazily, and their number if it is known."""

    origin: Origin
    entries: Iterator[Entry]
    total: int | None = None
    # A pipe or a terminal may keep the next entry waiting.
    may_wait: bool = False


def text_batch(rules: Rules, text: str) -> Batch:
    """Open a range such as `1..1000` or `kpat:1..9`, or text that holds any number of deals."""
    found = RANGE.fullmatch(text.strip())
    if not found:
        text_lines = lines.split_lines(text)
        origin = Origin("", has_lines=len(text_lines) > 1)
        return Batch(origin, _entries(rules, text_lines, origin, NO_DEAL))
    program, first, last = found[1] or "", int(found[2]), int(found[3])
    if first > last:
        raise NotationError(f"the range {first}..{last} runs backwards")
    for end in (first, last):
        read_entry(rules, _numbered(program, end))
    entries = (_numbered(program, number) for number in range(first, last + 1))
    return Batch(Origin("", has_lines=False), entries, last - first + 1)


def _numbered(program: str, number: int) -> Entry:
    return Entry(NUMBERED, [(1, f"{program}{number}")], read_record if program else read_bare)


def file_batch(rules: Rules, path: str | os.PathLike[str]) -> Batch:
    """Open a file that holds any number of deals."""
    return stream_batch(rules, os.fspath(path), os.fspath(path))


def stream_batch(rules: Rules, file: str | int, name: str) -> Batch:
    """Open a path or a file descriptor, which messages call `name`."""

    def read() -> Iterator[str]:
        with open(file, "rb", closefd=isinstance(file, str)) as stream:
            yield from file_lines(stream, name)

    origin = Origin(name, has_lines=True)
    may_wait = not os.path.isfile(file)  # noqa: PTH113 (a `Path` cannot hold a descriptor)
    return Batch(
        origin, _entries(rules, read(), origin, f"{name} holds no deal"), may_wait=may_wait
    )


def _entries(
    rules: Rules, text_lines: Iterable[str], origin: Origin, if_none: Message | str
) -> Iterator[Entry]:
    def tell(heading: Entry) -> None:
        warnings.warn(in_english(origin.heading_note(heading)), WinnableWarning, stacklevel=1)

    entries = split_entries(with_hashes_read(rules, text_lines), len(rules.columns), tell)
    first = next(entries, None)
    if first is None:
        raise NotationError(if_none)
    yield first
    yield from entries
