"""Follows one attempt, and decides what to say of the position on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.advice import on_line, on_rewind, plain_advice, verdict_text
from winnable.coach.history import History
from winnable.coach.stall import is_stalled
from winnable.engine.verdicts import UNKNOWN, UNWINNABLE, WINNABLE
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.coach.analysis import Analysis
    from winnable.coach.tasks import Task
    from winnable.engine.session import Session
    from winnable.engine.verdicts import Verdict
    from winnable.locales.message import Message
    from winnable.protocol.coach import Advice


def history_of(session: Session) -> History:
    """Return the moves that stand in a game."""
    return History(session.positions, session.moves)


class Adviser:
    """Holds the `advice` on show, and does the work that changes it."""

    def __init__(self, analysis: Analysis) -> None:
        self.advice = plain_advice()
        # For a screen reader, until it has been passed on.
        self.news: Message | None = None
        self._analysis = analysis
        # After Rewind the outlook stays on show.
        self._pinned = False
        # The player has waved away the outlook that a stall brought up.
        self._dismissed = False
        self._last_verdict = ""

    def say(self, advice: Advice) -> None:
        """Show advice, and tell a screen reader of it unless it is a bare outlook heard before."""
        self.advice = advice
        if advice["text"]:
            self.news = advice["text"]
        elif advice["outlook"] != self._last_verdict:
            self.news = verdict_text(advice["outlook"])
        self._last_verdict = advice["outlook"]

    def dismiss(self) -> None:
        """Put the advice away."""
        self.advice = plain_advice()
        self._pinned = False
        self._dismissed = True

    def follow(self, session: Session, *, always: bool) -> Task[None]:
        """Drop the last position's advice, and give the outlook if it is due unasked."""
        was_unwinnable = self.advice["outlook"] == UNWINNABLE
        self.advice = plain_advice()
        if session.won or session.paused:
            return
        stalled = is_stalled(session.positions)
        self._dismissed = self._dismissed and stalled
        if always or self._pinned:
            yield from self.outlook(session, quiet=True)
        elif stalled and not self._dismissed:
            yield from self.outlook(session, quiet=self._last_verdict != "")
        elif (
            was_unwinnable
            and self._analysis.recall(history_of(session), len(session.moves)) == UNWINNABLE
        ):
            yield from self.outlook(session, quiet=True)
        else:
            self._last_verdict = ""

    def outlook(self, session: Session, *, quiet: bool = False) -> Task[None]:
        """Say whether the game can still be won: in words too, unless `quiet`."""
        self.advice = plain_advice("thinking")
        history = history_of(session)
        verdict = yield from self._analysis.decide(history, history.end)
        advice = self._on_verdict(history, verdict)
        if quiet:
            advice["text"] = None
        elif verdict == WINNABLE:
            advice["offer"] = "show"
        self.say(advice)

    def hint(self, session: Session) -> Task[None]:
        """Point out the next move of a short win."""
        history = history_of(session)
        line = yield from self.line(history)
        if line:
            self.say(on_line(history, line))

    def line(self, history: History) -> Task[list[str]]:
        """Return a short win from the end of a history, or say why there is none."""
        self.advice = plain_advice("thinking")
        line = yield from self._analysis.plan(history, history.end)
        if not line:
            verdict = self._analysis.known.verdict(history, history.end)
            self.say(self._on_verdict(history, verdict))
        return line

    def rewind(self, session: Session) -> Task[None]:
        """Undo a lost game back to its last position that is proved winnable."""
        self.advice = plain_advice("thinking", message("coach.rewinding"))
        history = history_of(session)
        verdict = yield from self._analysis.decide(history, history.end)
        high = 0
        if verdict == UNWINNABLE:
            low, high = yield from self._analysis.turning_point(history)
        if not high:
            self.say(self._on_verdict(history, verdict))
            return
        session.undo_to(max(low, 0))
        self._pinned = True
        self.say(on_rewind(history, low, high))

    def _on_verdict(self, history: History, verdict: Verdict) -> Advice:
        if verdict == UNKNOWN and self._analysis.solver_failed:
            return plain_advice(verdict, message("coach.solver-failed"))
        if verdict == UNWINNABLE and self._analysis.recall(history, 0) == UNWINNABLE:
            return plain_advice(verdict, message("coach.never-winnable"))
        advice = plain_advice(verdict, verdict_text(verdict))
        advice["offer"] = "rewind" if verdict == UNWINNABLE else ""
        return advice
