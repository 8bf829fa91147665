"""Requests that play the game on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.replies import save_and_reply
from winnable.app.settings import read_settings
from winnable.app.speech import describe_moves, describe_undo
from winnable.app.state import counters, page_state, withholds_finish
from winnable.app.view import table_view
from winnable.engine import gestures
from winnable.engine.cards import parse_card
from winnable.engine.errors import IllegalMoveError
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.tab import Tab
    from winnable.protocol.replies import Reply
    from winnable.protocol.requests import PlayRequest


def serve(tab: Tab, request: PlayRequest) -> Reply:
    """Answer a request."""
    if request["do"] == "move":
        return _move(tab, request["move"])
    if request["do"] == "tap":
        return _move(tab, tab.tap(tab.session.position, parse_card(request["card"])))
    if request["do"] == "undo":
        return _undo(tab)
    if request["do"] == "redo":
        return _redo(tab)
    if request["do"] == "finish":
        return _finish(tab)
    if request["do"] == "pause":
        return _pause(tab, paused=request["paused"])
    if request["do"] == "tick":
        return _tick(tab, save=request["save"])
    if request["do"] == "sync":
        return _sync(tab)


def _move(tab: Tab, move: str) -> Reply:
    """Make a player's move, and any that auto-play adds."""
    session = tab.session
    first = len(session.moves)
    session.play(move)
    while tab.profile.settings["autoPlay"] and (following := gestures.auto_move(session)):
        session.play(following, automatic=True)
    return save_and_reply(tab, describe_moves(session, first))


def _undo(tab: Tab) -> Reply:
    session = tab.session
    moves = session.moves[:]
    session.undo()
    return save_and_reply(tab, describe_undo(session.position, moves[len(session.moves) :]))


def _redo(tab: Tab) -> Reply:
    session = tab.session
    first = len(session.moves)
    session.redo()
    return save_and_reply(tab, describe_moves(session, first))


def _finish(tab: Tab) -> Reply:
    """Auto-finish. The win is made and saved at once; `frames` are only for show."""
    session = tab.session
    line = session.rules.finish_line(session.position)
    if not line or withholds_finish(tab):
        raise IllegalMoveError(message("move.no-finish"))
    for step in line:
        session.play(step)
    reply = save_and_reply(tab, [])
    reply["frames"] = [table_view(step, live=False) for step in session.positions[-len(line) :]]
    return reply


def _pause(tab: Tab, *, paused: bool) -> Reply:
    if tab.session.won:
        raise IllegalMoveError(message("move.won"))
    tab.session.paused = paused
    return save_and_reply(tab, [message("speech.paused" if paused else "speech.resumed")])


def _tick(tab: Tab, *, save: bool) -> Reply:
    if save and tab.session.clock_runs:
        tab.save_clock()
    return {"counters": counters(tab.session)}


def _sync(tab: Tab) -> Reply:
    """Catch up with another tab that has changed the settings, or played or left this attempt."""
    profile = tab.profile
    before = (profile.settings, tab.attempt)
    profile.settings = read_settings(profile.store)
    tab.catch_up(if_ended=message("page.ended-in-other-tab"))
    if (profile.settings, tab.attempt) == before:
        # A whole new state would end a drag.
        return {"counters": counters(tab.session)}
    return {"state": page_state(tab)}
