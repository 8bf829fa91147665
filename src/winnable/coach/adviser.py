"""Follows one attempt, and decides what to say of the position on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.advice import on_chance, on_hint, on_rewind, plain_advice, spoken, verdict_text
from winnable.coach.hints import Hint
from winnable.coach.history import History
from winnable.coach.stall import is_stalled
from winnable.engine.moves import DRAW
from winnable.engine.verdicts import UNKNOWN, UNWINNABLE, WINNABLE
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.coach.analysis import Analysis
    from winnable.coach.hints import Hints
    from winnable.coach.tasks import Task
    from winnable.engine.session import Session
    from winnable.engine.verdicts import Verdict
    from winnable.locales.message import Message
    from winnable.protocol.coach import Advice


class Adviser:
    """Holds the `advice` on show, and does the work that changes it."""

    def __init__(self, analysis: Analysis, hints: Hints) -> None:
        self.advice = plain_advice()
        # Whether it may look at cards that the player has not seen.
        self.peeks = True
        # For a screen reader, until it has been passed on.
        self.news: list[Message] = []
        self._analysis = analysis
        self._hints = hints
        self._history: History | None = None
        # The latest hint, and the moves that stood when it was given.
        self._hinted: tuple[Hint, list[str]] | None = None
        # After Rewind the outlook stays on show.
        self._pinned = False
        # The player has waved away the outlook that a stall brought up.
        self._dismissed = False
        self._last_verdict = ""

    def history(self, session: Session) -> History:
        """Return the moves that stand in the game."""
        self._history = History(session.positions, session.moves, self._history)
        return self._history

    def say(self, advice: Advice) -> None:
        """Show advice, and tell a screen reader of it unless it is a bare outlook heard before."""
        self.advice = advice
        self.news = spoken(advice)
        if not self.news and advice["outlook"] != self._last_verdict:
            self.news = [verdict_text(advice["outlook"])]
        self._last_verdict = advice["outlook"]

    def dismiss(self) -> None:
        """Put the advice away."""
        self.advice = plain_advice()
        self._pinned = False
        self._dismissed = True

    def follow(self, session: Session, *, always: bool) -> Task[None]:
        """Drop the last position's advice, and give the outlook if it is due unasked."""
        was_unwinnable = self.advice["outlook"] == UNWINNABLE
        taken, made = self._taken(session)
        self.advice = plain_advice()
        if session.won or session.paused:
            return
        if taken and taken.line[0] == DRAW and len(taken.line) > 1:
            yield from self._count_down(session, taken, made)
            return
        # The fair player's own first look through the stock is no stall.
        stalled = not taken and is_stalled(session.positions)
        self._dismissed = self._dismissed and stalled
        if always or self._pinned:
            yield from self.outlook(session, quiet=True)
        elif stalled and not self._dismissed:
            yield from self.outlook(session, quiet=self._last_verdict != "")
        elif (
            was_unwinnable
            and self._analysis.recall(self.history(session), len(session.moves)) == UNWINNABLE
        ):
            yield from self.outlook(session, quiet=True)
        else:
            self._last_verdict = ""

    def outlook(self, session: Session, *, quiet: bool = False) -> Task[None]:
        """Say whether the game can still be won: in words too, unless `quiet`."""
        self.advice = plain_advice("thinking")
        history = self.history(session)
        if self.is_blind(history):
            self.say(on_chance((yield from self._hints.plan(history))))
            return
        verdict = yield from self._analysis.decide(history, history.end)
        advice = self._on_verdict(history, verdict)
        if quiet:
            advice["text"] = None
        elif verdict == WINNABLE:
            advice["offer"] = "show"
        self.say(advice)

    def hint(self, session: Session) -> Task[None]:
        """Point out the next move, or say why there is none."""
        self.advice = plain_advice("thinking")
        history = self.history(session)
        if self.is_blind(history):
            plan = yield from self._hints.plan(history)
            if plan and plan.moves:
                self._give(history, Hint(plan.moves, plan.chance))
            else:
                self.say(on_chance(plan))
            return
        hint = yield from self._hints.winning(history)
        if hint:
            self._give(history, hint)
        else:
            self.say(self._on_verdict(history, self._analysis.known.verdict(history, history.end)))

    def line(self, history: History) -> Task[list[str]]:
        """Return a short win from the end of a history, or say why there is none."""
        if self._refuses(history):
            return []
        self.advice = plain_advice("thinking")
        line = yield from self._analysis.plan(history, history.end)
        if not line:
            verdict = self._analysis.known.verdict(history, history.end)
            self.say(self._on_verdict(history, verdict))
        return line

    def rewind(self, session: Session) -> Task[None]:
        """Undo a lost game back to its last position that is proved winnable."""
        history = self.history(session)
        if self._refuses(history):
            return
        self.advice = plain_advice("thinking", message("coach.rewinding"))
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

    def is_blind(self, history: History) -> bool:
        """Tell whether the solver would take a look, at a history's end, that is ruled out."""
        return not self.peeks and bool(history.unseen(history.end))

    def _refuses(self, history: History) -> bool:
        if self.is_blind(history):
            self.say(plain_advice(UNKNOWN, message("coach.would-peek")))
        return self.is_blind(history)

    def _give(self, history: History, hint: Hint) -> None:
        end = history.end
        outlook = UNKNOWN if self.is_blind(history) else self._analysis.recall(history, end)
        self._hinted = hint, history.moves
        self.say(on_hint(history.positions[end], history.unseen(end), hint, outlook))

    def _taken(self, session: Session) -> tuple[Hint | None, int]:
        """Return the hint on show if the player has just made its move, and the moves since."""
        if not (self._hinted and self.advice["hint"]):
            return None, 0
        hint, moves = self._hinted
        is_taken = session.moves[: len(moves) + 1] == moves + hint.line[:1]
        return hint if is_taken else None, len(session.moves) - len(moves)

    def _count_down(self, session: Session, hint: Hint, made: int) -> Task[None]:
        """Go on with a hint of draws, as far as the move that they are for."""
        history, left = self.history(session), hint.line[1:]
        unseen = history.unseen(history.end)
        # Auto-play has joined in, or the fair player's next move has still to be proved.
        if made > 1 or not hint.peeked:
            yield from self.hint(session)
            return
        self._give(history, Hint(left, hint.chance if unseen else None, peeked=True))
        if unseen and unseen != history.unseen(history.end - 1):
            plan = yield from self._hints.plan(history)
            self._give(history, Hint(left, plan.chance if plan else None, peeked=True))
            self.news = []

    def _on_verdict(self, history: History, verdict: Verdict) -> Advice:
        if verdict == UNKNOWN and self._analysis.solver_failed:
            return plain_advice(verdict, message("coach.solver-failed"))
        if verdict == UNWINNABLE and self._analysis.recall(history, 0) == UNWINNABLE:
            return plain_advice(verdict, message("coach.never-winnable"))
        advice = plain_advice(verdict, verdict_text(verdict))
        advice["offer"] = "rewind" if verdict == UNWINNABLE else ""
        return advice
