"""The coach of one attempt: takes the player's requests and the solver's answers, in any order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.links import query
from winnable.app.undone_lines import UndoneLines
from winnable.coach.advice import on_deal, plain_advice, verdict_text
from winnable.coach.adviser import Adviser, history_of
from winnable.coach.analysis import Analysis
from winnable.coach.history import History, shared_length
from winnable.coach.review import Review
from winnable.coach.tasks import ADVICE, DEAL_CHECK, REVIEW
from winnable.coach.timeline import ShownWin
from winnable.engine.errors import IllegalMoveError
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.tab import Tab
    from winnable.coach.tasks import Task, Tasks
    from winnable.coach.timeline import Timeline
    from winnable.engine.verdicts import Verdict
    from winnable.protocol.coach import Help


class Coach:
    """Call `catch_up` before anything else, so that nothing is said of a position gone by."""

    def __init__(self, tab: Tab, tasks: Tasks) -> None:
        self.attempt = tab.attempt
        self.session = tab.session
        record = self.session.record.with_moves(())
        certified = bool(tab.profile.dealer.level(self.session.rules.name, record.deal))
        self.analysis = Analysis(record, certified=certified)
        self.adviser = Adviser(self.analysis)
        self._tasks = tasks
        self._tasks.drop(ADVICE, REVIEW, DEAL_CHECK)
        # The last is on show. Closing a win that is shown from a review returns to the review.
        self.timelines: list[Timeline] = []
        self._tab = tab
        self._undone = UndoneLines(tab.profile.store, self.attempt)
        self._last_seen: tuple[object, ...] = ()
        self._source = query(record)
        if not certified:
            self._tasks.begin(DEAL_CHECK, self._check_deal())

    @property
    def deal_verdict(self) -> Verdict | None:
        """The verdict on a deal outside the catalog, once there is one."""
        return self._tab.verdicts.get(self._source)

    def catch_up(self) -> None:
        """Take in whatever the player has done, cancelling the work that it makes stale."""
        tab = self._tab
        if self.attempt is not tab.attempt:
            # Another tab has played on.
            self.attempt, self.session, self._last_seen = tab.attempt, tab.session, ()
        if self._last_seen != self._now():
            self._note_game()
            self._follow()

    def ask(self, help: Help) -> None:
        """Begin on a `hint`, the `outlook`, a `rewind`, a `review`, or to `show` a win."""
        session = self.session
        if session.paused:
            raise IllegalMoveError(message("move.paused"))
        if help == "review":
            self._review()
        elif help == "show" and self.timelines:
            self._tasks.begin(ADVICE, self._show_from(self.timelines[-1]))
        elif session.won:
            raise IllegalMoveError(message("move.won"))
        else:
            self.timelines = []
            self._tasks.drop(REVIEW)
            self._tasks.begin(ADVICE, self._task_for(help))
        self._tab.note_help()

    def dismiss(self) -> None:
        """Close the timeline on show, or else put the advice away."""
        self._tasks.drop(ADVICE)
        if self.timelines:
            self.timelines.pop()
        else:
            self.adviser.dismiss()
        if not self.timelines:
            self._follow()

    def go(self, to: int, *, playing: bool) -> None:
        """Move along the timeline. `playing` a win to its end finishes the game that it is for."""
        if not self.timelines:
            return
        self._tasks.drop(ADVICE)
        timeline = self.timelines[-1]
        timeline.go(to)
        for_game = isinstance(self.timelines[0], ShownWin)
        if playing and for_game and timeline.at == len(timeline.stops) - 1:
            self.take_over()

    def take_over(self) -> None:
        """Bring the game to the timeline's position, by undoing and by making its moves."""
        if not self.timelines:
            return
        session = self.session
        history, index = self.timelines[-1].stop
        fork = shared_length(session.moves, history.moves[:index])
        if len(session.moves) > fork:
            session.undo_to(fork)
        for move in history.moves[fork:index]:
            session.play(move)
            self.attempt.shown = session.won
        self._note_game()
        self._follow()

    def _now(self) -> tuple[object, ...]:
        return self.session.count, self.session.paused, self._tab.profile.settings["outlook"]

    def _note_game(self) -> None:
        self._last_seen = self._now()
        self._undone.watch(self.session)

    def _follow(self) -> None:
        self.timelines = []
        self._tasks.drop(REVIEW)
        always = self._tab.profile.settings["outlook"]
        if always and self.attempt.under_way and not self.attempt.assisted:
            self._tab.note_help()
        self._tasks.begin(ADVICE, self.adviser.follow(self.session, always=always))

    def _task_for(self, help: Help) -> Task[None]:
        adviser, session = self.adviser, self.session
        if help == "hint":
            yield from adviser.hint(session)
        elif help == "outlook":
            yield from adviser.outlook(session)
        elif help == "rewind":
            yield from adviser.rewind(session)
            self._note_game()
        else:
            history = history_of(session)
            line = yield from adviser.line(history)
            if line:
                yield from self._show(history, history.end, line)

    def _review(self) -> None:
        review = Review(history_of(self.session), self.session.count)
        self.timelines = [review]
        self.adviser.advice = plain_advice()
        self._tasks.drop(ADVICE)
        self._tasks.begin(REVIEW, review.analyse(self.analysis, self._undone.lines()))

    def _show_from(self, timeline: Timeline) -> Task[None]:
        history, index = timeline.stop
        timeline.go(timeline.at)
        timeline.remark = message("coach.searching")
        line = yield from self.analysis.plan(history, index)
        if line:
            yield from self._show(history, index, line)
            timeline.remark = None
        else:
            verdict = self.analysis.known.verdict(history, index)
            timeline.remark = self.adviser.news = verdict_text(verdict)

    def _show(self, history: History, index: int, line: list[str]) -> Task[None]:
        win = yield from history.branch(index, line)
        self.adviser.advice = plain_advice()
        self.timelines.append(ShownWin(win, index))

    def _check_deal(self) -> Task[None]:
        verdict = yield from self.analysis.decide(History([self.analysis.start], []), 0)
        self._tab.verdicts[self._source] = verdict
        # The heading says as much to someone who is busy with something else.
        busy = self.session.started or self.timelines or self.adviser.advice["outlook"]
        if not (busy or self.session.moves):
            self.adviser.say(on_deal(verdict))
