"""Reads entries, and names the line of any fault."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import NotationError, WinnableError
from winnable.formats.entry import LAYOUT
from winnable.formats.lines import LineError
from winnable.formats.microsoft import names_microsoft
from winnable.games.registry import GAMES, family_of, rules_of
from winnable.locales.message import any_of, message

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import TypeVar

    from winnable.engine.rules import Rules
    from winnable.formats.entry import Entry, Origin
    from winnable.formats.views import Reading

    Found = TypeVar("Found")

NO_DEAL = message("notation.no-deal")


def read_entry(rules: Rules, entry: Entry) -> Reading:
    """Read one entry, or say why not and which game it suits. Only a view's moves are played."""
    try:
        return _read(rules, entry)
    except NotationError as error:
        names_game = entry.game or names_microsoft(entry.text)
        games = [] if names_game else other_games(rules, entry)
        if not games:
            raise
        titles = any_of([game.title for game in games])
        fault = message("format.other-game", title=titles, chosen=rules.title)
        if isinstance(error, LineError):
            fault = message("format.with-advice", cause=fault, advice=error.message)
            raise LineError(error.number, fault) from None
        # What is wrong with it in a wholly different game would only confuse.
        if family_of(games[0]) is family_of(rules):
            fault = message("format.with-advice", cause=fault, advice=error.message)
        raise NotationError(fault) from None


def _read(rules: Rules, entry: Entry) -> Reading:
    if entry.game and entry.game != rules.name:
        named = rules_of(entry.game).title
        raise NotationError(message("format.named-game", named=named, title=rules.title))
    if not callable(entry.reader):
        raise NotationError(entry.reader)
    return entry.reader(rules, entry.rows)


def other_games(rules: Rules, entry: Entry) -> list[Rules]:
    """List the games but this one that can read a layout, a position line, a link or `ms:N`."""
    if not (entry.kind == LAYOUT or entry.game or "/" in entry.text or names_microsoft(entry.text)):
        return []
    games = []
    for game in GAMES:
        try:
            if game != rules:
                _read(game, entry)
                games.append(game)
        except WinnableError:
            pass
    return games


def read_each(
    entries: Iterable[Entry], origin: Origin, read: Callable[[Entry], Found]
) -> Iterator[Found]:
    """Yield `read` of each entry, and raise at the first fault, naming its line."""
    for entry in entries:
        try:
            found = read(entry)
        except WinnableError as error:
            raise origin.locate(entry, error) from None
        yield found


def only_one(deals: Iterable[Found]) -> Found:
    """Return the one deal there is, and refuse none or several."""
    found = None
    for deal in deals:
        if found is not None:
            raise NotationError(message("format.several-deals"))
        found = deal
    if found is None:
        raise NotationError(NO_DEAL)
    return found
