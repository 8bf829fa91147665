"""Requests that change which game is on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.links import deal_query, parse_link, query
from winnable.app.settings import change_setting, read_settings
from winnable.app.speech import describe_table
from winnable.app.state import counters, page_state
from winnable.engine.errors import NotationError, WinnableError
from winnable.engine.saves import GUIDE
from winnable.games.registry import rules_of

if TYPE_CHECKING:
    from winnable.app.requests import Reply
    from winnable.app.saved_games import Spine
    from winnable.app.tab import Sitting


def seated(sitting: Sitting) -> Reply:
    """Reply with the attempt that has just been put on the table."""
    session = sitting.session
    said = f"{session.rules.title}. {describe_table(session.position)}"
    return {"state": page_state(sitting), "said": said}


def arrive(sitting: Sitting, link: dict[str, str], key: str) -> Reply:
    """Open the page: what its link asks for, else this tab's attempt `key`, else the last game."""
    sitting.note_saved_help()
    try:
        if link:
            _follow(sitting, link, key)
    except WinnableError as error:
        sitting.store.notices.append(f"This link does not open: {error}.")
    if not hasattr(sitting, "attempt") and not (key and sitting.resume(key)):
        sitting.choose_game(str(sitting.settings["game"]), arriving=True)
    reply = seated(sitting)
    if "deal" in link and sitting.attempt.link and key != sitting.attempt.key:
        others = [_brief(spine) for spine in _others(sitting) if spine.kept and spine.started]
        reply["offer"] = earlier_attempt(sitting) or (others[0] if others else None)
    return reply


def earlier_attempt(sitting: Sitting) -> dict[str, object] | None:
    """Describe an attempt that is under way from the position that has just been opened."""
    for spine in _others(sitting):
        opened = spine.link or deal_query(spine.game, spine.deal)
        if spine.under_way and opened == sitting.attempt.link:
            return dict(_brief(spine), earlier=True)
    return None


def _others(sitting: Sitting) -> list[Spine]:
    spines = sitting.shelf.spines(sitting.session.rules.name)
    return [spine for spine in spines if spine.key != sitting.attempt.key]


def _brief(spine: Spine) -> dict[str, object]:
    return {
        "key": spine.key,
        "deal": spine.deal if spine.deal.isdigit() else "",
        "daily": spine.daily,
        "moves": spine.count,
        "counts": spine.started and not spine.part_played,
    }


def _follow(sitting: Sitting, link: dict[str, str], key: str) -> None:
    if "game" not in link:
        raise NotationError("it names no game")
    rules = rules_of(link["game"])
    if "deal" not in link and "moves" not in link:
        sitting.choose_game(rules.name, arriving=True)
        return
    record = parse_link(rules, link.get("deal", ""), link.get("moves", ""))
    # Only a reload knows its attempt's key.
    own = sitting.shelf.take(key) if key else None
    if own is not None and own.link == query(record):
        sitting.seat(own)
    else:
        sitting.open_record(record, GUIDE if link.get("from") == GUIDE else "")


def new(sitting: Sitting) -> Reply:
    """Deal a new game."""
    sitting.new_game()
    return seated(sitting)


def restart(sitting: Sitting) -> Reply:
    """Lay the same cards out as they were opened."""
    sitting.restart()
    return seated(sitting)


def game(sitting: Sitting, game: str) -> Reply:
    """Change to another game, keeping this one."""
    sitting.shelf.keep_clock(sitting.attempt)
    sitting.choose_game(rules_of(game).name)
    return seated(sitting)


def resume(sitting: Sitting, key: str) -> Reply:
    """Change to a saved attempt, keeping this one."""
    sitting.shelf.keep_clock(sitting.attempt)
    if not sitting.resume(key):
        raise WinnableError("That game is no longer saved.")
    return seated(sitting)


def daily(sitting: Sitting, day: int, schedule: list[int]) -> Reply:
    """Change to a day's deal, keeping this attempt."""
    sitting.shelf.keep_clock(sitting.attempt)
    sitting.open_daily(day, schedule)
    return seated(sitting)


def shelved(sitting: Sitting) -> Reply:
    """List the other attempts at this game that are kept."""
    return {"shelved": [_brief(spine) for spine in _others(sitting) if spine.kept]}


def remove(sitting: Sitting, key: str) -> Reply:
    """Give up a kept attempt."""
    if key != sitting.attempt.key:
        sitting.remove(key)
    return shelved(sitting)


def sync(sitting: Sitting) -> Reply:
    """Catch up with another tab that has changed the settings, or played or left this attempt."""
    before = (sitting.settings, sitting.attempt)
    sitting.settings = read_settings(sitting.store)
    sitting.catch_up()
    if (sitting.settings, sitting.attempt) == before:
        # A whole new state would end a drag.
        return {"counters": counters(sitting.session)}
    return {"state": page_state(sitting)}


def setting(sitting: Sitting, name: str, value: object) -> Reply:
    """Change a setting."""
    sitting.settings = change_setting(sitting.store, name, value)
    return {"state": page_state(sitting)}
