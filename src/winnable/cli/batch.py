"""Answers every deal of a SOURCE, in order, going on past the bad ones."""

import sys
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial

import typer

from winnable.cli.output import BAD_INPUT, complain
from winnable.cli.printer import Printer
from winnable.cli.progress import progress
from winnable.cli.source import argument_batch
from winnable.cli.subjects import Answer, Work, answer_entry
from winnable.formats.entry import Entry
from winnable.formats.sources import Batch
from winnable.games.registry import rules_of
from winnable.jobs.bursts import bursts
from winnable.jobs.parallel import ordered_map


def run_batch(game: str, source: str, work: Work, label: str, jobs: int = 1) -> None:
    """Print the answers, and end the command with a failure if any entry was bad."""
    if not print_answers(game, source, work, label, jobs):
        raise typer.Exit(BAD_INPUT)


def print_answers(game: str, source: str, work: Work, label: str, jobs: int = 1) -> bool:
    """Print `work` of each entry, or its error, as soon as it is known. Tell if all were good.

    `subjects` makes the `work`, which must pickle if there are several `jobs`.
    """
    rules = rules_of(game)
    batch = argument_batch(rules, source)
    answers = _answers(partial(answer_entry, rules, batch.origin, work), batch, jobs)
    all_good, gap = True, ""
    is_typed = source == "-" and sys.stdin.isatty()
    with (
        closing(answers),
        progress(label, batch.total, hidden=is_typed) as advance,
        # A program that pipes a deal in may wait for its answer before it sends the next.
        closing(Printer(prompt=batch.may_wait and jobs == 1)) as printer,
    ):
        for answer in answers:
            if isinstance(answer, str):
                printer.print(f"{gap}{answer}\n")
                gap = "\n" if "\n" in answer else ""
            else:
                printer.flush()
                complain(str(answer))
                all_good = False
            advance(1)
    return all_good


def _answers(
    answer: Callable[[Entry], Answer], batch: Batch, jobs: int
) -> Generator[Answer, None, None]:
    # Workers are fed ahead, which would hold answers back while the input pauses.
    for entries in bursts(batch.entries) if jobs > 1 and batch.may_wait else [batch.entries]:
        yield from ordered_map(answer, entries, jobs=jobs)
