"""`winnable certify`."""

from pathlib import Path
from typing import Annotated

import typer

from winnable.catalogs import certify as certifying
from winnable.cli.long_runs import Scheduler, resumable_progress
from winnable.cli.options import Effort, Jobs, Json, Memory, Nodes
from winnable.cli.output import complain, print_json
from winnable.games.registry import FAMILIES
from winnable.jobs.open_workers import open_workers
from winnable.jobs.workers import DEFAULT_NODES
from winnable.solver import DEFAULT_MEMORY
from winnable.solver.fair import budget_of

_MOST_DEALS = 10**9
_GAME_HELP = ", ".join(family.name for family in FAMILIES) + ", or all. Each with all its modes."


def certify(
    game: Annotated[str, typer.Argument(metavar="GAME", help=_GAME_HELP)],
    count: Annotated[
        int, typer.Option(metavar="N", min=1, max=_MOST_DEALS, help="Certify this many deals.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Write the catalog here.")],
    short_nodes: Annotated[
        int,
        typer.Option(metavar="N", min=0, max=2**32 - 1, help="Positions spent on a short proof."),
    ] = certifying.DEFAULT_SHORT_NODES,
    effort: Effort = 1,
    nodes: Nodes = DEFAULT_NODES,
    memory: Memory = DEFAULT_MEMORY,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Make a catalog of graded deals, each with a winning line, and the fair player's if it wins.

    Takes deal numbers in order from 1. After Ctrl-C or a crash, the same command resumes.
    """
    certifying.families(game)
    budget_of(effort)
    settings = certifying.Settings(nodes or DEFAULT_NODES, memory, short_nodes, float(effort))
    with open_workers(jobs, scheduler, complain) as workers:
        coverage = certifying.certify(game, count, out, settings, workers, resumable_progress)
    for part in coverage:
        if as_json:
            print_json(part.fields())
        else:
            print(
                f"{', '.join(part.games)}: of deals 1 to {part.last_deal:,}, "
                f"{part.certified:,} certified, {part.unwinnable:,} unwinnable, "
                f"{len(part.undecided):,} undecided"
            )
