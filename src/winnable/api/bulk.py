"""Work on many deals: making and checking catalogs, and surveys.

With several jobs, worker processes import the main script, which therefore needs the usual
`if __name__ == "__main__":` guard. That is why these run in the calling process by default.
"""

import operator
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path

from winnable.catalogs import certify as certifying
from winnable.catalogs.catalog import Catalog, shipped
from winnable.catalogs.verify import fault_in, gaps_in
from winnable.engine.errors import WinnableError
from winnable.games.registry import rules_of
from winnable.jobs.open_workers import open_workers
from winnable.jobs.parallel import ordered_map
from winnable.surveys import survey as surveying
from winnable.surveys.plans import ExactPlan, FairPlan, Plan
from winnable.surveys.tally import Tally


@dataclass(frozen=True, slots=True)
class Survey:
    """The count of each verdict, and a 95% interval, `low` to `high`, for the winnable share."""

    winnable: int
    unwinnable: int
    unknown: int
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class FairSurvey:
    """The games that the fair player won and lost, and a 95% interval for its share of wins."""

    won: int
    lost: int
    low: float
    high: float


def survey(
    game: str,
    deals: int,
    *,
    start: int = 1,
    csv: str | PathLike[str] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Survey:
    """Decide `deals` deals from number `start`, on `jobs` processes or on a Dask `scheduler`.

    `csv` gets one row a deal. The same call continues a survey that was interrupted.
    """
    tally = _tally(ExactPlan(rules_of(game).name, start, deals), csv, jobs, scheduler)
    counts = tally.count("winnable"), tally.count("unwinnable"), tally.count("unknown")
    return Survey(*counts, *tally.interval())


def survey_fair(
    game: str,
    deals: int,
    *,
    start: int = 1,
    effort: float = 1,
    csv: str | PathLike[str] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> FairSurvey:
    """Let the fair player play `deals` deals. The other arguments are those of `survey`."""
    tally = _tally(FairPlan(rules_of(game).name, start, deals, float(effort)), csv, jobs, scheduler)
    return FairSurvey(tally.count("won"), tally.count("lost"), *tally.interval())


def certify(
    game: str, count: int, out: str | PathLike[str], *, jobs: int = 1, scheduler: str | None = None
) -> None:
    """Write a catalog of the first `count` winnable deals of a game in every mode, or `all`.

    The same call continues work that was interrupted.
    """
    _check_count(count)
    with open_workers(jobs, scheduler, warnings.warn) as workers:
        certifying.certify(game, count, Path(out), certifying.Settings(), workers, _no_progress)


def verify(file: str | PathLike[str] | None = None, *, jobs: int = 1) -> list[str]:
    """Replay every line of a catalog, by default the shipped one, and list what is wrong."""
    catalog = shipped() if file is None else Catalog(file)
    faults = [gap for part in catalog.coverage for gap in gaps_in(catalog, part)]
    for game in catalog.games:
        faults += filter(
            None, ordered_map(partial(fault_in, game), catalog.stream(game), jobs=jobs)
        )
    return faults


def _tally(plan: Plan, csv: str | PathLike[str] | None, jobs: int, scheduler: str | None) -> Tally:
    _check_count(plan.deals)
    rules_of(plan.game).deck(plan.start)
    files = surveying.Files(csv=None if csv is None else Path(csv))
    with open_workers(jobs, scheduler, warnings.warn) as workers:
        return surveying.survey(plan, files, workers, _no_progress)


def _check_count(count: int) -> None:
    if operator.index(count) < 1:
        raise WinnableError(f"the number of deals must be 1 or more, not {count}")


@contextmanager
def _no_progress(label: str, total: int, done: int) -> Iterator[Callable[[int], None]]:
    yield lambda count: None
