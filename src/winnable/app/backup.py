"""Backups: what the player has stored, entry by entry, as one file.

The page writes one by itself (web/shell/export.ts), so that it can when Python has not started.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app import outcome, saves
from winnable.app.archive import ARCHIVE, Archive, Volume, readable_lines
from winnable.app.dealer import SEEN, seen_deals
from winnable.app.helped import HELPED, helped_deals
from winnable.app.loose_results import RESULT, LooseResults
from winnable.app.results import Results
from winnable.app.reviewed import REVIEWED, Problem, Reviewed, read_reviewed
from winnable.app.saved_games import LAST, SAVE, SavedGames
from winnable.app.settings import SETTINGS, parse_settings
from winnable.app.side import real_saves
from winnable.app.side.real_saves import REAL
from winnable.app.store import ASIDE
from winnable.app.stored_json import LeftOutError, SaveError, check_version, field
from winnable.engine.errors import quoted
from winnable.games.registry import GAME_NAMES, LEFT_OUT, rules_of
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.attempt import Attempt
    from winnable.app.store import Store
    from winnable.locales.message import Message

VERSION = 3
KIND = "winnable backup"
# A backup holds the entries whose names begin with these.
EXPORTED = (RESULT, ARCHIVE, SAVE, LAST, SEEN, HELPED, SETTINGS, REAL, REVIEWED, ASIDE)
_LONGEST_NAME = 200


class Import:
    """Adds a backup to what is stored, all of it or none. Only the settings are replaced.

    A long backup is read in parts, between which the page can paint and the interpreter can
    collect its garbage. Nothing is written before `finish`.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._results: dict[str, list[str]] = {game: [] for game in GAME_NAMES + LEFT_OUT}
        # The results of earlier parts, as a text each: many small objects slow the interpreter.
        self._packed: dict[str, list[str]] = {game: [] for game in self._results}
        self._entries: dict[str, str] = {}
        self._changes: dict[str, str] = {}
        # Version 1 was checked as it was written, so a fault in it is a fault of the whole file.
        self._strict = True
        self._damaged = 0
        # The saves that are news here.
        self._attempts: list[Attempt] = []
        self._real_games = 0
        self._reviews = 0
        self._left_out = 0

    def read(self, part: object) -> None:
        """Take in a backup, or one with some of its entries. A fault raises `SaveError`."""
        if not isinstance(part, dict) or part.get("kind") != KIND:
            raise SaveError(message("backup.not-backup"))
        self._strict = check_version(part, VERSION) == 1
        for name, text in field(part, "entries", dict).items():
            is_result = name.startswith(RESULT)
            # The page has parsed the many results of version 1, for speed.
            parsed = is_result and self._strict and type(text) is list
            if not (parsed or type(text) is str):
                raise _foreign(name)
            try:
                if is_result:
                    load = outcome.from_fields if parsed else outcome.load
                    game, line = load(name[len(RESULT) :], text)
                    self._results[game].append(line)
                elif name.startswith(ARCHIVE):
                    self._read_volume(name, text)
                else:
                    self._entries[_checked(name)] = text
            except SaveError as error:
                self._set_aside(name, text, error)
        for game, lines in self._results.items():
            self._packed[game].append("\n".join(lines))
            self._results[game] = []

    def finish(self) -> Message:
        """Write it all, and say what was new."""
        for name, text in self._entries.items():
            try:
                self._merge(name, text)
            except LeftOutError:
                self._add_beside(name, text)
                self._left_out += 1
            except SaveError as error:
                self._set_aside(name, text, error)
        self._choose_last_games()
        loose, loose_names = LooseResults(self._store).by_game()
        results = 0
        for game, texts in self._packed.items():
            lines = "\n".join(texts).split()
            changes, taken = Archive(self._store, game).merging(lines, loose.get(game, ()))
            self._changes.update(changes)
            results += taken
        if not self._store.write_all(self._changes, loose_names):
            raise SaveError(message("backup.no-room"))
        said = message(
            "backup.imported",
            results=message("backup.results", count=results),
            games=message("backup.games", count=len(self.in_progress("")) + self._real_games),
        )
        if self._reviews:
            said = message("backup.with-reviews", imported=said, count=self._reviews)
        if self._left_out:
            said = message("backup.with-left-out", imported=said, count=self._left_out)
        if self._damaged:
            return message("backup.some-set-aside", imported=said, count=self._damaged)
        return said

    def in_progress(self, game: str) -> list[Attempt]:
        """List the games in progress that it brought: this game's, and the last played, first."""
        lasts = [self._entries.get(LAST + name) for name in GAME_NAMES]
        kept = [attempt for attempt in self._attempts if attempt.kept]
        kept.sort(key=lambda a: (a.session.rules.name == game, a.key in lasts, a.key), reverse=True)
        return kept

    def _read_volume(self, name: str, text: str) -> None:
        results = self._results.get(name.split(".")[1])
        if results is None:
            raise SaveError(message("backup.unknown-game"))
        try:
            lines = Volume(text).lines()
        except SaveError:
            results += readable_lines(text)
            raise
        if not all(map(outcome.is_line, lines)):
            raise SaveError(message("backup.not-results"))
        results += lines

    def _merge(self, name: str, theirs: str) -> None:
        store = self._store
        if name.startswith(SAVE):
            self._merge_save(name, theirs)
        elif name.startswith(REAL):
            self._merge_real_game(name, theirs)
        elif name.startswith(REVIEWED):
            self._merge_reviewed(name, theirs)
        elif name.startswith(SEEN):
            self._changes[name] = seen_deals(store, name[len(SEEN) :]).joined_with(theirs)
        elif name == HELPED:
            self._changes[name] = helped_deals(store).joined_with(theirs)
        elif name == SETTINGS:
            parse_settings(theirs)
            self._changes[name] = theirs
        elif name.startswith(ASIDE):
            self._add_beside(name, theirs)
        elif not name.startswith(LAST):
            raise SaveError(message("backup.foreign"))

    def _add_beside(self, name: str, theirs: str) -> None:
        """Keep an entry that cannot be read here, without replacing one of that name."""
        free = self._store.read(name) in ("", theirs)
        self._changes[name if free else self._store.aside_name(name, theirs)] = theirs

    def _merge_save(self, name: str, theirs: str) -> None:
        attempt = saves.load(theirs)
        if name != SAVE + attempt.key:
            raise SaveError(message("backup.misnamed"))
        ours = SavedGames(self._store).summary(attempt.key)
        if ours is None:
            # An attempt that has since ended here does not come back.
            news = not Results(self._store).of_attempt(attempt)
        else:
            # The count of moves only grows, so the higher one is the later save.
            news = ours.count < attempt.session.count
        if news:
            self._changes[name] = theirs
            self._attempts.append(attempt)

    def _merge_real_game(self, name: str, theirs: str) -> None:
        save = real_saves.RealSave(theirs)
        save.replay()
        if name != REAL + save.key:
            raise SaveError(message("backup.misnamed"))
        ours = real_saves.summary(self._store, save.key)
        if ours is None or len(ours.entries) < len(save.entries):
            self._changes[name] = theirs
            self._real_games += not save.won

    def _merge_reviewed(self, name: str, theirs: str) -> None:
        game = name[len(REVIEWED) :]
        if game in LEFT_OUT:
            raise LeftOutError(game)
        if game not in self._results:
            raise SaveError(message("backup.unknown-game"))
        brought = Reviewed(theirs)
        for mistake in brought.mistakes:
            Problem(rules_of(game), mistake)
        reviewed = read_reviewed(self._store, game)
        self._reviews += reviewed.join(brought)
        self._changes[name] = reviewed.dump()

    def _choose_last_games(self) -> None:
        """A game in progress takes the place of a deal that has not been begun here."""
        for game in self._results:
            theirs = [a for a in self.in_progress(game)[:1] if a.session.rules.name == game]
            if theirs and not any(
                save.kept for save in SavedGames(self._store).summaries(game)[:1]
            ):
                self._changes[LAST + game] = theirs[0].key

    def _set_aside(self, name: str, text: str, error: SaveError) -> None:
        if self._strict:
            raise SaveError(
                message("backup.in-entry", name=quoted(_checked(name)), cause=error.message)
            )
        self._changes[self._store.aside_name(_checked(name), text)] = text
        self._damaged += 1


def _checked(name: str) -> str:
    plain = len(name) <= _LONGEST_NAME and all(" " < sign <= "~" for sign in name)
    if not (plain and any(name.startswith(kind) for kind in EXPORTED)):
        raise _foreign(name)
    return name


def _foreign(name: str) -> SaveError:
    return SaveError(message("backup.foreign-entry", name=quoted(name)))
