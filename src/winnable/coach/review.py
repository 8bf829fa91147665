"""A game looked back on: its moves, those that lost it, and what would have won instead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.history import shared_length
from winnable.coach.timeline import Timeline
from winnable.coach.wording import advise, mark, name_move
from winnable.engine.errors import WinnableError
from winnable.engine.verdicts import UNKNOWN, UNWINNABLE
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.coach.analysis import Analysis
    from winnable.coach.history import History
    from winnable.coach.tasks import Task
    from winnable.locales.message import Message
    from winnable.protocol.coach import Marks


class Review(Timeline):
    """The moves that stand, with a stop added for each losing move that was taken back.

    `count` is the player's count of moves, undoing included.
    """

    kind = "review"

    def __init__(self, history: History, count: int) -> None:
        super().__init__(history, 0)
        self._history = history
        self._count = count
        self._solver_count = "…"
        # The stops from which a losing move was made, each with the line that would have won.
        self._better: dict[tuple[History, int], list[str]] = {}
        # The position and the move of each, so that making one twice counts once.
        self._blunders: set[tuple[bytes, str]] = set()
        self._finding = message("coach.review.searching")
        self._undecided = False
        self._moved = False
        self._unwinnable_from = history.end + 1

    def go(self, to: int) -> None:
        super().go(to)
        self._moved = True

    def analyse(self, analysis: Analysis, lines: list[list[str]]) -> Task[None]:
        """Examine the game and the other `lines` that the player tried."""
        history = self._history
        yield from self._examine(analysis, history, history.end)
        best = yield from analysis.plan(history, 0)
        self._solver_count = str(len(best) or "–")
        for line in lines:
            fork = shared_length(history.moves, line)
            if fork == len(line) or fork >= self._unwinnable_from:
                continue
            try:
                undone = yield from history.branch(fork, line[fork:])
            except WinnableError:
                # It came from storage, and is not a line of this deal.
                continue
            yield from self._examine(analysis, undone, fork)
        self._finding = self._conclusion()
        if self._better and not self._moved:
            self.at = self.mistakes()[0]

    def summary(self) -> Message:
        return message("coach.review.summary", player=self._count, solver=self._solver_count)

    def caption(self) -> Message:
        history, index = self.stop
        better = self._better.get(self.stop)
        if better is not None:
            return self._on_mistake(better)
        if index == 0:
            return message("coach.review.start", finding=self._finding)
        move = name_move(history.positions[index - 1], history.moves[index - 1])
        step = message("coach.review.step", number=index, total=history.end, move=move)
        return message("coach.review.no-win", step=step) if index >= self._unwinnable_from else step

    def marks(self) -> Marks:
        history, index = self.stop
        position, better = history.positions[index], self._better.get(self.stop)
        return {
            "mark": mark(position, better[0]) if better else None,
            "blunder": None if better is None else mark(position, history.moves[index]),
        }

    def mistakes(self) -> list[int]:
        return sorted(self.stops.index(stop) for stop in self._better)

    def _examine(self, analysis: Analysis, history: History, fork: int) -> Task[None]:
        verdict = yield from analysis.decide(history, history.end)
        if verdict != UNWINNABLE:
            self._undecided = self._undecided or verdict == UNKNOWN
            return
        low, high = yield from analysis.turning_point(history)
        if history is self._history:
            self._unwinnable_from = high
        if high - low > 1:
            self._undecided = True
        elif low >= 0 and (history.key(low), history.moves[low]) not in self._blunders:
            self._blunders.add((history.key(low), history.moves[low]))
            self._better[history, low] = yield from analysis.plan(history, low)
            if history is not self._history:
                place = self.stops.index((self._history, min(fork, low))) + 1
                self.stops.insert(place, (history, low))
                self.at += 1 if self.at >= place else 0

    def _conclusion(self) -> Message:
        if self._unwinnable_from == 0:
            return message("coach.review.never-winnable")
        count = len(self._better)
        if not count:
            return message("coach.review.none-found" if self._undecided else "coach.review.none")
        return message(
            "coach.review.some-found" if self._undecided else "coach.review.some", count=count
        )

    def _on_mistake(self, better: list[str]) -> Message:
        history, index = self.stop
        fault = message(
            "coach.review.mistake" if history is self._history else "coach.review.undone-mistake",
            number=index + 1,
            move=name_move(history.positions[index], history.moves[index]),
        )
        if not better:
            return fault
        advice = advise(history.positions[: index + 1], better)
        return message("coach.review.instead", mistake=fault, advice=advice)
