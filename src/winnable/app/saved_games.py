"""The saved games. Each attempt has a key of its own, so no tab, link or import erases another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app import saves
from winnable.app.attempt import GUIDE
from winnable.app.saves import SaveSummary
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.attempt import Attempt
    from winnable.app.store import Store

SAVE = "save."
LAST = "last."
LEFT = "left"
# How many positions from a guide, and how many keys of attempts that were left, are remembered.
_MOST_TRIED = 20
_MOST_LEFT = 100
_WHAT = message("stored.a-save")


class SavedGames:
    """Holds the attempts in the menu, the last one of each game, and a few tried from a guide."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def save(self, attempt: Attempt) -> None:
        """Save an attempt as the last one played of its game, unless it is only from a guide."""
        self._store.write(SAVE + attempt.key, saves.dump(attempt))
        if attempt.origin != GUIDE:
            self._store.write(LAST + attempt.session.rules.name, attempt.key)

    def save_clock(self, attempt: Attempt) -> None:
        """Save an attempt that only time has changed, unless another tab has since taken it on."""
        saved = self.summary(attempt.key)
        if saved is None or saved.milliseconds > attempt.session.milliseconds:
            return
        if (saved.count, saved.paused, saved.assisted) == attempt.stage:
            self._store.write(SAVE + attempt.key, saves.dump(attempt))

    def summary(self, key: str) -> SaveSummary | None:
        """Return what an attempt's save says of itself, if it is there and can be read."""
        return self._store.load(SAVE + key, SaveSummary, _WHAT)

    def drop(self, key: str) -> None:
        """Forget an attempt that the player has left for good, and let other tabs know."""
        self._store.write(SAVE + key, "")
        self._store.write(LEFT, " ".join(self._store.read(LEFT).split()[-_MOST_LEFT:] + [key]))

    def was_dropped(self, key: str) -> bool:
        """Tell whether the player has lately left an attempt for good."""
        return key in self._store.read(LEFT).split()

    def load(self, key: str) -> Attempt | None:
        """Open an attempt, if it is there and can be read."""
        return self._store.load(SAVE + key, saves.load, _WHAT)

    def all_summaries(self) -> list[SaveSummary]:
        """List the saves of every game, newest attempt first."""
        found = [self._store.load(name, SaveSummary, _WHAT) for name in self._store.names(SAVE)]
        return [save for save in reversed(found) if save is not None]

    def summaries(self, game: str) -> list[SaveSummary]:
        """List a game's saves: the last played, and then the newest attempt first."""
        last = self._store.read(LAST + game)
        summaries = [save for save in self.all_summaries() if save.game == game]
        return [s for s in summaries if s.key == last] + [s for s in summaries if s.key != last]

    def latest(self, game: str, *, arriving: bool = False) -> Attempt | None:
        """Open the attempt to go on with: the last played, unless it is won and another waits.

        For a player who is `arriving`, a link that they only looked at gives way too.
        """

        def gives_way(save: SaveSummary) -> bool:
            return not save.kept and (save.started or (arriving and save.link != ""))

        summaries = [save for save in self.summaries(game) if save.origin != GUIDE]
        first = [save for save in summaries[:1] if not gives_way(save)]
        for save in first + [save for save in summaries if save.kept] + summaries:
            attempt = self.load(save.key)
            if attempt is not None:
                return attempt
        return None

    def tidy(self, current: Attempt) -> None:
        """Forget the other attempts at the same game that are untouched or over."""
        game = current.session.rules.name
        summaries = self.summaries(game)
        tried = [save.key for save in summaries if save.origin == GUIDE and save.under_way]
        spared = [current.key, self._store.read(LAST + game)] + tried[:_MOST_TRIED]
        for save in summaries:
            if not save.kept and save.key not in spared:
                self._store.write(SAVE + save.key, "")
