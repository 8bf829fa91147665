"""A win, set beside the game's records."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.attempt import GUIDE

if TYPE_CHECKING:
    from winnable.app.attempt import Attempt
    from winnable.app.results import Results
    from winnable.protocol.replies import Caveat, Measure, Victory


def victory(attempt: Attempt, results: Results) -> Victory:
    """Say which records a won attempt has beaten, or why it sets none."""
    session = attempt.session
    best = results.totals(session.rules.name, without=attempt).records()
    caveat = _caveat(attempt)
    beaten: list[Measure] = []
    measures: tuple[tuple[Measure, int | None, int], ...] = (
        ("score", session.score, 1),
        ("seconds", session.seconds, -1),
        ("moves", session.count, -1),
    )
    for name, value, better in measures:
        old = best[name]
        if value is not None and not caveat and (old is None or better * value > better * old):
            best[name] = value
            beaten.append(name)
    return {"bonus": session.bonus, "caveat": caveat, "best": best, "beaten": beaten}


def _caveat(attempt: Attempt) -> Caveat | None:
    if attempt.shown:
        return "shown"
    if attempt.origin == GUIDE:
        return "guide"
    if attempt.part_played:
        return "part-played"
    return "assisted" if attempt.assisted else None
