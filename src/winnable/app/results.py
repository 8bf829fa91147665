"""The player's results, whether loose or archived."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app import outcome
from winnable.app.archive import Archive
from winnable.app.loose_results import LooseResults
from winnable.app.totals import Totals, add_up

if TYPE_CHECKING:
    from winnable.app.attempt import Attempt
    from winnable.app.store import Store
    from winnable.engine.record import Record


class Results:
    """Reads storage afresh each time, since another tab may have added to it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.loose = LooseResults(store)

    def lacks(self, attempt: Attempt) -> bool:
        """Tell whether an attempt's ending is still to be recorded."""
        if not attempt.counts:
            return False
        known = self.of_attempt(attempt)
        # Another tab or browser may have given up an attempt that this one goes on to win.
        return not known or (attempt.won and not outcome.is_won(known))

    def record(self, attempt: Attempt, now: int) -> None:
        """Note how an attempt ended."""
        text = outcome.dump(attempt, now)
        archive = Archive(self._store, attempt.session.rules.name)
        if _archived(archive, attempt):
            self._store.write_all(archive.merging([outcome.load(attempt.key, text)[1]])[0])
        else:
            self.loose.write(attempt.key, text)

    def of_attempt(self, attempt: Attempt) -> str:
        """Return how an attempt ended, in any tab, or nothing."""
        game = attempt.session.rules.name
        return self.loose.read(attempt.key) or _archived(Archive(self._store, game), attempt)

    def show_help_with(self, record: Record) -> bool:
        """Tell whether an attempt at a deal ended assisted: version 1 left no other trace."""
        game = record.start.rules.name
        archive, loose = Archive(self._store, game), "\n".join(self.loose.of_game(game))
        endings = (outcome.WON_ASSISTED, outcome.LOST_ASSISTED)
        marks = [f"{ending}{record.source}," for ending in endings]
        return any(mark in loose or archive.containing(mark) for mark in marks)

    def totals(self, game: str, without: Attempt | None = None) -> Totals:
        """Add up a game's results, leaving out those of one attempt."""
        left_out = self.of_attempt(without) if without else ""
        totals = Totals()
        for _, volume in Archive(self._store, game).volumes:
            if left_out and left_out in volume.text:
                totals = totals.then(add_up([line for line in volume.lines() if line != left_out]))
            else:
                totals = totals.then(volume.totals())
        return totals.then(add_up([line for line in self.loose.of_game(game) if line != left_out]))

    def latest(self, game: str, count: int) -> list[str]:
        """List a game's last few results, oldest first."""
        volumes = Archive(self._store, game).volumes[-2:]
        lines = [line for _, v in volumes for line in v.lines()] + self.loose.of_game(game)
        return lines[-count:]

    def daily_wins(self, game: str) -> list[str]:
        """List a game's wins of daily deals, oldest first."""
        lines = [line for _, v in Archive(self._store, game).volumes for line in v.lines()]
        lines += self.loose.of_game(game)
        return [line for line in lines if outcome.daily_of(line) and outcome.is_won(line)]


def _archived(archive: Archive, attempt: Attempt) -> str:
    tag = outcome.tag(attempt.key)
    wanted = (tag + attempt.session.record.source).encode()
    found = [line for line in archive.containing(tag) if outcome.identity(line) == wanted]
    return found[0] if found else ""
