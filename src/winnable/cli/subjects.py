"""What a command is given for each entry of its SOURCE: a record, a view or a history.

Each `on_` function makes the `Work` that `print_answers` takes, which pickles if `answer` does.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from winnable.engine.record import Record
from winnable.engine.rules import Position
from winnable.engine.session import Session
from winnable.engine.view import View
from winnable.formats.numbered import deal_name
from winnable.formats.views import ViewRecord, view_after, whole

Work = Callable[[Record | ViewRecord], str]


class Label(NamedTuple):
    """What an answer calls its entry: the `source` of JSON, and a `name` to start a sentence."""

    source: str
    name: str


def label_of(reading: Record | ViewRecord) -> Label:
    """Label an entry by its number, if it has one."""
    name = deal_name(reading)
    return Label(name, f"Deal {name}") if name else Label(reading.source, "This game")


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
