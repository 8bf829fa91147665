"""What a command is given for each entry of its SOURCE: a record, a view or a history.

Each `on_` function makes the `Work` that `print_answers` takes, which pickles if `answer` does.
Worker processes import this, so it is light.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from winnable.engine.errors import WinnableError
from winnable.engine.record import Record
from winnable.engine.rules import Position, Rules
from winnable.engine.session import Session
from winnable.engine.view import View
from winnable.formats.entry import Entry, Origin
from winnable.formats.numbered import deal_name
from winnable.formats.reading import read_entry
from winnable.formats.views import ViewRecord, view_after, whole

Work = Callable[[Record | ViewRecord], str]
Answer = str | WinnableError


class Label(NamedTuple):
    """What an answer calls its entry: the `source` of JSON, and a `name` to start a sentence."""

    source: str
    name: str


def label_of(reading: Record | ViewRecord) -> Label:
    """Label an entry by its number, if it has one."""
    name = deal_name(reading)
    return Label(source_of(reading), f"Deal {name}" if name else "This game")


def source_of(reading: Record | ViewRecord) -> str:
    """Return the `source` of an entry's label."""
    return deal_name(reading) or reading.source


def answer_entry(rules: Rules, origin: Origin, work: Work, entry: Entry) -> Answer:
    """Read an entry and do the `work`. An error is returned, with the entry's place."""
    try:
        return work(read_entry(rules, entry))
    except WinnableError as error:
        return origin.locate(entry, error)


def on_record(answer: Callable[[Record], str]) -> Work:
    """Answer each record, and refuse a view."""
    return partial(_on_record, answer)


def on_view(answer: Callable[[Label, View], str]) -> Work:
    """Answer any entry from what its player has seen."""
    return partial(_on_view, answer)


def on_history(answer: Callable[[Label, list[Position]], str]) -> Work:
    """Answer each record from its start and the position after each move, and refuse a view."""
    return on_record(partial(_on_history, answer))


def _on_record(answer: Callable[[Record], str], reading: Record | ViewRecord) -> str:
    return answer(whole(reading))


def _on_view(answer: Callable[[Label, View], str], reading: Record | ViewRecord) -> str:
    return answer(label_of(reading), view_after(reading))


def _on_history(answer: Callable[[Label, list[Position]], str], record: Record) -> str:
    return answer(label_of(record), Session(record).positions)
