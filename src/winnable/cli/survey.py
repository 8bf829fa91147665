"""`winnable survey`."""

from pathlib import Path
from typing import Annotated

import typer

from winnable.cli.long_runs import Scheduler, resumable_progress
from winnable.cli.options import Effort, Game, Jobs, Json, Memory, Nodes
from winnable.cli.output import complain, print_json
from winnable.engine.errors import WinnableError
from winnable.games.registry import rules_of
from winnable.jobs.open_workers import open_workers
from winnable.jobs.workers import DEFAULT_NODES
from winnable.locales.english import in_english
from winnable.percent import percent
from winnable.solver import DEFAULT_MEMORY
from winnable.surveys import survey as surveying
from winnable.surveys.plans import ExactPlan, FairPlan, Plan
from winnable.surveys.tally import Tally, duration


def survey(
    game: Game,
    deals: Annotated[int, typer.Option(metavar="N", min=1, help="Decide this many deals.")],
    start: Annotated[int, typer.Option(metavar="N", min=1, help="The first deal number.")] = 1,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write one row a deal.")] = None,
    chart: Annotated[
        Path | None, typer.Option(metavar="FILE.svg", help="Draw the search times.")
    ] = None,
    checkpoint: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Keep progress here, not beside the CSV file or in your cache."
        ),
    ] = None,
    fair: Annotated[
        bool, typer.Option("--fair", help="Count the wins of the player who does not look.")
    ] = False,
    effort: Effort = 1,
    nodes: Nodes = DEFAULT_NODES,
    memory: Memory = DEFAULT_MEMORY,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Measure how many deals are winnable, or are won fairly, with a 95% interval.

    After Ctrl-C or a crash, the same command resumes.
    """
    name, limits = rules_of(game).name, (nodes or DEFAULT_NODES, memory)
    if fair and limits != (DEFAULT_NODES, DEFAULT_MEMORY):
        raise WinnableError("--nodes and --memory limit the exact solver: --fair takes --effort")
    if effort != 1 and not fair:
        raise WinnableError("--effort is the fair player's, so it needs --fair")
    plan = FairPlan(name, start, deals, effort) if fair else ExactPlan(name, start, deals, *limits)
    files = surveying.Files(csv, chart, checkpoint)
    with open_workers(jobs, scheduler, complain) as workers:
        tally = surveying.survey(plan, files, workers, resumable_progress)
    if as_json:
        print_json(_fields(plan, tally))
    else:
        _print_report(plan, tally)


def _fields(plan: Plan, tally: Tally) -> dict[str, object]:
    low, high = tally.interval()
    return {
        "game": plan.game,
        "start": plan.start,
        "deals": tally.deals,
        **{verdict: tally.count(verdict) for verdict in plan.verdicts},
        "low": low,
        "high": high,
        "nodes": tally.nodes,
        "seconds": {**tally.times(), "search": tally.search_seconds, "total": tally.work_seconds},
    }


def _print_report(plan: Plan, tally: Tally) -> None:
    title = in_english(rules_of(plan.game).title)
    print(f"{title}, deals {plan.start:,} to {plan.start + plan.deals - 1:,}")
    width = len(f"{tally.deals:,}")
    for verdict in plan.verdicts:
        count = tally.count(verdict)
        print(f"{verdict:13} {count:{width},}  {percent(count / tally.deals, 3):>8}")
    low, high = tally.interval()
    times = ", ".join(f"{name} {duration(seconds)}" for name, seconds in tally.times().items())
    print(f"95% interval  {percent(low, 3)} to {percent(high, 3)} {tally.success}")
    print(f"search time   {times}")
    print(
        f"CPU time      {duration(tally.search_seconds)} of search, "
        f"{duration(tally.work_seconds)} with dealing and replay"
    )
