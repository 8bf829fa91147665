"""Working through a range of deals, to measure how many are winnable, or how many are won."""

from contextlib import closing
from dataclasses import asdict, astuple
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from winnable.engine.errors import WinnableError
from winnable.games.registry import rules_of
from winnable.jobs.checkpoint import Checkpoint, resume
from winnable.jobs.files import check_writable, replacing
from winnable.jobs.workers import Progress, Workers
from winnable.locales.english import in_english
from winnable.surveys.chart import chart_svg
from winnable.surveys.plans import Plan
from winnable.surveys.tally import Tally

_CSV_HEADER = "deal,verdict,nodes,seconds\n"


class Files(NamedTuple):
    """Where to write one row a deal, the chart, and the progress, if not in its usual place."""

    csv: Path | None = None
    chart: Path | None = None
    checkpoint: Path | None = None


def check(plan: Plan, files: Files) -> None:
    """Refuse, before any work is done, a survey that could not finish."""
    for deal in (plan.start, plan.start + plan.deals - 1):
        rules_of(plan.game).deck(deal)
    if files.chart and files.chart.suffix.lower() != ".svg":
        raise WinnableError(f"the chart is SVG, so its name must end in .svg: {files.chart}")
    paths = [path for path in files if path]
    if len({path.resolve() for path in paths}) < len(paths):
        raise WinnableError("the CSV file, the chart and the checkpoint need different names")
    for path in paths:
        check_writable(path)


def survey(plan: Plan, files: Files, workers: Workers, progress: Progress) -> Tally:
    """Decide the deals and write the files. A later call continues an interrupted one."""
    check(plan, files)
    keep_rows = files.csv is not None
    with resume(_checkpoint_path(plan, files), {**asdict(plan), "csv": keep_rows}) as checkpoint:
        tally = _decide_the_rest(plan, checkpoint, workers, progress, keep_rows=keep_rows)
        if files.csv:
            with replacing(files.csv) as file:
                file.write(_CSV_HEADER.encode())
                file.writelines(rows.encode() for rows in checkpoint.rows("csv"))
        if files.chart:
            with replacing(files.chart) as file:
                file.write(chart_svg(in_english(rules_of(plan.game).title), tally).encode())
    return tally


def _checkpoint_path(plan: Plan, files: Files) -> Path:
    if files.checkpoint:
        return files.checkpoint
    if files.csv:
        return files.csv.with_name(files.csv.name + ".checkpoint")
    name = "-".join(map(str, ["survey", *astuple(plan)])) + ".checkpoint"
    return user_cache_path("winnable", ensure_exists=True) / name


def _decide_the_rest(
    plan: Plan, checkpoint: Checkpoint, workers: Workers, progress: Progress, *, keep_rows: bool
) -> Tally:
    tally = Tally(**checkpoint.state) if checkpoint.state else Tally.of(plan.verdicts)
    deals = range(plan.start + tally.deals, plan.start + plan.deals)
    results = workers(plan.row, deals)
    with closing(results), progress(plan.game, plan.deals, tally.deals) as advance:
        for deal, (verdict, nodes, seconds, work_seconds) in zip(deals, results, strict=True):
            tally.add(verdict, nodes, seconds, work_seconds)
            if keep_rows:
                checkpoint.add("csv", f"{deal},{verdict},{nodes},{seconds:.6f}\n")
            if checkpoint.due:
                checkpoint.save(asdict(tally))
            advance(1)
    checkpoint.save(asdict(tally))
    return tally
