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
        return _tap(tab, parse_card(request["card"]))
    if request["do"] == "pause":
        return _pause(tab, paused=request["paused"])
    if request["do"] == "tick":
        return _tick(tab, save=request["save"])
    return _COMMANDS[request["do"]](tab)


def _move(tab: Tab, move: str) -> Reply:
    """Make a player's move, and any that auto-play adds."""
    session = tab.session
    first = len(session.moves)
    session.play(move)
    while tab.profile.settings["autoPlay"] and (following := gestures.auto_move(session)):
        session.play(following, automatic=True)
    return save_and_reply(tab, describe_moves(session, first))


def _tap(tab: Tab, card: int) -> Reply:
    session = tab.session
    move = tab.tap(session.position, card)
    home = (
        tab.tap(session.position, card, double=True) if tab.profile.settings["tapColumn"] else move
    )
    reply = _move(tab, move)
    # Auto-play may have taken the card on home.
    waits = home != move and home in session.rules.home_moves(session.position)
    tab.passed_over = (session.position, home) if waits else None
    return reply


def _double(tab: Tab) -> Reply:
    """A double click means home and is one move, so it replaces what its first click did."""
    if not tab.passed_over or tab.passed_over[0] is not tab.session.position:
        return {}
    tab.session.retract()
    return _move(tab, tab.passed_over[1])


def _send_home(tab: Tab) -> Reply:
    """Send home all that is safe, as one step. Unlike auto-play, it spares no card taken down."""
    session = tab.session
    first = len(session.moves)
    while moves := gestures.safe_moves(session.position):
        session.play(moves[0], automatic=len(session.moves) > first)
    if len(session.moves) == first:
        raise IllegalMoveError(message("move.none-safe"))
    if session.won:
        return _fly_home(tab, first)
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
    session = tab.session
    line = session.rules.finish_line(session.position)
    if not line or withholds_finish(tab):
        raise IllegalMoveError(message("move.no-finish"))
    for step in line:
        session.play(step)
    return _fly_home(tab, len(session.moves) - len(line))


def _fly_home(tab: Tab, first: int) -> Reply:
    """Save a win at once. The `frames`, of the moves from the one at `first`, are only for show."""
    reply = save_and_reply(tab, [])
    reply["frames"] = [table_view(step, live=False) for step in tab.session.positions[first + 1 :]]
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


_COMMANDS = {
    "undo": _undo,
    "redo": _redo,
    "finish": _finish,
    "sync": _sync,
    "home": _send_home,
    "double": _double,
}
