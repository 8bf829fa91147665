"""What the page shows of the attempt on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.links import query
from winnable.app.victory import victory
from winnable.app.view import table_view
from winnable.engine.view import unseen_at_start, view_of
from winnable.games.registry import family_of

if TYPE_CHECKING:
    from winnable.app.tab import Tab
    from winnable.engine.session import Session
    from winnable.protocol.replies import Counters, State


def counters(session: Session) -> Counters:
    """Return the score, clock and count of moves."""
    return {
        "score": session.score,
        "seconds": session.seconds,
        "moves": session.count,
        "untilTick": 1000 - session.milliseconds % 1000 if session.clock_runs else None,
    }


def withholds_verdict(tab: Tab) -> bool:
    """Tell whether a verdict on the deal would take a look that the player has ruled out."""
    return tab.profile.settings["neverPeek"] and bool(unseen_at_start(tab.session.positions[0]))


def withholds_finish(tab: Tab) -> bool:
    """Tell whether auto-finish must wait for the player to see every card."""
    session = tab.session
    waits = tab.profile.settings["neverPeek"] or not session.rules.finishes_unseen
    return waits and bool(view_of(session.positions).unseen)


def page_state(tab: Tab) -> State:
    """Return all that the page shows of what is on the table."""
    if tab.side:
        return tab.side.state()
    attempt = tab.attempt
    session = attempt.session
    rules = session.rules
    record = session.record.with_moves(())
    level = tab.profile.dealer.level(rules.name, record.deal)
    introduction = family_of(rules).introduction
    won = session.won
    playing = not (won or session.paused)
    verdict = tab.verdicts.get(query(record))
    return {
        "mode": "game",
        "key": attempt.key,
        "game": rules.name,
        "title": rules.title,
        "deal": str(record.deal or ""),
        "daily": attempt.daily,
        "link": attempt.link,
        "level": level,
        "dealVerdict": "certified"
        if level
        else "withheld"
        if withholds_verdict(tab)
        else verdict or "unchecked",
        "fair": bool(record.start.buried) and tab.profile.dealer.is_fair(rules.name, record.deal),
        "status": "playing" if playing else "won" if won else "paused",
        "underWay": attempt.under_way,
        "begun": session.started,
        "counts": attempt.counts,
        "assisted": attempt.assisted,
        "canUndo": session.can_undo,
        "canRedo": session.can_redo,
        "canFinish": playing and rules.can_finish(session.position) and not withholds_finish(tab),
        "introduce": bool(introduction and not tab.profile.settings.get(introduction.setting)),
        "counters": counters(session),
        "table": table_view(session.position, live=playing),
        "settings": tab.profile.settings,
        "victory": victory(attempt, tab.profile.results) if won else None,
    }
