"""Requests that look back on play, or link to it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app import daily, links
from winnable.app.attempt import GUIDE
from winnable.app.replies import save_and_reply
from winnable.app.reviewed import read_reviewed
from winnable.app.statistics import summary
from winnable.engine.record import parse_source
from winnable.games.registry import rules_of

if TYPE_CHECKING:
    from winnable.app.tab import Tab
    from winnable.engine.session import Session
    from winnable.protocol.replies import Reply
    from winnable.protocol.requests import MarkIfDaily, RecordsRequest

# Many static hosts refuse an address much longer than this.
_LONGEST_SHARED = 7_000


def serve(tab: Tab, request: RecordsRequest) -> Reply:
    """Answer a request."""
    results, session = tab.profile.results, tab.session
    if request["do"] == "statistics":
        rules = rules_of(request["game"])
        return {"statistics": summary(results, read_reviewed(tab.profile.store, rules.name), rules)}
    if request["do"] == "calendar":
        return {"calendar": daily.calendar(results, tab.rules.name, request["today"])}
    if request["do"] == "mark_if_daily":
        return _mark_if_daily(tab, request)
    if request["do"] == "share":
        deal = links.query(session.record.with_moves(()))
        return {"queries": {"deal": deal, "position": _position_query(session)}}


def _position_query(session: Session) -> str:
    """Write the query that opens the present position, with its history if that fits."""
    whole = links.query(session.record)
    if len(whole) <= _LONGEST_SHARED:
        return whole
    return links.query(parse_source(session.rules, session.position.line()))


def _mark_if_daily(tab: Tab, request: MarkIfDaily) -> Reply:
    """Make a deal that came by link or paste a daily deal, if it is one."""
    attempt = tab.attempt
    deal = attempt.session.record.deal
    if (
        tab.side
        or not deal
        or attempt.part_played
        or attempt.origin == GUIDE
        or attempt.session.won
    ):
        return {}
    day = daily.day_of(deal, request["schedule"], request["today"], request["named"])
    if not day:
        return {}
    attempt.daily = day
    return save_and_reply(tab, [])
