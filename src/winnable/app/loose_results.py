"""New results, which wait outside the archive until there are a few.

Each is stored under its attempt's key, so that a win counts once however often it is written and
two tabs cannot erase each other's.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app import outcome
from winnable.app.archive import Archive
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.store import Store

RESULT = "result."
MOST_LOOSE = 20
_WHAT = message("stored.a-result")


class LooseResults:
    """Reads storage afresh each time, since another tab may have added to it."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def write(self, key: str, text: str) -> None:
        """Store an attempt's result, as `outcome.dump` writes it."""
        self._store.write(RESULT + key, text)

    def read(self, key: str) -> str:
        """Return an attempt's result, or nothing."""
        found = self._load(RESULT + key)
        return found[1] if found else ""

    def of_game(self, game: str) -> list[str]:
        """List a game's results, oldest first."""
        return sorted(set(self.by_game()[0].get(game, [])))

    def by_game(self) -> tuple[dict[str, list[str]], list[str]]:
        """Return the results by game, and their names in storage."""
        by_game: dict[str, list[str]] = {}
        names = []
        for name in self._store.names(RESULT):
            found = self._load(name)
            if found is not None:
                by_game.setdefault(found[0], []).append(found[1])
                names.append(name)
        return by_game, names

    def archive(self) -> None:
        """Move them to the archive, if there are enough. Version 1 left all loose."""
        if len(self._store.names(RESULT)) < MOST_LOOSE:
            return
        by_game, names = self.by_game()
        changes = {}
        for game, lines in by_game.items():
            changes.update(Archive(self._store, game).adding(lines))
        self._store.write_all(changes, names)

    def _load(self, name: str) -> tuple[str, str] | None:
        key = name[len(RESULT) :]
        return self._store.load(name, lambda text: outcome.load(key, text), _WHAT)
