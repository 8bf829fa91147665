"""Requests that open or leave a game on a real table, or practice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.replies import reply_with_game
from winnable.app.side import real_saves, real_table
from winnable.app.side.practice import practise
from winnable.engine.errors import IllegalMoveError
from winnable.games.registry import rules_of
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.tab import Tab
    from winnable.protocol.replies import Reply
    from winnable.protocol.requests import SideRequest


def serve(tab: Tab, request: SideRequest) -> Reply:
    """Answer a request."""
    if request["do"] == "real":
        return real_table.new_game(tab, rules_of(request["game"]))
    if request["do"] == "practise":
        return practise(tab, rules_of(request["game"]), [])
    if request["do"] == "resume":
        return real_table.resume(tab, request["key"])
    if request["do"] == "remove":
        tab.profile.store.write(real_saves.REAL + request["key"], "")
        return _kept(tab)
    if request["do"] == "kept":
        return _kept(tab)
    if request["do"] == "name":
        raise IllegalMoveError(message("real.none-to-name"))
    if request["do"] == "leave":
        tab.side = None
        tab.catch_up(if_ended=message("page.ended-in-other-tab"))
        return reply_with_game(tab)


def _kept(tab: Tab) -> Reply:
    """List the games on a real table that are under way, but for the one in hand."""
    here = tab.side.key if tab.side else ""
    return {
        "realGames": [
            {"key": save.key, "title": save.rules.title, "moves": save.moves}
            for save in real_saves.summaries(tab.profile.store)
            if save.key != here and (save.start or save.entries) and not save.won
        ]
    }
