"""A game looked back on: its chances, its mistakes, and what would have been better."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from winnable.coach.fair_player import SolverError
from winnable.coach.findings import MOST_NAMED, in_sum, on_move
from winnable.coach.history import key_of, shared_length
from winnable.coach.judging import GOOD, MISTAKE, UNLUCKY, JudgedGame
from winnable.coach.timeline import Timeline
from winnable.coach.wording import mark, name_move, points
from winnable.engine.errors import WinnableError
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Collection

    from winnable.coach.analysis import Analysis
    from winnable.coach.fair_player import FairPlayer
    from winnable.coach.history import History
    from winnable.coach.tasks import Task
    from winnable.engine.rules import Position
    from winnable.locales.message import Message
    from winnable.protocol.coach import Decision, Findings, Marks


def move_tag(position: Position, move: str) -> int:
    """Number a move in a position, to know it again wherever it comes in a game."""
    return crc32(key_of(position) + move.encode())


class Review(Timeline):
    """The moves that stand, with a stop added for each bad one that was taken back.

    `given` has the `move_tag` of each move that the solver chose for the player. `count` is the
    player's count of moves if they won the game themselves, and else 0.
    """

    kind = "review"

    def __init__(self, history: History, given: Collection[int], count: int) -> None:
        super().__init__(history, 0)
        self._history = history
        self._given = given
        self._count = count
        self._solver_count = 0
        self._games = {history: JudgedGame(history)}
        self._finding: Message | None = None
        self._moved = False

    def go(self, to: int) -> None:
        super().go(to)
        self._moved = True

    def analyse(
        self, player: FairPlayer, analysis: Analysis, lines: list[list[str]], *, peeks: bool
    ) -> Task[bool]:
        """Judge the game and the other `lines` that the player tried. Tell if all could be."""
        history = self._history
        try:
            yield from self._games[history].judge(player, analysis, peeks=peeks)
            if self._count:
                self._solver_count = len((yield from analysis.plan(history, 0)))
            for line in lines:
                yield from self._judge_undone(player, analysis, line, peeks=peeks)
        except SolverError:
            self._finding = message("coach.solver-failed")
            return False
        costs = [game.costs[index] for game, index in self.mistakes()]
        given = [index for index in range(history.end) if self._is_given(history, index)]
        self._finding = in_sum(self._games[history], costs, given)
        return True

    def mistakes(self) -> list[tuple[JudgedGame, int]]:
        """List the player's own mistakes that have been found, the costliest first."""
        found: dict[int, tuple[JudgedGame, int]] = {}
        for history, index in self.stops:
            game = self._games[history]
            if index in game.better and index in game.costs:
                # The same one made twice counts once.
                found.setdefault(_tag(history, index), (game, index))
        own = [mistake for tag, mistake in found.items() if tag not in self._given]
        return sorted(own, key=_worst_first)

    def summary(self) -> Message | None:
        if self._solver_count:
            return message("coach.review.won", player=self._count, solver=self._solver_count)
        return message("coach.review.length", count=self._history.end)

    def caption(self) -> Message | None:
        history, index = self.stop
        return self._on_stop(history, index) if self._moved and index < history.end else None

    def marks(self) -> Marks:
        history, index = self.stop
        game, position = self._games[history], history.positions[index]
        if (
            not self._moved
            or game.judgement(index) in (None, GOOD)
            or self._is_given(history, index)
        ):
            return {"mark": None, "blunder": None}
        better = game.better.get(index)
        return {
            "mark": mark(position, better[0]) if better else None,
            "blunder": mark(position, history.moves[index]),
        }

    def findings(self) -> Findings:
        stops = [(self._games[history], index) for history, index in self.stops]
        game = self._games[self._history]
        judging = message("coach.review.judging", done=len(game.costs), total=game.history.end)
        if len(game.costs) == game.history.end and len(self._games) > 1:
            judging = message("coach.review.judging-undone")
        return {
            "chances": [points(each.chances[at]) for each, at in stops if at in each.chances],
            "judgements": [each.judgement(at) or "" for each, at in stops[:-1]],
            "decisions": self._decisions(stops),
            "text": self._finding or judging,
            "done": self._finding is not None,
        }

    def _decisions(self, stops: list[tuple[JudgedGame, int]]) -> list[Decision]:
        """Name the costliest mistakes and, if there is room, the bad luck that lost the game."""
        named = self.mistakes()
        named += [(game, index) for game, index in stops if game.judgement(index) == UNLUCKY]
        decisions: list[Decision] = []
        for game, index in named[:MOST_NAMED]:
            label = message("coach.review.unlucky", number=index + 1)
            if game.judgement(index) == MISTAKE:
                cost = points(game.costs[index])
                label = message("coach.review.costly", number=index + 1, cost=cost)
            stop = self.stops.index((game.history, index))
            text = on_move(game, index)
            if game.history is not self._history:
                text = message("coach.review.taken-back", text=text)
            decisions.append({"stop": stop, "label": label, "text": text})
        return decisions

    def _judge_undone(
        self, player: FairPlayer, analysis: Analysis, line: list[str], *, peeks: bool
    ) -> Task[None]:
        history = self._history
        fork = shared_length(history.moves, line)
        if fork == len(line):
            return
        try:
            undone = yield from history.branch(fork, line[fork:])
        except WinnableError:
            # It came from storage, and is not a line of this deal.
            return
        game = JudgedGame(undone, fork)
        self._games[undone] = game
        yield from game.judge(player, analysis, peeks=peeks)
        marked = {
            _tag(each, index)
            for each, index in self.stops
            if self._games[each].judgement(index) in (MISTAKE, UNLUCKY)
        }
        place = self.stops.index((history, fork))
        for index in range(fork, undone.end):
            if game.judgement(index) != GOOD and _tag(undone, index) not in marked:
                marked.add(_tag(undone, index))
                self.stops.insert(place, (undone, index))
                self.at += self._moved and self.at >= place
                place += 1

    def _is_given(self, history: History, index: int) -> bool:
        return bool(self._given) and _tag(history, index) in self._given

    def _on_stop(self, history: History, index: int) -> Message:
        game = self._games[history]
        text = on_move(game, index)
        if game.judgement(index) == MISTAKE and self._is_given(history, index):
            move = name_move(history.positions[index], history.moves[index])
            text = message("coach.judged.peeked", move=move, count=points(game.costs[index]))
        if history is not self._history:
            return message("coach.review.undone", number=index + 1, text=text)
        if self._is_given(history, index):
            return message("coach.review.given", number=index + 1, text=text)
        return message("coach.review.step", number=index + 1, total=history.end, text=text)


def _tag(history: History, index: int) -> int:
    return move_tag(history.positions[index], history.moves[index])


def _worst_first(mistake: tuple[JudgedGame, int]) -> tuple[float, int, int]:
    game, index = mistake
    return -game.costs[index], index, _tag(game.history, index)
