"""A game looked back on: its moves, those that lost it, and what would have won instead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.speech import counted
from winnable.coach.history import shared_length
from winnable.coach.known_positions import LOST, UNKNOWN
from winnable.coach.timeline import Timeline
from winnable.coach.wording import advise, deed, mark
from winnable.engine.errors import WinnableError

if TYPE_CHECKING:
    from winnable.coach.analysis import Inquiry
    from winnable.coach.history import Trail
    from winnable.coach.tasks import Work


class Review(Timeline):
    """The moves that stand, with a stop added for each losing move that was taken back.

    `count` is the player's count of moves, undoing included.
    """

    def __init__(self, trail: Trail, count: int) -> None:
        super().__init__(trail, 0)
        self._trail = trail
        self._count = count
        self._solver_count = "…"
        # The stops from which a losing move was made, each with the line that would have won.
        self._better: dict[tuple[Trail, int], list[str]] = {}
        # The position and the move of each, so that making one twice counts once.
        self._blunders: set[tuple[bytes, str]] = set()
        self._finding = "Looking for losing moves…"
        self._undecided = False
        self._steered = False
        self._lost_from = trail.end + 1

    def go(self, to: int) -> None:
        super().go(to)
        self._steered = True

    def analyse(self, inquiry: Inquiry, lines: list[list[str]]) -> Work[None]:
        """Examine the game and the other `lines` that the player tried."""
        trail = self._trail
        yield from self._examine(inquiry, trail, trail.end)
        best = yield from inquiry.plan(trail, 0)
        self._solver_count = str(len(best) or "–")
        for line in lines:
            fork = shared_length(trail.moves, line)
            if fork == len(line) or fork >= self._lost_from:
                continue
            try:
                detour = yield from trail.branch(fork, line[fork:])
            except WinnableError:
                # It came from storage, and is not a line of this deal.
                continue
            yield from self._examine(inquiry, detour, fork)
        self._finding = self._conclusion()
        if self._better and not self._steered:
            self.at = self._mistakes()[0]

    def details(self) -> dict[str, object]:
        trail, index = self.stop
        details: dict[str, object] = {
            "kind": "review",
            "summary": f"Moves: you {self._count}, solver {self._solver_count}",
            "mistakes": self._mistakes(),
            "text": self._caption(),
        }
        better = self._better.get(self.stop)
        if better is not None:
            position = trail.positions[index]
            details["blunder"] = mark(position, trail.moves[index])
            details["mark"] = mark(position, better[0]) if better else None
        return details

    def _examine(self, inquiry: Inquiry, trail: Trail, fork: int) -> Work[None]:
        verdict = yield from inquiry.decide(trail, trail.end)
        if verdict != LOST:
            self._undecided = self._undecided or verdict == UNKNOWN
            return
        low, high = yield from inquiry.turning_point(trail)
        if trail is self._trail:
            self._lost_from = high
        if high - low > 1:
            self._undecided = True
        elif low >= 0 and (trail.key(low), trail.moves[low]) not in self._blunders:
            self._blunders.add((trail.key(low), trail.moves[low]))
            self._better[trail, low] = yield from inquiry.plan(trail, low)
            if trail is not self._trail:
                place = self.stops.index((self._trail, min(fork, low))) + 1
                self.stops.insert(place, (trail, low))
                self.at += 1 if self.at >= place else 0

    def _mistakes(self) -> list[int]:
        return sorted(self.stops.index(stop) for stop in self._better)

    def _conclusion(self) -> str:
        if self._lost_from == 0:
            return "There was never a win from here, so no move lost it."
        found = counted(len(self._better), "losing move") if self._better else "No losing move"
        if self._undecided:
            return found + " found. The solver could not decide part of this game."
        return found + " in this game."

    def _caption(self) -> str:
        trail, index = self.stop
        better = self._better.get(self.stop)
        if better is not None:
            when = f"Move {index + 1}" + ("" if trail is self._trail else ", taken back")
            fault = f"{when}. {deed(trail.positions[index], trail.moves[index])} lost the game."
            if not better:
                return fault
            advice = advise(trail.positions[: index + 1], better)
            return f"{fault} Instead, {advice[0].lower()}{advice[1:]}"
        if index == 0:
            return "The start. " + self._finding
        done = deed(trail.positions[index - 1], trail.moves[index - 1])
        after = " No win is left." if index >= self._lost_from else ""
        return f"Move {index} of {trail.end}. {done}.{after}"
