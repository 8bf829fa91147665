"""All that this browser holds for the player, and the attempts that can be opened from it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.attempt import Attempt
from winnable.app.dealer import Dealer
from winnable.app.helped import fingerprint, helped_deals
from winnable.app.links import query
from winnable.app.outcome import moves_of
from winnable.app.results import Results
from winnable.app.saved_games import SavedGames
from winnable.app.settings import change_setting, read_settings
from winnable.engine.errors import WinnableError
from winnable.engine.record import numbered_deal, parse_source
from winnable.engine.session import Session
from winnable.games.registry import GAME_NAMES, rules_of

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from winnable.app.saves import SaveSummary
    from winnable.app.store import Store
    from winnable.engine.record import Record
    from winnable.engine.rules import Rules
    from winnable.protocol.requests import Moment


class Profile:
    """The settings, saved games, results and deals seen. `moment` is that of the latest request."""

    def __init__(self, store: Store, levels_of: Callable[[str], str], moment: Moment) -> None:
        self.store = store
        self.saved = SavedGames(store)
        self.results = Results(store)
        self.dealer = Dealer(store, levels_of)
        self.settings = read_settings(store)
        self.moment = moment

    def change_setting(self, name: str, value: object) -> None:
        """Change a setting, and store it."""
        self.settings = change_setting(self.store, name, value)

    def new_attempt(self, record: Record) -> Attempt:
        """Begin an attempt where a record ends."""
        return Attempt(self.new_key(), Session(record))

    def new_key(self) -> str:
        """Name something that is begun now, so that names sort by time."""
        return f"{self.moment['now']}-{self.moment['random']}"

    def new_deal(self, game: str) -> Attempt:
        """Begin an attempt at a deal of the chosen level."""
        level, fair = self.settings["level"], not self.settings["anyDeal"]
        deal = self.dealer.choose(game, level, self.moment["random"], fair=fair)
        return self.new_attempt(numbered_deal(rules_of(game), deal))

    def latest(self, game: str, *, arriving: bool = False) -> Attempt:
        """Return the attempt at a game to go on with, or a new deal if none is saved."""
        return self.saved.latest(game, arriving=arriving) or self.new_deal(game)

    def attempt_at(self, record: Record, origin: str) -> Attempt:
        """Return an untouched attempt at the position that a link or a file gives."""
        link = query(record)
        summaries = self.saved.summaries(record.start.rules.name)
        untouched = [s for s in summaries if (s.link, s.origin, s.started) == (link, origin, False)]
        attempt = self._first_readable(untouched) or self.new_attempt(record)
        attempt.link, attempt.origin = link, origin
        return attempt

    def daily_attempt(self, rules: Rules, day: int, schedule: list[int]) -> Attempt:
        """Return the attempt at a day's deal that is under way, or a new one."""
        begun = [s for s in self.saved.summaries(rules.name) if s.under_way and s.daily == day]
        deal = schedule[day % len(schedule)]
        attempt = self._first_readable(begun) or self.new_attempt(numbered_deal(rules, deal))
        attempt.daily = day
        return attempt

    def record_ending(self, attempt: Attempt) -> None:
        """Put an attempt into the results, if it belongs there."""
        if self.results.lacks(attempt):
            # The help may have come in another tab, since this attempt was opened.
            attempt.assisted = attempt.assisted or self.had_help(attempt.session.record)
            self.results.record(attempt, self.moment["now"])

    def give_up(self, attempt: Attempt) -> None:
        """End an attempt for good. Save the next first, for other tabs to find on hearing of it."""
        self.record_ending(attempt)
        self.saved.drop(attempt.key)

    def drop_ended(self) -> None:
        """Forget the saves that were played on to their end in another browser."""
        for game in GAME_NAMES:
            for save in self.saved.summaries(game):
                attempt = self.saved.load(save.key) if save.under_way else None
                ending = self.results.of_attempt(attempt) if attempt else ""
                # One that has got further here is still the player's to finish.
                if ending and moves_of(ending) >= save.count:
                    self.saved.drop(save.key)

    def had_help(self, record: Record) -> bool:
        """Tell whether the player has had help with these cards."""
        return fingerprint(record) in helped_deals(self.store)

    def note_help(self, record: Record) -> None:
        """Remember that the player has had help with these cards."""
        helped_deals(self.store).add(fingerprint(record))

    def note_saved_help(self, games: Sequence[str]) -> None:
        """Mark the deals of these games' assisted saves, which is all that version 1 marked."""
        for save in [s for s in self.saved.all_summaries() if s.assisted and s.game in games]:
            try:
                self.note_help(parse_source(rules_of(save.game), save.deal))
            except WinnableError:
                # The player is told of a damaged save on opening it.
                continue

    def _first_readable(self, summaries: list[SaveSummary]) -> Attempt | None:
        for save in summaries:
            attempt = self.saved.load(save.key)
            if attempt is not None:
                return attempt
        return None
