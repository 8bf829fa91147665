"""The commands that take a SOURCE: `show`, `solve` and `replay`."""

import sys
from functools import partial
from typing import Annotated

import typer

from winnable import solver
from winnable.cli import answers
from winnable.cli.batch import run_batch
from winnable.cli.options import Game, Jobs, Json, Memory, Nodes, Source, Timeout
from winnable.cli.subjects import on_record
from winnable.formats.text import wants_colour
from winnable.formats.writing import Format, write


def show(
    game: Game,
    source: Source,
    format: Annotated[Format, typer.Option(help="How to write it.")] = "text",
) -> None:
    """Print a position or a view, or convert it to another format."""
    run_batch(
        game, source, partial(write, format=format, colour=wants_colour(sys.stdout)), "Writing"
    )


def solve(
    game: Game,
    source: Source,
    short: Annotated[
        bool, typer.Option("--short", help="Spend more time on a line that a person would play.")
    ] = False,
    short_nodes: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=0,
            max=2**32 - 1,
            help="The budget of --short, which it implies: by default, about half a second.",
        ),
    ] = None,
    timeout: Timeout = solver.DEFAULT_TIMEOUT,
    nodes: Nodes = None,
    memory: Memory = solver.DEFAULT_MEMORY,
    jobs: Jobs = 1,
    brief: Annotated[bool, typer.Option("--brief", help="Print only each verdict.")] = False,
    json: Json = False,
) -> None:
    """Decide whether each position can be won, and show how."""
    decide = partial(
        solver.solve,
        short=short or short_nodes is not None,
        short_nodes=short_nodes,
        timeout=timeout,
        nodes=nodes,
        memory=memory,
    )
    if json or brief:
        work = partial(answers.solution_json if json else answers.solution_brief, decide)
    else:
        work = partial(answers.solution_text, decide, wants_colour(sys.stdout))
    run_batch(game, source, on_record(work), "Solving", jobs or 1)


def replay(game: Game, source: Source, json: Json = False) -> None:
    """Play each record under the rules, and list the moves that remain."""
    work = on_record(answers.replay_json if json else answers.replay_text)
    run_batch(game, source, work, "Replaying")
