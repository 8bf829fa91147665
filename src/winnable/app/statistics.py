"""What the page shows of a game's results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.outcome import brief
from winnable.percent import percent

if TYPE_CHECKING:
    from winnable.app.results import Results

RECENT = 30


def summary(results: Results, game: str) -> dict[str, object]:
    """Sum up one game's results."""
    totals = results.totals(game)
    return {
        "played": totals.played,
        "won": totals.won,
        "rate": percent(totals.won / totals.played) if totals.played else "",
        "assisted": totals.assisted,
        "streak": totals.streak,
        "longestStreak": totals.longest_streak,
        "best": totals.records(),
        "recent": [brief(line) for line in results.latest(game, RECENT)],
    }
