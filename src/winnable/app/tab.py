"""One tab's player at the table: which attempt is in front of them, and how it changes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.dealer import Dealer
from winnable.app.helped import fingerprint, helped_deals
from winnable.app.links import opening, query
from winnable.app.outcome import moves_of
from winnable.app.results import Results
from winnable.app.saved_games import Shelf, stage_of
from winnable.app.settings import change_setting, read_settings
from winnable.engine.errors import WinnableError
from winnable.engine.record import numbered_deal, parse_source
from winnable.engine.saves import GUIDE, Attempt
from winnable.engine.session import Session
from winnable.games.registry import GAMES, rules_of

if TYPE_CHECKING:
    from winnable.app.backup import Import
    from winnable.app.coaching import Coach
    from winnable.app.saved_games import Spine
    from winnable.app.store import Store
    from winnable.engine.record import Record


class Sitting:
    """Holds the current attempt, once one has been seated, and saves every change to it."""

    attempt: Attempt
    coach: Coach

    def __init__(self, store: Store, indexes: dict[str, str]) -> None:
        self.store = store
        self.shelf = Shelf(store)
        self.results = Results(store)
        self.dealer = Dealer(store, indexes)
        self.settings = read_settings(store)
        # The solver's verdicts on deals outside the catalog, by the query that opens them.
        self.verdicts: dict[str, str] = {}
        # A backup of which only some parts have arrived.
        self.importing: Import | None = None
        # The time in milliseconds since 1970, and a random number: both come with each request.
        self.now = 0
        self.luck = 0

    @property
    def session(self) -> Session:
        """The game on the table."""
        return self.attempt.session

    def seat(self, attempt: Attempt) -> None:
        """Put an attempt on the table. One that was under way there stays on the shelf."""
        self.attempt = attempt
        record = attempt.session.record
        game = attempt.session.rules.name
        # First, since it may make the room that the save needs.
        self.results.archive()
        if not (attempt.assisted or attempt.session.won):
            attempt.assisted = self._had_help(record) or self.results.show_help_with(record)
        if attempt.origin != GUIDE:
            self.settings = change_setting(self.store, "game", game)
        self.dealer.mark_seen(game, record.deal)
        self.keep()
        self.shelf.tidy(attempt)

    def keep(self) -> None:
        """Save the attempt, after its result if it has one."""
        if self.session.won:
            self._record(self.attempt)
        self.shelf.keep(self.attempt)

    def note_help(self) -> None:
        """Mark the deal on the table as assisted. A win that came before the help stands."""
        helped_deals(self.store).add(fingerprint(self.session.record))
        if not (self.attempt.assisted or self.session.won):
            self.attempt.assisted = True
            self.keep()

    def note_saved_help(self) -> None:
        """Mark the deals of assisted saves, which is all that version 1 marked."""
        for spine in [spine for spine in self.shelf.all_spines() if spine.assisted]:
            try:
                record = parse_source(rules_of(spine.game), spine.deal)
            except WinnableError:
                # The player is told of a damaged save on opening it.
                continue
            helped_deals(self.store).add(fingerprint(record))

    def drop_ended(self) -> None:
        """Forget the saves that were played on to their end in another browser."""
        for rules in GAMES:
            for spine in self.shelf.spines(rules.name):
                attempt = self.shelf.take(spine.key) if spine.under_way else None
                ending = self.results.of_attempt(attempt) if attempt else ""
                # One that has got further here is still the player's to finish.
                if ending and moves_of(ending) >= spine.count:
                    self.shelf.drop(spine.key)

    def catch_up(self, where: str = "in another tab") -> None:
        """Follow what other tabs have done with this attempt. If that is only to wait, it stays."""
        ours = self.attempt
        theirs = self.shelf.take(ours.key)
        if theirs is None:
            self._follow_ending(where)
        elif theirs.session.count >= ours.session.count:
            # Neither tab's clock runs back.
            clock = max(ours.session.milliseconds, theirs.session.milliseconds)
            if stage_of(theirs) != stage_of(ours) or theirs.session.moves != ours.session.moves:
                self.attempt = theirs
            if not self.session.won:
                self.session.milliseconds = clock

    def resume(self, key: str) -> bool:
        """Go on with a saved attempt, if it can be read."""
        attempt = self.shelf.take(key)
        if attempt is not None:
            self.seat(attempt)
        return attempt is not None

    def remove(self, key: str) -> None:
        """Give up a saved attempt that is not on the table."""
        attempt = self.shelf.take(key)
        if attempt is not None:
            self._leave(attempt)

    def choose_game(self, game: str, *, arriving: bool = False) -> None:
        """Go on with a game, or deal it if none of it is saved."""
        self.seat(self.shelf.latest(game, arriving=arriving) or self._dealt(game))

    def new_game(self) -> None:
        """Leave this attempt for a new deal. A pasted deal that is not begun stays in the menu."""
        old = self.attempt
        self.seat(self._dealt(self.session.rules.name))
        if old.session.started or not old.kept:
            self._leave(old)

    def restart(self) -> None:
        """Leave this attempt for a new one from where it was opened."""
        old = self.attempt
        fresh = self._attempt(opening(old))
        fresh.assisted = old.assisted
        fresh.daily, fresh.link, fresh.origin = old.daily, old.link, old.origin
        self.seat(fresh)
        self._leave(old)

    def open_record(self, record: Record, origin: str) -> None:
        """Open the position that a link or a file gives, keeping earlier attempts at it."""
        link = query(record)
        spines = self.shelf.spines(record.start.rules.name)
        untouched = [s for s in spines if (s.link, s.origin, s.started) == (link, origin, False)]
        if not self._resume_any(untouched):
            attempt = self._attempt(record)
            attempt.link, attempt.origin = link, origin
            self.seat(attempt)

    def open_daily(self, day: int, schedule: list[int]) -> None:
        """Open the present game's deal of a day, or go on with it."""
        rules = self.session.rules
        spines = self.shelf.spines(rules.name)
        if not self._resume_any([s for s in spines if s.under_way and s.daily == day]):
            attempt = self._attempt(numbered_deal(rules, schedule[day % len(schedule)]))
            attempt.daily = day
            self.seat(attempt)

    def _follow_ending(self, where: str) -> None:
        ours = self.attempt
        if self.shelf.was_dropped(ours.key) or (ours.under_way and self.results.of_attempt(ours)):
            self.choose_game(self.session.rules.name)
            if ours.under_way:
                self.store.notices.append(f"The game that was here has ended {where}.")

    def _resume_any(self, spines: list[Spine]) -> bool:
        return any(self.resume(spine.key) for spine in spines)

    def _leave(self, attempt: Attempt) -> None:
        """Call once the next attempt is saved, so that other tabs find it on hearing of this."""
        self._record(attempt)
        self.shelf.drop(attempt.key)

    def _record(self, attempt: Attempt) -> None:
        if self.results.lacks(attempt):
            # The help may have come in another tab, since this attempt was seated.
            attempt.assisted = attempt.assisted or self._had_help(attempt.session.record)
            self.results.record(attempt, self.now)

    def _had_help(self, record: Record) -> bool:
        return fingerprint(record) in helped_deals(self.store)

    def _dealt(self, game: str) -> Attempt:
        deal = self.dealer.choose(game, str(self.settings["level"]), self.luck)
        return self._attempt(numbered_deal(rules_of(game), deal))

    def _attempt(self, record: Record) -> Attempt:
        return Attempt(f"{self.now}-{self.luck}", Session(record))
