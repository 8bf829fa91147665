"""Positions to step through, apart from the game itself: a review, or a win being shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.wording import advise, mark
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.coach.history import History
    from winnable.locales.message import Message
    from winnable.protocol.coach import Findings, Marks, TimelineKind


class Timeline:
    """A row of stops, each a position of a history, and the one that the player is `at`."""

    kind: TimelineKind

    def __init__(self, history: History, first: int) -> None:
        self.stops = [(history, index) for index in range(first, history.end + 1)]
        self.at = 0
        # Takes the place of the caption until the player moves on.
        self.remark: Message | None = None
        # What going on would cost the player.
        self.warning: Message | None = None

    @property
    def stop(self) -> tuple[History, int]:
        """The history and the index of the position on show."""
        return self.stops[self.at]

    def go(self, to: int) -> None:
        """Move to a stop, or to the nearest end."""
        self.at = max(0, min(to, len(self.stops) - 1))
        self.remark = None

    def summary(self) -> Message | None:
        """Return the words beside the title."""
        raise NotImplementedError

    def caption(self) -> Message | None:
        """Return the words for the present stop."""
        raise NotImplementedError

    def marks(self) -> Marks:
        """Return the moves to point out at the present stop."""
        raise NotImplementedError

    def findings(self) -> Findings | None:
        """Return what has been found of the moves, if they are being judged."""
        return None


class ShownWin(Timeline):
    """The solver's win, from the position at `first`. Each stop explains the move to come."""

    kind = "solution"

    def summary(self) -> Message | None:
        history, index = self.stop
        left = history.end - index
        return message("coach.moves-to-win", count=left) if left else None

    def caption(self) -> Message:
        history, index = self.stop
        if index == history.end:
            return message("coach.all-home")
        return advise(history.positions[index], history.unseen(index), history.moves[index:])

    def marks(self) -> Marks:
        history, index = self.stop
        if index == history.end:
            return {"mark": None, "blunder": None}
        return {"mark": mark(history.positions[index], history.moves[index]), "blunder": None}
