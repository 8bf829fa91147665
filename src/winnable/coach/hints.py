"""Chooses the hint: the fair player's move, unless only a look at the hidden cards would win."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.fair_player import SolverError
from winnable.engine.moves import DRAW
from winnable.engine.verdicts import UNKNOWN, UNWINNABLE, WINNABLE

if TYPE_CHECKING:
    from winnable.coach.analysis import Analysis
    from winnable.coach.fair_player import FairPlayer, Plan
    from winnable.coach.history import History
    from winnable.coach.tasks import Task


class Hint:
    """A `line` whose first move is the one to make. `chance` is None if every card is seen."""

    def __init__(self, line: list[str], chance: float | None, *, peeked: bool = False) -> None:
        self.line = line
        self.chance = chance
        self.peeked = peeked


def first_step(line: list[str]) -> list[str]:
    """Return what one hint covers of a line: a card's move, or all the draws before one."""
    draws = next((index for index, move in enumerate(line) if move != DRAW), len(line))
    return line[: draws or 1]


class Hints:
    """Gives the hints of one attempt. `resumed`: it may have had some before the page opened."""

    def __init__(self, analysis: Analysis, player: FairPlayer, *, resumed: bool) -> None:
        self._analysis = analysis
        self._player = player
        self._resumed = resumed
        # The counts of unseen cards at which a hint has peeked.
        self._peeked_at: set[int] = set()

    def plan(self, history: History) -> Task[Plan | None]:
        """Return the fair player's plan at the end of a history, unless it cannot be asked."""
        try:
            if self._resumed:
                # Asked halfway through its plan, the fair player may think again.
                start = history.end
                while start and history.unseen(start - 1) == history.unseen(start):
                    start -= 1
                yield from self._player.plan(history.view(start))
                self._resumed = False
            return (yield from self._player.plan(history.view(history.end)))
        except SolverError:
            return None

    def winning(self, history: History) -> Task[Hint | None]:
        """Return a hint that keeps the win, or the fair one if the solver cannot decide."""
        analysis, end = self._analysis, history.end
        unseen = len(history.unseen(end))
        if analysis.recall(history, end) == UNWINNABLE:
            return None
        plan = (yield from self.plan(history)) if unseen else None
        fair = Hint(plan.moves, plan.chance) if plan and plan.moves else None
        if fair and (yield from self._leads_on(history, fair.line)):
            return fair
        line = yield from analysis.plan(history, end)
        if not line:
            return fair if analysis.recall(history, end) == UNKNOWN else None
        step = first_step(fair.line) if fair else []
        if step and line[: len(step)] == step:
            return fair
        self._peeked_at.add(unseen)
        return Hint(line, plan.chance if plan else None, peeked=bool(unseen))

    def _leads_on(self, history: History, moves: list[str]) -> Task[bool]:
        """Tell whether the first step of a plan is proved to keep the win, and cannot loop."""
        analysis = self._analysis
        ahead = yield from history.branch(history.end, moves)
        if (yield from analysis.decide(ahead, ahead.end, deep=False)) == UNKNOWN:
            yield from self._play_out(ahead)
        if analysis.recall(ahead, ahead.end) != WINNABLE and (
            (yield from analysis.decide(history, history.end)) != WINNABLE
        ):
            return False
        if (yield from analysis.decide(ahead, ahead.end)) == WINNABLE:
            return True
        # The plan goes wrong further on. Once a peek has left it, going back to it could loop.
        if len(history.unseen(history.end)) in self._peeked_at:
            return False
        step = history.end + len(first_step(moves))
        return (yield from analysis.decide(ahead, step)) == WINNABLE

    def _play_out(self, history: History) -> Task[None]:
        """Let the fair player go on. Its win is a proof, where the exact search is slow."""
        game = history
        while not game.positions[-1].won:
            plan = yield from self.plan(game)
            if not (plan and plan.moves):
                return
            game = yield from game.branch(game.end, plan.moves)
        yield from self._analysis.known.rough.learn(
            history.positions[-1], game.moves[history.end :]
        )
