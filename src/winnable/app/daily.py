"""Daily deals. A day is a date, counted from 1970; a `schedule` lists a game's deals in turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.outcome import brief, daily_of

if TYPE_CHECKING:
    from winnable.app.results import Results
    from winnable.protocol.replies import Calendar

# A third of all deals are some day's, so a link that names no day is only taken for a recent one.
RECENT_DAYS = 60


def day_of(deal: int, schedule: list[int], today: int, named: int) -> int:
    """Return the day whose deal a link has opened, or 0. Its sender's date may be a day ahead."""
    for day in [named] + list(range(today - RECENT_DAYS, today + 2)):
        if 0 < day <= today + 1 and schedule[day % len(schedule)] == deal:
            return day
    return 0


def calendar(results: Results, game: str, today: int) -> Calendar:
    """Return the first win of each daily deal, and the run of days won up to today."""
    wins = {daily_of(line): line for line in reversed(results.daily_wins(game))}
    # A streak is alive until today's deal has been missed.
    day = today if today in wins else today - 1
    streak = 0
    while day - streak in wins:
        streak += 1
    return {"wins": {str(won): brief(line) for won, line in wins.items()}, "streak": streak}
