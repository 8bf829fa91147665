"""The saves of games on a real table."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from winnable.app.side.real_game import RealGame
from winnable.app.stored_json import SaveError, field, game_of, versioned
from winnable.engine.errors import WinnableError
from winnable.engine.told_game import blank_deal
from winnable.engine.view import hides_cards
from winnable.formats.views import parse_view
from winnable.games.registry import rules_of
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.store import Store
    from winnable.engine.rules import Rules

VERSION = 1
REAL = "real."
_WHAT = message("stored.a-save")


class RealSave:
    """What a save says of itself. `start` is a view's line, or nothing for a new deal."""

    def __init__(self, text: str) -> None:
        data = versioned(text, VERSION)
        self.key = field(data, "key", str)
        self.start = field(data, "start", str)
        self.entries = field(data, "entries", str).split()
        self.undone = field(data, "undone", str).split()
        self.automatic = {at for at in field(data, "automatic", list, []) if type(at) is int}
        self.moves = field(data, "moves", int)
        self.won = field(data, "won", bool)
        game = game_of(data)
        try:
            self.rules: Rules = rules_of(game)
        except WinnableError as error:
            raise SaveError(error.message) from None

    def replay(self) -> RealGame:
        """Return the game, or raise `SaveError`."""
        try:
            if not hides_cards(self.rules):
                raise SaveError(message("real.nothing-hidden", title=self.rules.title))
            game = RealGame(
                parse_view(self.rules, self.start) if self.start else blank_deal(self.rules)
            )
            for entry in self.entries + self.undone:
                game.enter(entry)
        except WinnableError as error:
            raise SaveError(error.message) from None
        for _ in self.undone:
            game.undo()
        game.automatic = self.automatic
        return game


def start_of(game: RealGame) -> str:
    """Write where a game began, as a save does."""
    return "" if len(game.start.unseen) == 52 else game.start.line()


def dump(key: str, game: RealGame) -> str:
    """Write a game as text."""
    return json.dumps(
        {
            "version": VERSION,
            "key": key,
            "game": game.start.rules.name,
            "start": start_of(game),
            "entries": " ".join(game.entries),
            "undone": " ".join(reversed(game.undone)),
            "automatic": sorted(game.automatic),
            # For listing saves without replaying them.
            "moves": game.moves,
            "won": game.view.position.won,
        }
    )


def load(store: Store, key: str) -> RealGame | None:
    """Open a game, if it is there and can be read."""
    return store.load(REAL + key, lambda text: RealSave(text).replay(), _WHAT)


def summary(store: Store, key: str) -> RealSave | None:
    """Return what a save says of itself, if it is there and can be read."""
    return store.load(REAL + key, RealSave, _WHAT)


def summaries(store: Store) -> list[RealSave]:
    """List the saves, the newest first."""
    found = [summary(store, name[len(REAL) :]) for name in store.names(REAL)]
    return [save for save in reversed(found) if save is not None]
