"""The player's own costliest mistakes, as positions to try again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.reviewed import (
    REVIEWED,
    Mistake,
    Problem,
    Reviewed,
    read_reviewed,
    write_reviewed,
)
from winnable.app.side.table import SideTable
from winnable.coach.advice import on_hint, plain_advice
from winnable.coach.findings import on_fault
from winnable.coach.hints import Hint
from winnable.coach.judging import LEAST_MISTAKE
from winnable.coach.wording import mark, points
from winnable.engine.errors import IllegalMoveError, WinnableError
from winnable.engine.moves import DRAW, parse_move
from winnable.engine.told_game import play_seen
from winnable.engine.view import View, is_settled, still_unseen
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.tab import Tab
    from winnable.coach.tasks import Task
    from winnable.engine.rules import Rules
    from winnable.locales.message import Message
    from winnable.protocol.coach import Advice
    from winnable.protocol.replies import Reply


class Practice(SideTable):
    """One position. Draws that cost nothing are free, and any other move is the player's try."""

    mode = "practice"

    def __init__(self, tab: Tab, problem: Problem, met: list[str]) -> None:
        super().__init__(tab, problem.view.rules, "practice-" + tab.profile.new_key())
        self._problem = problem
        # The views of this round so far.
        self._met = met + [problem.mistake.view]
        self._views = [problem.view]
        self._answered = self._solved = False
        # The views, and whether the answer was out, before the last try.
        self._before_try = (self._views, False)
        self._ask()

    @property
    def view(self) -> View:
        return self._views[-1]

    def progress(self) -> tuple[int, bool, bool]:
        return len(self._views) - 1, len(self._views) > 1, False

    def play(self, move: str) -> None:
        move = parse_move(move)
        view = self.view
        after = play_seen(view.position, view.unseen, move)
        is_look = move == DRAW and still_unseen(view.unseen, after) == view.unseen
        if is_look and not (view is self._problem.view and move == self._problem.move):
            self._views.append(View(after, view.unseen))
            self._ask()
        else:
            self._before_try = (self._views, self._answered)
            self.think(self._judge(move))

    def replace(self, move: str) -> None:
        # The first try may have been judged already.
        self._views, self._answered = self._before_try
        self.play(move)

    def step(self, *, back: bool) -> None:
        if not back or len(self._views) == 1:
            raise IllegalMoveError(message("move.no-undo" if back else "move.no-redo"))
        self._views.pop()
        self._ask()

    def hint(self) -> None:
        self.say(self._answer(None))

    def following(self) -> Reply:
        return practise(self.tab, self.rules, self._met)

    def _ask(self) -> None:
        draws, better = len(self._views) - 1, self._problem.better
        if self._answered and better[:draws] == [DRAW] * draws and better[draws:]:
            # The player is following the answer.
            advice = on_hint(self.view.position, self.view.unseen, Hint(better[draws:], None), "")
            advice["offer"] = "next"
        else:
            advice = plain_advice(text=message("practice.ask"))
            advice["offer"] = "answer"
        self.say(advice)

    def _judge(self, move: str) -> Task[Advice]:
        """Set a try against the best from the start, so that the draws before it count too."""
        problem = self._problem
        best = yield from self.player.advise(problem.view)
        line = [DRAW] * (len(self._views) - 1) + [move]
        cost = yield from self.player.cost(problem.view, best, line)
        if cost >= LEAST_MISTAKE:
            return self._answer(
                message("practice.losing")
                if is_settled(problem.view.unseen)
                else message("practice.costly", count=points(cost))
            )
        if not (self._answered or self._solved):
            self._note_solved()
        return self._answer(message("practice.right"))

    def _answer(self, verdict: Message | None) -> Advice:
        problem, self._answered = self._problem, True
        view, better = problem.view, problem.better
        self._views = [view]
        advice = on_hint(view.position, view.unseen, Hint(better, None), "")
        text = message(
            "practice.answer",
            fault=on_fault(view.position, view.unseen, problem.move, problem.mistake.cost),
            advice=advice["text"] or "",
        )
        advice["text"] = (
            message("practice.tried", verdict=verdict, answer=text) if verdict else text
        )
        advice["blunder"] = mark(view.position, problem.move)
        advice["offer"] = "next"
        return advice

    def _note_solved(self) -> None:
        self._solved = True
        store, mistake = self.tab.profile.store, self._problem.mistake
        reviewed = read_reviewed(store, self.rules.name)
        reviewed.add(
            [Mistake(mistake.view, mistake.move, mistake.better, mistake.cost, mistake.solved + 1)]
        )
        write_reviewed(store, self.rules.name, reviewed)


def practise(tab: Tab, rules: Rules, met: list[str]) -> Reply:
    """Open the mistake most worth practising that is not among those `met` in this round."""

    def choose(text: str) -> Problem | None:
        mistakes = Reviewed(text).mistakes
        waiting = [mistake for mistake in mistakes if mistake.view not in met]
        return Problem(rules, waiting[0]) if waiting else None

    problem = tab.profile.store.load(REVIEWED + rules.name, choose, message("stored.the-reviewed"))
    if problem is None:
        raise WinnableError(message("practice.done" if met else "practice.none", title=rules.title))
    return Practice(tab, problem, met).open()
