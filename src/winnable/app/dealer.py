"""Chooses new games from the catalog, repeating none until the player has seen them all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.deal_list import DealList
from winnable.games.levels import LEVELS
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Callable

    from winnable.app.store import Store
    from winnable.games.levels import Level

MIX = "mix"
SEEN = "seen."
# In an index, a deal number that the catalog does not hold.
ABSENT = "."


def seen_deals(store: Store, game: str) -> DealList:
    """Return the deals of a game that the player has been dealt."""
    return DealList(store, SEEN + game, message("stored.the-seen"))


class Dealer:
    """Deals from a game's index: for every number from 1, its level's digit or a dot."""

    def __init__(self, store: Store, levels_of: Callable[[str], str]) -> None:
        self._store = store
        self._levels_of = levels_of
        # Bytes, because indexing a string is linear on MicroPython.
        self._indexes: dict[str, bytes] = {}

    def level(self, game: str, deal: int | None) -> Level | None:
        """Return a deal's level, if the catalog holds it."""
        index = self._index(game)
        if deal is None or deal > len(index) or index[deal - 1] == ord(ABSENT):
            return None
        return LEVELS[index[deal - 1] - ord("0")]

    def choose(self, game: str, level: str, random: int) -> int:
        """Return a deal of this level that the player has not seen, searching from a random one."""
        listed = seen_deals(self._store, game)
        seen = set(listed.numbers())
        size = len(self._index(game))
        wanted = LEVELS if level == MIX else (level,)
        repeats = []
        for step in range(size):
            deal = (random + step) % size + 1
            if self.level(game, deal) in wanted:
                if str(deal) not in seen:
                    return deal
                repeats.append(deal)
        # The player has seen every deal of the level, so its round begins again.
        listed.replace(seen - {str(deal) for deal in repeats})
        return repeats[0]

    def mark_seen(self, game: str, deal: int | None) -> None:
        """Note that the player has been dealt this deal."""
        if deal is not None and self.level(game, deal):
            seen_deals(self._store, game).add(deal)

    def _index(self, game: str) -> bytes:
        if game not in self._indexes:
            self._indexes[game] = self._levels_of(game).encode()
        return self._indexes[game]
