"""The coach of one attempt: takes the player's requests and the solver's answers, in any order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.links import query
from winnable.app.reviewed import Mistake, read_reviewed, write_reviewed
from winnable.app.state import withholds_verdict
from winnable.app.undone_lines import UndoneLines
from winnable.coach.advice import on_deal, plain_advice, verdict_text
from winnable.coach.adviser import Adviser
from winnable.coach.analysis import Analysis
from winnable.coach.fair_player import FairPlayer
from winnable.coach.findings import MOST_NAMED
from winnable.coach.hints import Hints
from winnable.coach.history import History, shared_length
from winnable.coach.review import Review, move_tag
from winnable.coach.tasks import ADVICE, DEAL_CHECK, REVIEW
from winnable.coach.timeline import ShownWin
from winnable.coach.wording import points
from winnable.engine.errors import IllegalMoveError
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.tab import Tab
    from winnable.coach.tasks import Task, Tasks
    from winnable.coach.timeline import Timeline
    from winnable.engine.verdicts import Verdict
    from winnable.protocol.coach import Help

# A shorter game with no mistake says nothing of how the player is doing.
_FEWEST_CHARTED = 10


class Coach:
    """Call `catch_up` before anything else, so that nothing is said of a position gone by."""

    def __init__(self, tab: Tab, tasks: Tasks) -> None:
        self.attempt = tab.attempt
        self.session = tab.session
        record = self.session.record.with_moves(())
        certified = bool(tab.profile.dealer.level(self.session.rules.name, record.deal))
        self.analysis = Analysis(record, certified=certified)
        self.player = FairPlayer(self.session.rules)
        resumed = self.attempt.assisted and self.session.started
        hints = Hints(self.analysis, self.player, resumed=resumed)
        self.adviser = Adviser(self.analysis, hints)
        self._tasks = tasks
        self._tasks.drop(ADVICE, REVIEW, DEAL_CHECK)
        # The last is on show. Closing a win that is shown from a review returns to the review.
        self.timelines: list[Timeline] = []
        self._tab = tab
        self._undone = UndoneLines(tab.profile.store, self.attempt)
        self._last_seen: tuple[object, ...] = ()
        self._source = query(record)
        self._unchecked = not certified

    @property
    def deal_verdict(self) -> Verdict | None:
        """The verdict on a deal outside the catalog, once there is one."""
        return None if withholds_verdict(self._tab) else self._tab.verdicts.get(self._source)

    @property
    def can_show(self) -> bool:
        """Whether the settings allow a win to be shown from the timeline."""
        return not self.adviser.is_blind(self.timelines[0].stops[-1][0])

    def catch_up(self) -> None:
        """Take in whatever the player has done, cancelling the work that it makes stale."""
        tab = self._tab
        if self.attempt is not tab.attempt:
            # Another tab has played on.
            self.attempt, self.session, self._last_seen = tab.attempt, tab.session, ()
        if self._last_seen != self._now():
            self.adviser.peeks = not tab.profile.settings["neverPeek"]
            self._note_game()
            self._follow()
        if self._unchecked and not withholds_verdict(tab):
            self._unchecked = False
            self._tasks.begin(DEAL_CHECK, self._check_deal())

    def note_hint(self) -> None:
        """Let a tap make the move of the hint on show, and keep a review from blaming a peek."""
        advice, position = self.adviser.advice, self.session.position
        self._tab.hint = (position, advice["hint"])
        if advice["peeked"]:
            self.attempt.given.add(move_tag(position, advice["hint"]))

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
            self.close_timelines()
            self._tasks.begin(ADVICE, self._task_for(help))
        self._tab.note_help()

    def dismiss(self) -> None:
        """Close the timeline on show, or else put the advice away."""
        self._tasks.drop(ADVICE)
        if len(self.timelines) > 1:
            self.timelines.pop()
            return
        if not self.timelines:
            self.adviser.dismiss()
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
        timeline = self.timelines[-1]
        history, index = timeline.stop
        first_shown = timeline.stops[0][1] if isinstance(timeline, ShownWin) else index
        fork = shared_length(session.moves, history.moves[:index])
        if len(session.moves) > fork:
            session.undo_to(fork)
        for at in range(fork, index):
            session.play(history.moves[at])
            if at >= first_shown:
                self.attempt.shown = True
                self.attempt.given.add(move_tag(history.positions[at], history.moves[at]))
        self._note_game()
        self._follow()

    def _now(self) -> tuple[object, ...]:
        settings = self._tab.profile.settings
        # A double click can replace a move without counting one.
        game = (self.session.count, self.session.position, self.session.paused)
        return game, settings["outlook"], settings["neverPeek"]

    def _note_game(self) -> None:
        self._last_seen = self._now()
        self._undone.watch(self.session)

    def _follow(self) -> None:
        self.close_timelines()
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
            history = adviser.history(session)
            line = yield from adviser.line(history)
            if line:
                yield from self._show(history, history.end, line)

    def _review(self) -> None:
        count = self.session.count if self.attempt.won else 0
        review = Review(self.adviser.history(self.session), self.attempt.given, count)
        self.timelines = [review]
        self.adviser.advice = plain_advice()
        self._tasks.drop(ADVICE)
        self._tasks.begin(REVIEW, self._analyse(review))

    def _analyse(self, review: Review) -> Task[None]:
        lines, peeks = self._undone.lines(), self.can_show
        is_whole = yield from review.analyse(self.player, self.analysis, lines, peeks=peeks)
        self.adviser.news = [review.findings()["text"]]
        says_enough = len(self.session.moves) >= _FEWEST_CHARTED or bool(review.mistakes())
        is_own = not (self.attempt.shown or self.attempt.part_played)
        self._keep_for_practice(review, is_whole=is_whole and says_enough and is_own)

    def _keep_for_practice(self, review: Review, *, is_whole: bool) -> None:
        """Store the costliest mistakes so far, and the cost of them all once all are known."""
        store, game = self._tab.profile.store, self.session.rules.name
        mistakes = [
            Mistake(
                judged.history.view(index).line(),
                judged.history.moves[index],
                " ".join(judged.better[index]),
                points(judged.costs[index]),
            )
            for judged, index in review.mistakes()
        ]
        if mistakes or is_whole:
            reviewed = read_reviewed(store, game)
            reviewed.add([mistake for mistake in mistakes if mistake.better][:MOST_NAMED])
            if is_whole:
                reviewed.costs[self.attempt.key] = sum([mistake.cost for mistake in mistakes])
            write_reviewed(store, game, reviewed)

    def close_timelines(self) -> None:
        """Put every timeline away, keeping what a review has found so far."""
        if self.timelines and isinstance(self.timelines[0], Review):
            self._keep_for_practice(self.timelines[0], is_whole=False)
        self.timelines = []
        self._tasks.drop(REVIEW)

    def _show_from(self, timeline: Timeline) -> Task[None]:
        history, index = timeline.stop
        timeline.go(timeline.at)
        if not self.can_show:
            timeline.remark = message("coach.would-peek")
            return
        timeline.remark = message("coach.searching")
        line = yield from self.analysis.plan(history, index)
        if line:
            yield from self._show(history, index, line)
            timeline.remark = None
        else:
            verdict = self.analysis.known.verdict(history, index)
            timeline.remark = verdict_text(verdict)
            self.adviser.news = [timeline.remark]

    def _show(self, history: History, index: int, line: list[str]) -> Task[None]:
        win = yield from history.branch(index, line)
        self.adviser.advice = plain_advice()
        shown = ShownWin(win, index)
        if not self.session.won:
            shown.warning = message("coach.gives-up.taken" if self.timelines else "coach.gives-up")
            self.adviser.news = [shown.warning]
        self.timelines.append(shown)

    def _check_deal(self) -> Task[None]:
        verdict = yield from self.analysis.decide(History([self.analysis.start], []), 0)
        self._tab.verdicts[self._source] = verdict
        # The heading says as much to someone who is busy with something else.
        busy = self.session.started or self.timelines or self.adviser.advice["outlook"]
        if not (busy or self.session.moves or withholds_verdict(self._tab)):
            self.adviser.say(on_deal(verdict))
