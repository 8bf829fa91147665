"""What the page shows of a game's results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.outcome import brief
from winnable.percent import percent

if TYPE_CHECKING:
    from winnable.app.results import Results
    from winnable.engine.rules import Rules
    from winnable.protocol.replies import Statistics

RECENT = 30


def summary(results: Results, rules: Rules) -> Statistics:
    """Sum up one game's results."""
    totals = results.totals(rules.name)
    return {
        "scored": rules.scored,
        "played": totals.played,
        "won": totals.won,
        "rate": percent(totals.won / totals.played) if totals.played else "",
        "assisted": totals.assisted,
        "streak": totals.streak,
        "longestStreak": totals.longest_streak,
        "best": totals.records(),
        "recent": [brief(line) for line in results.latest(rules.name, RECENT)],
    }
