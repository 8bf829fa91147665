"""What the page shows of a game's results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.outcome import brief
from winnable.locales.message import message
from winnable.percent import percent

if TYPE_CHECKING:
    from winnable.app.results import Results
    from winnable.app.reviewed import Reviewed
    from winnable.engine.rules import Rules
    from winnable.locales.message import Message
    from winnable.protocol.replies import Statistics

RECENT = 30
_MOST_COMPARED = 10


def summary(results: Results, reviewed: Reviewed, rules: Rules) -> Statistics:
    """Sum up one game's results."""
    costs = [reviewed.costs[key] for key in sorted(reviewed.costs)]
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
        "costs": costs[-RECENT:],
        "trend": _trend(costs),
        "practice": len(reviewed.mistakes),
    }


def _trend(costs: list[int]) -> Message:
    """Set the cost of mistakes in the latest reviewed games beside as many before them."""
    count = min(len(costs) // 2, _MOST_COMPARED)
    if not count:
        return message("trend.one", count=costs[0]) if costs else message("trend.none")
    now, before = (
        (2 * sum(part) + count) // (2 * count)
        for part in (costs[-count:], costs[-2 * count : -count])
    )
    return message("trend.change", count=count, now=now, before=before)
