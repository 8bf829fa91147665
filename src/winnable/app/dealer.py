"""Chooses new games from the catalog, repeating none until the player has seen them all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.deal_list import DealList

if TYPE_CHECKING:
    from winnable.app.store import Store

LEVELS = ("easy", "medium", "hard", "expert")
MIX = "mix"
SEEN = "seen."
# In an index, a deal number that the catalog does not hold.
ABSENT = "."


def seen_deals(store: Store, game: str) -> DealList:
    """Return the deals of a game that the player has been dealt."""
    return DealList(store, SEEN + game, "The list of deals you have seen")


class Dealer:
    """Deals from an index of each game: for every number from 1, its level's digit or a dot."""

    def __init__(self, store: Store, indexes: dict[str, str]) -> None:
        self._store = store
        # Bytes, because indexing a string is linear on MicroPython.
        self._indexes = {game: index.encode() for game, index in indexes.items()}

    def level(self, game: str, deal: int | None) -> str:
        """Return a deal's level, or nothing if the catalog does not hold it."""
        index = self._indexes[game]
        if deal is None or deal > len(index) or index[deal - 1] == ord(ABSENT):
            return ""
        return LEVELS[index[deal - 1] - ord("0")]

    def choose(self, game: str, level: str, luck: int) -> int:
        """Return a deal of this level that the player has not seen, starting the search by luck."""
        listed = seen_deals(self._store, game)
        seen = set(listed.numbers())
        size = len(self._indexes[game])
        wanted = LEVELS if level == MIX else (level,)
        repeats = []
        for step in range(size):
            deal = (luck + step) % size + 1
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
