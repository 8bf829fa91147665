"""The two kinds of survey: what each asks of a deal, and the answers that it can get."""

from dataclasses import dataclass, field
from time import thread_time
from typing import ClassVar, NamedTuple

from winnable.engine.record import numbered_deal
from winnable.engine.rules import Position
from winnable.engine.verdicts import VERDICTS
from winnable.engine.view import unseen_at_start
from winnable.games.registry import rules_of
from winnable.jobs.workers import DEFAULT_NODES
from winnable.solver import DEFAULT_MEMORY, solve
from winnable.solver.fair import autoplay, budget_of


class Row(NamedTuple):
    """A deal's verdict and nodes, and the CPU seconds of the search and of all the work."""

    verdict: str
    nodes: int
    seconds: float
    work_seconds: float


@dataclass(frozen=True)
class Plan:
    """Which deals to survey. The share that is measured is that of the first of the `verdicts`."""

    game: str
    start: int
    deals: int
    verdicts: ClassVar[tuple[str, ...]]

    def row(self, deal: int) -> Row:
        """Work on one deal."""
        started = thread_time()
        found = self._find(numbered_deal(rules_of(self.game), deal).start)
        return Row(*found, thread_time() - started)

    def _find(self, start: Position) -> tuple[str, int, float]:
        raise NotImplementedError


@dataclass(frozen=True)
class ExactPlan(Plan):
    """Decide each deal, and leave it unknown at these limits."""

    nodes: int = DEFAULT_NODES
    memory: int = DEFAULT_MEMORY
    verdicts = VERDICTS

    def _find(self, start: Position) -> tuple[str, int, float]:
        solution = solve(start, timeout=None, nodes=self.nodes, memory=self.memory)
        return solution.verdict, solution.nodes, solution.seconds


@dataclass(frozen=True)
class FairPlan(Plan):
    """Let the fair player play each deal."""

    effort: float = 1.0
    # So that a checkpoint can say which kind of survey left it.
    player: str = field(default="fair", init=False)
    verdicts = ("won", "lost")

    def __post_init__(self) -> None:
        budget_of(self.effort)

    def _find(self, start: Position) -> tuple[str, int, float]:
        game = autoplay(start, unseen_at_start(start), effort=self.effort)
        return "won" if game.won else "lost", game.nodes, game.seconds
