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
# In an index: a deal of each level, one that the fair player wins, and one not in the catalog.
MARKS = "0123"
FAIR_MARKS = "abcd"
ABSENT = "."


def seen_deals(store: Store, game: str) -> DealList:
    """Return the deals of a game that the player has been dealt."""
    return DealList(store, SEEN + game, message("stored.the-seen"))


class Dealer:
    """Deals from a game's index: for every number from 1, its mark."""

    def __init__(self, store: Store, levels_of: Callable[[str], str]) -> None:
        self._store = store
        self._levels_of = levels_of
        # Bytes, because indexing a string is linear on MicroPython.
        self._indexes: dict[str, bytes] = {}

    def has(self, game: str) -> bool:
        """Tell whether a game has been downloaded. Its rules come with its index."""
        return game in self._indexes or bool(self._levels_of(game))

    def level(self, game: str, deal: int | None) -> Level | None:
        """Return a deal's level, if the catalog holds it."""
        found = (MARKS + FAIR_MARKS).find(self._mark(game, deal))
        return None if found < 0 else LEVELS[found % len(LEVELS)]

    def is_fair(self, game: str, deal: int | None) -> bool:
        """Tell whether the catalog has the fair player's win of a deal."""
        return self._mark(game, deal) in FAIR_MARKS

    def choose(self, game: str, level: str, random: int, *, fair: bool) -> int:
        """Return a deal of this level that the player has not seen, searching from a random one.

        It is a `fair` one if that is asked for, and the level has any.
        """
        listed = seen_deals(self._store, game)
        seen = set(listed.numbers())
        index = self._index(game)
        wanted = [
            ord(marks[at])
            for marks in ((FAIR_MARKS,) if fair else (FAIR_MARKS, MARKS))
            for at, each in enumerate(LEVELS)
            if level in (each, MIX)
        ]
        repeats = []
        for step in range(len(index)):
            deal = (random + step) % len(index) + 1
            if index[deal - 1] in wanted:
                if str(deal) not in seen:
                    return deal
                repeats.append(deal)
        if fair and not repeats:
            return self.choose(game, level, random, fair=False)
        # The player has seen every such deal, so their round begins again.
        listed.replace(seen - {str(deal) for deal in repeats})
        return repeats[0]

    def mark_seen(self, game: str, deal: int | None) -> None:
        """Note that the player has been dealt this deal."""
        if deal is not None and self.level(game, deal):
            seen_deals(self._store, game).add(deal)

    def _mark(self, game: str, deal: int | None) -> str:
        index = self._index(game)
        return ABSENT if deal is None or deal > len(index) else chr(index[deal - 1])

    def _index(self, game: str) -> bytes:
        if game not in self._indexes:
            self._indexes[game] = self._levels_of(game).encode()
        return self._indexes[game]
