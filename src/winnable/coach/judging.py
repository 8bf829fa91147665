"""Judges a game's moves: what each one cost, and what the cards then did.

A move costs the chance after the best move less the chance after the move made, both taken before
the next card shows. Luck is what is left of the change. So the opening chance, plus the luck, less
the costs, is the result.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.tasks import LET_PAGE_PAINT
from winnable.engine.verdicts import UNKNOWN, UNWINNABLE, WINNABLE
from winnable.engine.view import is_settled

if TYPE_CHECKING:
    from typing import Final

    from winnable.coach.analysis import Analysis
    from winnable.coach.fair_player import FairPlayer
    from winnable.coach.history import History
    from winnable.coach.tasks import Task
    from winnable.engine.verdicts import Verdict
    from winnable.protocol.coach import Judgement

GOOD: Final = "good"
MISTAKE: Final = "mistake"
UNLUCKY: Final = "unlucky"
# The least cost of a mistake. It is above the estimate's noise: see `benchmarks/review.py`.
LEAST_MISTAKE = 0.035
# Moves that need no job still take the page's time.
_STEPS_PER_SLICE = 12


class JudgedGame:
    """The moves of a `history` from the one at `first` on, judged as far as `judge` has got.

    `chances` are those of the positions, and `costs` those of the moves, by index. `better` has
    the moves to make in place of each mistake.
    """

    def __init__(self, history: History, first: int = 0) -> None:
        self.history = history
        self.first = first
        self.chances: dict[int, float] = {}
        self.costs: dict[int, float] = {}
        self.better: dict[int, list[str]] = {}
        # The last position proved winnable, and the first proved unwinnable.
        self._low, self._high = -1, history.end + 1
        self._searching = True

    def judge(self, player: FairPlayer, analysis: Analysis, *, peeks: bool = True) -> Task[None]:
        """Judge every move. Unless it `peeks`, a game with unseen cards gets no exact verdicts."""
        history, end = self.history, self.history.end
        self._searching = peeks or is_settled(history.unseen(end))
        if self._searching:
            self._low, self._high = yield from analysis.turning_point(history, deep=False)
        index = yield from self._judge_views(player)
        if self._searching and self._high - self._low > 1:
            self._low, self._high = yield from analysis.turning_point(history)
        self._searching = False
        for at in range(index, end + 1):
            self.chances[at] = float(at < self._high)
        for at in range(index, end):
            if self.lost_by(at):
                self.better[at] = yield from analysis.plan(history, at)
            self.costs[at] = float(self.lost_by(at))

    def _judge_views(self, player: FairPlayer) -> Task[int]:
        """Judge the moves that were made with cards unseen, and return the index after them."""
        history, plan = self.history, None
        for index in range(self.first, history.end + 1):
            if is_settled(history.unseen(index)):
                return index
            view = history.view(index)
            plan = plan or (yield from player.advise(view))
            self.chances[index] = plan.chance
            if index < history.end:
                cost = yield from player.cost(view, plan, [history.moves[index]])
                if cost >= LEAST_MISTAKE:
                    self.better[index] = plan.moves
                self.costs[index] = cost
                plan = plan.after(history.moves[index])
            if (index + 1) % _STEPS_PER_SLICE == 0:
                yield LET_PAGE_PAINT
        return history.end + 1

    def verdict(self, index: int) -> Verdict:
        """Return the exact verdict on a position."""
        return WINNABLE if index <= self._low else UNWINNABLE if index >= self._high else UNKNOWN

    def lost_by(self, index: int) -> bool:
        """Tell whether a move is proved to have turned a winnable game into a lost one."""
        return (self._low, self._high) == (index, index + 1) and index < self.history.end

    def judgement(self, index: int) -> Judgement | None:
        """Judge a move, once that can no longer change."""
        if index not in self.costs:
            return None
        if index in self.better:
            return MISTAKE
        if self.lost_by(index):
            return UNLUCKY
        return None if self._searching and self._low <= index < self._high else GOOD

    def luck(self, index: int) -> float:
        """Return the change in the chance, over a move, that its cost does not explain."""
        return self.chances[index + 1] - self.chances[index] + self.costs[index]

    def losing_move(self) -> int | None:
        """Return the index of the move that lost the game, if one is proved to have."""
        return self._low if self._low >= self.first and self.lost_by(self._low) else None
