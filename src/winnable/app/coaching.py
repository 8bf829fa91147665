"""The coach of one attempt: takes the player's wishes and the solver's answers, in any order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.links import query
from winnable.app.undone_lines import Detours
from winnable.coach.advice import Advice, on_standing, verdict_text
from winnable.coach.adviser import Adviser, trail_of
from winnable.coach.analysis import Inquiry
from winnable.coach.history import Trail, shared_length
from winnable.coach.known_positions import LOST
from winnable.coach.review import Review
from winnable.coach.tasks import ADVICE, REVIEW, STANDING, Errands
from winnable.coach.timeline import Showing
from winnable.engine.errors import IllegalMoveError

if TYPE_CHECKING:
    from winnable.app.tab import Sitting
    from winnable.coach.tasks import Work
    from winnable.coach.timeline import Timeline


class Coach:
    """Call `catch_up` before anything else, so that nothing is said of a position gone by."""

    def __init__(self, sitting: Sitting) -> None:
        self.attempt = sitting.attempt
        self.session = sitting.session
        record = self.session.record.with_moves(())
        certified = bool(sitting.dealer.level(self.session.rules.name, record.deal))
        self.inquiry = Inquiry(record, certified=certified)
        self.adviser = Adviser(self.inquiry)
        # Handed on from the last attempt's coach, so that no job's number is ever used twice.
        self.errands: Errands = sitting.coach.errands if hasattr(sitting, "coach") else Errands()
        self.errands.drop(ADVICE, REVIEW, STANDING)
        # The last is on show. Closing a win that is shown from a review returns to the review.
        self.timelines: list[Timeline] = []
        self._sitting = sitting
        self._detours = Detours(sitting.store, self.attempt)
        self._moment: tuple[object, ...] = ()
        self._source = query(record)
        if not certified:
            self.errands.begin(STANDING, self._check_deal())

    @property
    def standing(self) -> str:
        """The verdict on a deal outside the catalog, once there is one."""
        return self._sitting.verdicts.get(self._source, "")

    def catch_up(self) -> None:
        """Take in whatever the player has done, cancelling the work that it makes stale."""
        sitting = self._sitting
        if self.attempt is not sitting.attempt:
            # Another tab has played on.
            self.attempt, self.session, self._moment = sitting.attempt, sitting.session, ()
        if self._moment != self._now():
            self._note_moment()
            self._follow()

    def ask(self, wish: str) -> None:
        """Begin on a `hint`, the `outlook`, a `rewind`, a `review`, or to `show` a win."""
        session = self.session
        if session.paused:
            raise IllegalMoveError("the game is paused")
        if wish == "review":
            self._review()
        elif wish == "show" and self.timelines:
            self.errands.begin(ADVICE, self._show_from(self.timelines[-1]))
        elif session.won:
            raise IllegalMoveError("the game is won")
        else:
            self.timelines = []
            self.errands.drop(REVIEW)
            self.errands.begin(ADVICE, self._work_for(wish))
        self._sitting.note_help()

    def dismiss(self) -> None:
        """Close the timeline on show, or else put the advice away."""
        self.errands.drop(ADVICE)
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
        self.errands.drop(ADVICE)
        timeline = self.timelines[-1]
        timeline.go(to)
        for_game = isinstance(self.timelines[0], Showing)
        if playing and for_game and timeline.at == len(timeline.stops) - 1:
            self.take_over()

    def take_over(self) -> None:
        """Bring the game to the timeline's position, by undoing and by making its moves."""
        if not self.timelines:
            return
        session = self.session
        trail, index = self.timelines[-1].stop
        fork = shared_length(session.moves, trail.moves[:index])
        if len(session.moves) > fork:
            session.undo_to(fork)
        for move in trail.moves[fork:index]:
            session.play(move)
            self.attempt.shown = session.won
        self._note_moment()
        self._follow()

    def _now(self) -> tuple[object, ...]:
        return self.session.count, self.session.paused, self._sitting.settings["outlook"]

    def _note_moment(self) -> None:
        self._moment = self._now()
        self._detours.watch(self.session)

    def _follow(self) -> None:
        self.timelines = []
        self.errands.drop(REVIEW)
        always = bool(self._sitting.settings["outlook"])
        if always and self.attempt.under_way and not self.attempt.assisted:
            self._sitting.note_help()
        self.errands.begin(ADVICE, self.adviser.follow(self.session, always=always))

    def _work_for(self, wish: str) -> Work[None]:
        adviser, session = self.adviser, self.session
        if wish == "hint":
            yield from adviser.hint(session)
        elif wish == "outlook":
            yield from adviser.outlook(session)
        elif wish == "rewind":
            yield from adviser.rewind(session)
            self._note_moment()
        else:
            trail = trail_of(session)
            line = yield from adviser.line(trail)
            if line:
                yield from self._show(trail, trail.end, line)

    def _review(self) -> None:
        review = Review(trail_of(self.session), self.session.count)
        self.timelines = [review]
        self.adviser.advice = Advice()
        self.errands.drop(ADVICE)
        self.errands.begin(REVIEW, review.analyse(self.inquiry, self._detours.lines()))

    def _show_from(self, timeline: Timeline) -> Work[None]:
        trail, index = timeline.stop
        timeline.go(timeline.at)
        timeline.remark = "Looking for a win from here…"
        line = yield from self.inquiry.plan(trail, index)
        if line:
            yield from self._show(trail, index, line)
            timeline.remark = ""
        else:
            verdict = self.inquiry.known.verdict(trail, index)
            timeline.remark = self.adviser.news = verdict_text(verdict)

    def _show(self, trail: Trail, index: int, line: list[str]) -> Work[None]:
        win = yield from trail.branch(index, line)
        self.adviser.advice = Advice()
        self.timelines.append(Showing(win, index))

    def _check_deal(self) -> Work[None]:
        verdict = yield from self.inquiry.decide(Trail([self.inquiry.start], []), 0)
        self._sitting.verdicts[self._source] = "unwinnable" if verdict == LOST else verdict
        # The heading says as much to someone who is busy with something else.
        busy = self.session.started or self.timelines or self.adviser.advice.outlook
        if not (busy or self.session.moves):
            self.adviser.say(on_standing(verdict))
