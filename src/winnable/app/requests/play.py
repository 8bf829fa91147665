"""Requests that play the game on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.requests import changed
from winnable.app.speech import describe_moves, describe_undo
from winnable.app.state import counters
from winnable.app.view import table_view
from winnable.engine import gestures
from winnable.engine.cards import parse_card, spoken
from winnable.engine.errors import IllegalMoveError

if TYPE_CHECKING:
    from winnable.app.requests import Reply
    from winnable.app.tab import Sitting


def move(sitting: Sitting, move: str) -> Reply:
    """Make a player's move, and any that auto-play adds."""
    session = sitting.session
    first = len(session.moves)
    session.play(move)
    while sitting.settings["autoPlay"] and (following := gestures.auto_move(session)):
        session.play(following, automatic=True)
    return changed(sitting, describe_moves(session, first))


def tap(sitting: Sitting, card: str) -> Reply:
    """Move a card to wherever a tap sends it."""
    tapped = parse_card(card)
    chosen = gestures.tap(sitting.session.position, tapped)
    if chosen is None:
        raise IllegalMoveError(spoken(tapped) + " has nowhere to go")
    return move(sitting, chosen)


def undo(sitting: Sitting) -> Reply:
    """Step back one move, with any that it set off."""
    session = sitting.session
    moves = session.moves[:]
    session.undo()
    return changed(sitting, describe_undo(session.position, moves[len(session.moves) :]))


def redo(sitting: Sitting) -> Reply:
    """Make the last undone move again."""
    session = sitting.session
    first = len(session.moves)
    session.redo()
    return changed(sitting, describe_moves(session, first))


def finish(sitting: Sitting) -> Reply:
    """Auto-finish. The win is made and saved at once; `frames` are only for show."""
    session = sitting.session
    line = session.rules.finish_line(session.position)
    if not line:
        raise IllegalMoveError("auto-finish would not win from here")
    for step in line:
        session.play(step)
    reply = changed(sitting)
    reply["frames"] = [table_view(step, live=False) for step in session.positions[-len(line) :]]
    return reply


def pause(sitting: Sitting, paused: bool) -> Reply:
    """Pause or resume."""
    if sitting.session.won:
        raise IllegalMoveError("the game is won")
    sitting.session.paused = paused
    return changed(sitting, "Paused." if paused else "Resumed.")


def tick(sitting: Sitting, keep: bool) -> Reply:
    """Read the counters, saving the clock if asked to `keep` it."""
    if keep and sitting.session.clock_runs:
        sitting.shelf.keep_clock(sitting.attempt)
    return {"counters": counters(sitting.session)}
