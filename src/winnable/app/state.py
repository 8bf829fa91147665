"""What the page shows around the table (see web/shell/protocol.ts)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.links import query
from winnable.app.view import table_view
from winnable.engine.saves import GUIDE

if TYPE_CHECKING:
    from winnable.app.tab import Sitting
    from winnable.engine.session import Session


def counters(session: Session) -> dict[str, object]:
    """Return the score, clock and count of moves."""
    return {
        "score": session.score,
        "seconds": session.seconds,
        "moves": session.count,
        "untilTick": 1000 - session.milliseconds % 1000 if session.clock_runs else None,
    }


def page_state(sitting: Sitting) -> dict[str, object]:
    """Return all that the page shows of the current attempt."""
    attempt = sitting.attempt
    session = attempt.session
    rules = session.rules
    record = session.record.with_moves(())
    level = sitting.dealer.level(rules.name, record.deal)
    won = session.won
    playing = not (won or session.paused)
    return {
        "key": attempt.key,
        "game": rules.name,
        "title": rules.title,
        "deal": str(record.deal or ""),
        "daily": attempt.daily,
        "link": attempt.link,
        "level": level,
        "standing": "certified" if level else sitting.verdicts.get(query(record), "unchecked"),
        "status": "playing" if playing else "won" if won else "paused",
        "underWay": attempt.under_way,
        "begun": session.started,
        "counts": attempt.counts,
        "assisted": attempt.assisted,
        "canUndo": session.can_undo,
        "canRedo": session.can_redo,
        "canFinish": playing and rules.can_finish(session.position),
        "counters": counters(session),
        "table": table_view(session.position, live=playing),
        "settings": sitting.settings,
        "victory": _victory(sitting) if won else None,
    }


def _victory(sitting: Sitting) -> dict[str, object]:
    attempt = sitting.attempt
    session = attempt.session
    before = sitting.results.totals(session.rules.name, without=attempt).records()
    facts = (
        ("shown", attempt.shown),
        ("guide", attempt.origin == GUIDE),
        ("part-played", attempt.part_played),
        ("assisted", attempt.assisted),
    )
    caveats = [name for name, holds in facts if holds]
    best = dict(before)
    beaten = []
    marks = (
        ("score", session.score, 1),
        ("seconds", session.seconds, -1),
        ("moves", session.count, -1),
    )
    for name, mark, better in marks:
        old = before[name]
        if mark is not None and not caveats and (old is None or better * mark > better * old):
            best[name] = mark
            beaten.append(name)
    return {
        "bonus": session.bonus,
        "caveat": caveats[0] if caveats else "",
        "best": best,
        "beaten": beaten,
    }
