"""Requests that change which game is on the table, or a setting."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.kept_games import kept_game
from winnable.app.replies import reply_with_game
from winnable.app.state import page_state
from winnable.engine.errors import WinnableError
from winnable.games.registry import family_of, rules_of
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.tab import Tab
    from winnable.protocol.replies import Reply
    from winnable.protocol.requests import MenuRequest


def serve(tab: Tab, request: MenuRequest) -> Reply:
    """Answer a request."""
    if request["do"] == "new":
        tab.new_game()
        return reply_with_game(tab)
    if request["do"] == "restart":
        tab.restart()
        return reply_with_game(tab)
    if request["do"] == "game":
        return _switch(tab, rules_of(request["game"]).name)
    if request["do"] == "resume":
        return _resume(tab, request["key"])
    if request["do"] == "daily":
        return _daily(tab, request["day"], request["schedule"])
    if request["do"] == "kept":
        return _kept(tab)
    if request["do"] == "remove":
        return _remove(tab, request["key"])
    if request["do"] == "setting":
        tab.profile.change_setting(request["name"], request["value"])
        return {"state": page_state(tab)}
    if request["do"] == "introduced":
        return _introduced(tab)


def _switch(tab: Tab, game: str) -> Reply:
    tab.save_clock()
    tab.open(tab.profile.latest(game))
    return reply_with_game(tab)


def _resume(tab: Tab, key: str) -> Reply:
    tab.save_clock()
    attempt = tab.profile.saved.load(key)
    if attempt is None:
        raise WinnableError(message("page.no-longer-saved"))
    tab.open(attempt)
    return reply_with_game(tab)


def _daily(tab: Tab, day: int, schedule: list[int]) -> Reply:
    tab.save_clock()
    tab.open(tab.profile.daily_attempt(tab.rules, day, schedule))
    return reply_with_game(tab)


def _kept(tab: Tab) -> Reply:
    return {"kept": [kept_game(save) for save in tab.other_saves() if save.kept]}


def _remove(tab: Tab, key: str) -> Reply:
    attempt = None if key == tab.attempt.key else tab.profile.saved.load(key)
    if attempt is not None:
        tab.profile.give_up(attempt)
    return _kept(tab)


def _introduced(tab: Tab) -> Reply:
    introduction = family_of(tab.session.rules).introduction
    if introduction:
        tab.profile.change_setting(introduction.setting, True)
    return {"state": page_state(tab)}
