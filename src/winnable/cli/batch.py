"""Answers every deal of a SOURCE, in order, going on past the bad ones."""

import queue
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import chain

import typer

from winnable.cli.output import BAD_INPUT, complain
from winnable.cli.progress import progress
from winnable.cli.source import argument_batch
from winnable.cli.subjects import Work
from winnable.engine.errors import WinnableError
from winnable.formats.entry import Entry, Origin
from winnable.formats.reading import read_entry
from winnable.formats.sources import Batch
from winnable.games.registry import rules_of
from winnable.jobs.parallel import ordered_map

Answer = str | WinnableError

_PAUSE_SECONDS = 0.1
_READ_AHEAD = 256


def run_batch(game: str, source: str, work: Work, label: str, jobs: int = 1) -> None:
    """Print the answers, and end the command with a failure if any entry was bad."""
    if not print_answers(game, source, work, label, jobs):
        raise typer.Exit(BAD_INPUT)


def print_answers(game: str, source: str, work: Work, label: str, jobs: int = 1) -> bool:
    """Print `work` of each entry, or its error, as soon as it is known. Tell if all were good.

    `subjects` makes the `work`, which must pickle if there are several `jobs`.
    """
    batch = argument_batch(rules_of(game), source)
    answers = _answers(partial(_answer, game, batch.origin, work), batch, jobs)
    all_good, gap = True, ""
    is_typed = source == "-" and sys.stdin.isatty()
    with closing(answers), progress(label, batch.total, hidden=is_typed) as advance:
        for answer in answers:
            if isinstance(answer, str):
                print(f"{gap}{answer}\n", end="", flush=True)
                gap = "\n" if "\n" in answer else ""
            else:
                complain(str(answer))
                all_good = False
            advance(1)
    return all_good


def _answer(game: str, origin: Origin, work: Work, entry: Entry) -> Answer:
    try:
        return work(read_entry(rules_of(game), entry))
    except WinnableError as error:
        return origin.locate(entry, error)


def _answers(
    answer: Callable[[Entry], Answer], batch: Batch, jobs: int
) -> Generator[Answer, None, None]:
    # Workers are fed ahead, which would hold answers back while the input pauses.
    for entries in _bursts(batch.entries) if jobs > 1 and batch.may_wait else [batch.entries]:
        yield from ordered_map(answer, entries, jobs=jobs)


def _bursts(entries: Iterator[Entry]) -> Iterator[Iterator[Entry]]:
    """Cut a stream wherever it pauses."""
    # The stream ends with None, or with the exception that ended it.
    arrivals: queue.Queue[Entry | Exception | None] = queue.Queue(_READ_AHEAD)

    def read() -> None:
        try:
            for entry in entries:
                arrivals.put(entry)
            arrivals.put(None)
        except Exception as error:
            arrivals.put(error)

    def until_pause() -> Iterator[Entry]:
        while True:
            try:
                arrival = arrivals.get(timeout=_PAUSE_SECONDS)
            except queue.Empty:
                return
            if not isinstance(arrival, Entry):
                arrivals.put(arrival)
                return
            yield arrival

    threading.Thread(target=read, daemon=True).start()
    while isinstance(first := arrivals.get(), Entry):
        yield chain([first], until_pause())
    if first is not None:
        raise first
