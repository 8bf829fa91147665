"""Requests that look back on play, or carry it elsewhere."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app import daily, links
from winnable.app.backup import Import
from winnable.app.requests import changed
from winnable.app.settings import read_settings
from winnable.app.state import page_state
from winnable.app.statistics import summary
from winnable.engine.saves import GUIDE
from winnable.games.registry import rules_of

if TYPE_CHECKING:
    from winnable.app.requests import Reply
    from winnable.app.tab import Sitting


def statistics(sitting: Sitting, game: str) -> Reply:
    """Sum up a game's results."""
    return {"statistics": dict(summary(sitting.results, game), scored=rules_of(game).scored)}


def calendar(sitting: Sitting, today: int) -> Reply:
    """List the present game's daily deals that are won."""
    return {"calendar": daily.calendar(sitting.results, sitting.session.rules.name, today)}


def spot_daily(sitting: Sitting, schedule: list[int], today: int, named: int) -> Reply:
    """Make a deal that came by link or paste a daily deal, if it is one."""
    attempt = sitting.attempt
    deal = attempt.session.record.deal
    if not deal or attempt.part_played or attempt.origin == GUIDE or attempt.session.won:
        return {}
    day = daily.day_of(deal, schedule, today, named)
    if not day:
        return {}
    attempt.daily = day
    return changed(sitting)


def share(sitting: Sitting) -> Reply:
    """Write the queries that open this deal and this position."""
    session = sitting.session
    deal = links.query(session.record.with_moves(()))
    return {"queries": {"deal": deal, "position": links.position_query(session)}}


def import_part(sitting: Sitting, part: object, first: bool, last: bool) -> Reply:
    """Read part of a backup. After the last, go on with its game if none is in progress here."""
    reading = Import(sitting.store) if first or sitting.importing is None else sitting.importing
    sitting.importing = None
    reading.read(part)
    if not last:
        sitting.importing = reading
        return {}
    sitting.store.notices.append(reading.finish())
    sitting.note_saved_help()
    sitting.drop_ended()
    sitting.settings = read_settings(sitting.store)
    brought = reading.in_progress(str(sitting.settings["game"]))
    sitting.catch_up("in the imported file")
    sitting.seat(brought[0] if brought and not sitting.attempt.kept else sitting.attempt)
    return {"state": page_state(sitting)}
