"""Which attempt a page opens with, and the way back from a link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.attempt import GUIDE, REAL_KEY
from winnable.app.kept_games import earlier_attempt, kept_game
from winnable.app.links import parse_link, query
from winnable.app.replies import reply_with_game
from winnable.engine.errors import NotationError, WinnableError
from winnable.engine.view import UNSEEN_NAME
from winnable.games.registry import GAME_NAMES, rules_of
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.attempt import Attempt
    from winnable.app.profile import Profile
    from winnable.app.tab import Tab
    from winnable.protocol.replies import Reply
    from winnable.protocol.requests import Arrival, Link


class NotLoadedError(Exception):
    """The page is to open with a game that it has yet to download. The argument names it."""


def first_attempt(profile: Profile, arrival: Arrival) -> Attempt:
    """Return what the link asks for, else the attempt that this tab had, else the last game."""
    link, key = arrival["link"], arrival["key"]
    try:
        if _is_given(link) and not _is_view(link):
            return _follow(profile, link, key)
    except WinnableError as error:
        notice = message("link.refused", cause=error.message)
        # The page comes back here if it has to download another game.
        if notice not in profile.store.notices:
            profile.store.notices.append(notice)
    own = profile.saved.summary(key) if key else None
    if own is not None:
        _require(profile, own.game)
        attempt = profile.saved.load(key)
        if attempt is not None:
            return attempt
    _require(profile, profile.settings["game"])
    return profile.latest(profile.settings["game"], arriving=True)


def first_reply(tab: Tab, arrival: Arrival) -> Reply:
    """Show the first attempt, offering any game that a link has taken off the table."""
    link, key = arrival["link"], arrival["key"]
    if _is_view(link) or (key.startswith(REAL_KEY) and not _is_given(link)):
        # The page has waited for this part of its code (web/shell/python.ts).
        from winnable.app.side.real_table import arrive

        try:
            return arrive(tab, link, key)
        except WinnableError as error:
            if _is_view(link):
                tab.profile.store.notices.append(message("link.refused", cause=error.message))
    reply = reply_with_game(tab)
    linked = link["deal"] is not None and tab.attempt.link
    if linked and key != tab.attempt.key:
        reply["offer"] = earlier_attempt(tab)
        others = [save for save in tab.other_saves() if save.kept and save.started]
        if others and not reply["offer"]:
            reply["offer"] = {"game": kept_game(others[0]), "earlier": False}
    return reply


def _require(profile: Profile, game: str) -> None:
    if game.lower() in GAME_NAMES and not profile.dealer.has(game.lower()):
        raise NotLoadedError(game.lower())


def _is_given(link: Link) -> bool:
    return any(value is not None for value in link.values())


def _is_view(link: Link) -> bool:
    return link["game"] is not None and UNSEEN_NAME in (link["deal"] or "")


def _follow(profile: Profile, link: Link, key: str) -> Attempt:
    if link["game"] is None:
        raise NotationError(message("link.no-game"))
    _require(profile, link["game"])
    rules = rules_of(link["game"])
    if link["deal"] is None and link["moves"] is None:
        return profile.latest(rules.name, arriving=True)
    record = parse_link(rules, link["deal"] or "", link["moves"] or "")
    own = profile.saved.summary(key) if key else None
    attempt = profile.saved.load(key) if own and own.link == query(record) else None
    return attempt or profile.attempt_at(record, GUIDE if link["origin"] == GUIDE else "")
