"""Follows one attempt, and decides what to say of the position on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.advice import (
    NEVER_WINNABLE,
    OUT_OF_ORDER,
    THINKING,
    Advice,
    on_line,
    on_rewind,
    verdict_text,
)
from winnable.coach.history import Trail
from winnable.coach.known_positions import LOST, UNKNOWN, WINNABLE
from winnable.coach.stall import is_stalled

if TYPE_CHECKING:
    from winnable.coach.analysis import Inquiry
    from winnable.coach.tasks import Work
    from winnable.engine.session import Session


def trail_of(session: Session) -> Trail:
    """Return the moves that stand in a game."""
    return Trail(session.positions, session.moves)


class Adviser:
    """Holds the `advice` on show, and does the work that changes it."""

    def __init__(self, inquiry: Inquiry) -> None:
        self.advice = Advice()
        # For a screen reader, until it has been passed on.
        self.news = ""
        self._inquiry = inquiry
        # After Rewind the outlook stays on show.
        self._pinned = False
        # The player has waved away the outlook that a stall brought up.
        self._hushed = False
        self._last_verdict = ""

    def say(self, advice: Advice) -> None:
        """Show advice, and tell a screen reader of it unless it is a bare outlook heard before."""
        self.advice = advice
        if advice.text:
            self.news = advice.text
        elif advice.outlook != self._last_verdict:
            self.news = verdict_text(advice.outlook)
        self._last_verdict = advice.outlook

    def dismiss(self) -> None:
        """Put the advice away."""
        self.advice = Advice()
        self._pinned = False
        self._hushed = True

    def follow(self, session: Session, *, always: bool) -> Work[None]:
        """Drop the last position's advice, and give the outlook if it is due unasked."""
        was_lost = self.advice.outlook == LOST
        self.advice = Advice()
        if session.won or session.paused:
            return
        stalled = is_stalled(session.positions)
        self._hushed = self._hushed and stalled
        if always or self._pinned:
            yield from self.outlook(session, quiet=True)
        elif stalled and not self._hushed:
            yield from self.outlook(session, quiet=self._last_verdict != "")
        elif was_lost and self._inquiry.recall(trail_of(session), len(session.moves)) == LOST:
            yield from self.outlook(session, quiet=True)
        else:
            self._last_verdict = ""

    def outlook(self, session: Session, *, quiet: bool = False) -> Work[None]:
        """Say whether the game can still be won: in words too, unless `quiet`."""
        self.advice = Advice(THINKING)
        trail = trail_of(session)
        verdict = yield from self._inquiry.decide(trail, trail.end)
        advice = self._on_verdict(trail, verdict)
        if quiet:
            advice.text = ""
        elif verdict == WINNABLE:
            advice.offer = "show"
        self.say(advice)

    def hint(self, session: Session) -> Work[None]:
        """Point out the next move of a short win."""
        trail = trail_of(session)
        line = yield from self.line(trail)
        if line:
            self.say(on_line(trail, line))

    def line(self, trail: Trail) -> Work[list[str]]:
        """Return a short win from the end of a trail, or say why there is none."""
        self.advice = Advice(THINKING)
        line = yield from self._inquiry.plan(trail, trail.end)
        if not line:
            verdict = self._inquiry.known.verdict(trail, trail.end)
            self.say(self._on_verdict(trail, verdict))
        return line

    def rewind(self, session: Session) -> Work[None]:
        """Undo a lost game back to its last position that is proved winnable."""
        self.advice = Advice(THINKING, "Looking for the move that lost the game…")
        trail = trail_of(session)
        verdict = yield from self._inquiry.decide(trail, trail.end)
        high = 0
        if verdict == LOST:
            low, high = yield from self._inquiry.turning_point(trail)
        if not high:
            self.say(self._on_verdict(trail, verdict))
            return
        session.undo_to(max(low, 0))
        self._pinned = True
        self.say(on_rewind(trail, low, high))

    def _on_verdict(self, trail: Trail, verdict: str) -> Advice:
        if verdict == UNKNOWN and self._inquiry.out_of_order:
            return Advice(verdict, OUT_OF_ORDER)
        if verdict == LOST and self._inquiry.recall(trail, 0) == LOST:
            return Advice(verdict, NEVER_WINNABLE)
        advice = Advice(verdict, verdict_text(verdict))
        advice.offer = "rewind" if verdict == LOST else ""
        return advice
