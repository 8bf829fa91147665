"""The saved games. Each attempt has a key of its own, so no tab, link or import erases another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine import saves
from winnable.engine.saves import GUIDE, field

if TYPE_CHECKING:
    from winnable.app.store import Store
    from winnable.engine.saves import Attempt

SAVE = "save."
LAST = "last."
LEFT = "left"
# How many positions from a guide, and how many keys of attempts that were left, are remembered.
_MOST_TRIED = 20
_MOST_LEFT = 100
_WHAT = "A saved game"


class Spine:
    """What a save says of itself, read without replaying it."""

    def __init__(self, text: str) -> None:
        data = saves.versioned(text, saves.VERSION)
        self.key = field(data, "key", str)
        self.game = field(data, "game", str)
        self.deal = field(data, "deal", str)
        self.count = field(data, "count", int)
        self.daily = field(data, "daily", int)
        self.link = field(data, "link", str)
        self.origin = field(data, "origin", str, "")
        self.started = field(data, "started", bool)
        self.under_way = field(data, "under_way", bool)
        self.kept = field(data, "kept", bool, self.under_way)
        self.milliseconds = field(data, "milliseconds", int)
        self.part_played = field(data, "part_played", bool)
        self.paused = field(data, "paused", bool)
        self.assisted = field(data, "assisted", bool)


def stage_of(attempt: Attempt) -> tuple[int, bool, bool]:
    """Return what, besides the clock, shows that a tab has done something with an attempt."""
    return attempt.session.count, attempt.session.paused, attempt.assisted


class Shelf:
    """Holds the attempts in the menu, the last one of each game, and a few tried from a guide."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def keep(self, attempt: Attempt) -> None:
        """Save an attempt as the last one played of its game, unless it is only from a guide."""
        self._store.write(SAVE + attempt.key, saves.dump(attempt))
        if attempt.origin != GUIDE:
            self._store.write(LAST + attempt.session.rules.name, attempt.key)

    def keep_clock(self, attempt: Attempt) -> None:
        """Save an attempt that only time has changed, unless another tab has since taken it on."""
        saved = self._store.load(SAVE + attempt.key, Spine, _WHAT)
        if saved is None or saved.milliseconds > attempt.session.milliseconds:
            return
        if (saved.count, saved.paused, saved.assisted) == stage_of(attempt):
            self._store.write(SAVE + attempt.key, saves.dump(attempt))

    def drop(self, key: str) -> None:
        """Forget an attempt that the player has left for good, and let other tabs know."""
        self._store.write(SAVE + key, "")
        self._store.write(LEFT, " ".join(self._store.read(LEFT).split()[-_MOST_LEFT:] + [key]))

    def was_dropped(self, key: str) -> bool:
        """Tell whether the player has lately left an attempt for good."""
        return key in self._store.read(LEFT).split()

    def take(self, key: str) -> Attempt | None:
        """Open an attempt, if it is there and can be read."""
        return self._store.load(SAVE + key, saves.load, _WHAT)

    def all_spines(self) -> list[Spine]:
        """List the saves of every game, newest attempt first."""
        found = [self._store.load(name, Spine, _WHAT) for name in self._store.names(SAVE)]
        return [spine for spine in reversed(found) if spine is not None]

    def spines(self, game: str) -> list[Spine]:
        """List a game's saves: the last played, and then the newest attempt first."""
        last = self._store.read(LAST + game)
        spines = [spine for spine in self.all_spines() if spine.game == game]
        return [s for s in spines if s.key == last] + [s for s in spines if s.key != last]

    def latest(self, game: str, *, arriving: bool = False) -> Attempt | None:
        """Open the attempt to go on with: the last played, unless it is won and another waits.

        For a player who is `arriving`, a link that they only looked at gives way too.
        """

        def gives_way(spine: Spine) -> bool:
            return not spine.kept and (spine.started or (arriving and spine.link != ""))

        spines = [spine for spine in self.spines(game) if spine.origin != GUIDE]
        first = [spine for spine in spines[:1] if not gives_way(spine)]
        for spine in first + [spine for spine in spines if spine.kept] + spines:
            attempt = self.take(spine.key)
            if attempt is not None:
                return attempt
        return None

    def tidy(self, seated: Attempt) -> None:
        """Forget the other attempts at the same game that are untouched or over."""
        game = seated.session.rules.name
        spines = self.spines(game)
        tried = [spine.key for spine in spines if spine.origin == GUIDE and spine.under_way]
        spared = [seated.key, self._store.read(LAST + game)] + tried[:_MOST_TRIED]
        for spine in spines:
            if not spine.kept and spine.key not in spared:
                self._store.write(SAVE + spine.key, "")
