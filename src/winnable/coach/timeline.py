"""Positions to step through, apart from the game itself: a review, or a win being shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.speech import counted
from winnable.app.view import table_view
from winnable.coach.wording import advise, aloud, mark

if TYPE_CHECKING:
    from winnable.coach.history import Trail


class Timeline:
    """A row of stops, each a position on a trail, and the one that the player is `at`."""

    def __init__(self, trail: Trail, first: int) -> None:
        self.stops = [(trail, index) for index in range(first, trail.end + 1)]
        self.at = 0
        # Takes the place of the caption until the player moves on.
        self.remark = ""

    @property
    def stop(self) -> tuple[Trail, int]:
        """The trail and the index of the position on show."""
        return self.stops[self.at]

    def go(self, to: int) -> None:
        """Move to a stop, or to the nearest end."""
        self.at = max(0, min(to, len(self.stops) - 1))
        self.remark = ""

    def view(self) -> dict[str, object]:
        """Describe the timeline and its present stop (see web/coach/protocol.ts)."""
        trail, index = self.stop
        view: dict[str, object] = {
            "at": self.at,
            "last": len(self.stops) - 1,
            "table": table_view(trail.positions[index], live=False),
            "mistakes": [],
            "mark": None,
            "blunder": None,
        }
        view.update(self.details())
        view["text"] = self.remark or view["text"]
        view["spoken"] = aloud(str(view["text"]))
        return view

    def details(self) -> dict[str, object]:
        """Return the `kind`, `summary` and `text`, and whatever else this kind of timeline has."""
        raise NotImplementedError


class Showing(Timeline):
    """The solver's win, from the position at `first`. Each stop explains the move to come."""

    def details(self) -> dict[str, object]:
        trail, index = self.stop
        left = trail.moves[index:]
        details: dict[str, object] = {
            "kind": "showing",
            "summary": "",
            "text": "All cards are home.",
        }
        if left:
            details["summary"] = counted(len(left), "move") + " to the win"
            details["text"] = advise(trail.positions[: index + 1], left)
            details["mark"] = mark(trail.positions[index], left[0])
        return details
