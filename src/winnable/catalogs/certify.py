"""Making a catalog: deals in order from 1, each proved, graded and played fairly."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from winnable.catalogs.catalog import Coverage, Entry, shipped, write_catalog
from winnable.catalogs.fair_lines import fair_proof
from winnable.catalogs.grading import grade
from winnable.catalogs.proofs import pack
from winnable.catalogs.verify import fault_in
from winnable.engine.errors import WinnableError
from winnable.engine.record import numbered_deal
from winnable.engine.rules import Position
from winnable.games.family import unknown_game
from winnable.games.registry import FAMILIES, rules_of
from winnable.jobs.checkpoint import Checkpoint, resume
from winnable.jobs.files import check_writable, replacing
from winnable.jobs.workers import DEFAULT_NODES, Progress, Workers
from winnable.solver import DEFAULT_MEMORY, Solution, solve
from winnable.solver.search import Limits
from winnable.solver.short import shorten

EVERY_FAMILY = "all"
DEFAULT_SHORT_NODES = 100_000
_MOST_UNDECIDED_BEFORE_A_WIN = 1000


class Settings(NamedTuple):
    """The limits of the exact search, the budget for a short proof, and the fair player's."""

    nodes: int = DEFAULT_NODES
    memory: int = DEFAULT_MEMORY
    short_nodes: int = DEFAULT_SHORT_NODES
    effort: float = 1.0


def families(name: str) -> dict[str, list[str]]:
    """Return the named family, or all, with its games: those that share their deals."""
    known = {family.name: [rules.name for rules in family.games] for family in FAMILIES}
    wanted = name.lower()
    if wanted == EVERY_FAMILY:
        return known
    if wanted in known:
        return {wanted: known[wanted]}
    for family, games in known.items():
        if wanted in games:
            raise WinnableError(f"certify takes {family}, which proves each deal in every mode")
    raise unknown_game(name, [*known, EVERY_FAMILY])


def certify_deal(
    games: Sequence[str], settings: Settings, deal: int
) -> list[Entry] | Literal["unwinnable", "unknown"]:
    """Return a deal's entry for each game, or the verdict that keeps it out of a catalog."""
    solved = []
    for game in games:
        start = numbered_deal(rules_of(game), deal).start
        solution = solve(start, timeout=None, nodes=settings.nodes, memory=settings.memory)
        if solution.verdict == "unwinnable":
            return "unwinnable"
        solved.append((start, solution))
    if any(solution.verdict == "unknown" for _, solution in solved):
        return "unknown"
    return [_entry(deal, start, solution, settings) for start, solution in solved]


def _entry(deal: int, start: Position, solution: Solution, settings: Settings) -> Entry:
    limits = Limits(timeout=None, memory=settings.memory)
    moves = shorten(start, solution.moves, settings.short_nodes, limits).moves
    level, wins = grade(start, deal, settings.memory)
    # Grading counts nodes, so a quicker search would move a level that players have been given.
    released = shipped().find(start.rules.name, deal)
    entry = Entry(deal, released.level if released else level, wins, solution.nodes, pack(moves))
    entry = entry.with_fair(fair_proof(start, settings.effort))
    if fault := fault_in(start.rules.name, entry):
        raise RuntimeError(f"the solver gave a bad proof: {fault}")
    return entry


def certify(
    family: str, count: int, out: Path, settings: Settings, workers: Workers, progress: Progress
) -> list[Coverage]:
    """Write to `out` the first `count` deals that are proved winnable in a family's games.

    Progress is kept beside `out`, and a later call with the same arguments continues from it.
    """
    chosen = families(family)
    check_writable(out)
    plan = {"game": family.lower(), "count": count, **settings._asdict()}
    with resume(out.with_name(out.name + ".checkpoint"), plan) as checkpoint:
        run = _Run(checkpoint, settings, workers)
        for name, games in chosen.items():
            run.fill(name, games, count, progress)
        coverage = list(run.coverage.values())
        rows = {game: checkpoint.rows(game) for part in coverage for game in part.games}
        with replacing(out) as file:
            write_catalog(file, coverage, rows, settings._asdict())
    return coverage


class _Run:
    """The `coverage` of each family so far, kept in step with the rows in the checkpoint."""

    def __init__(self, checkpoint: Checkpoint, settings: Settings, workers: Workers) -> None:
        self._checkpoint = checkpoint
        self._settings = settings
        self._workers = workers
        self.coverage = {name: Coverage(*part) for name, part in (checkpoint.state or {}).items()}

    def fill(self, family: str, games: list[str], count: int, progress: Progress) -> None:
        part = self.coverage.setdefault(family, Coverage(games, 0, 0, 0, []))
        if part.certified == count:
            return
        work = partial(certify_deal, games, self._settings)
        deals = range(part.last_deal + 1, rules_of(games[0]).last_deal + 1)
        results = self._workers(work, deals)
        with closing(results), progress(family, count, part.certified) as advance:
            for result in results:
                part = self.coverage[family] = self._add(part, result)
                advance(isinstance(result, list))
                if part.certified == count:
                    break
                if self._checkpoint.due:
                    self._checkpoint.save(self.coverage)
        self._checkpoint.save(self.coverage)

    def _add(self, part: Coverage, result: list[Entry] | str) -> Coverage:
        part = part._replace(last_deal=part.last_deal + 1)
        if isinstance(result, list):
            for game, entry in zip(part.games, result, strict=True):
                self._checkpoint.add(game, entry.row())
            return part._replace(certified=part.certified + 1)
        if result == "unwinnable":
            return part._replace(unwinnable=part.unwinnable + 1)
        if not part.certified and len(part.undecided) >= _MOST_UNDECIDED_BEFORE_A_WIN:
            raise WinnableError("no deal is proved within these limits: raise --nodes or --memory")
        return part._replace(undecided=[*part.undecided, part.last_deal])
