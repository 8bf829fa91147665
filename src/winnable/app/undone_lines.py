"""The lines that the player took back. A game that was won has its losing moves only there."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from winnable.app.stored_json import SaveError, field, versioned
from winnable.coach.history import shared_length

if TYPE_CHECKING:
    from winnable.app.attempt import Attempt
    from winnable.app.store import Store
    from winnable.engine.session import Session

VERSION = 1
UNDONE = "detours."
# The oldest lines are forgotten beyond this.
_MOST_CHARACTERS = 30_000


def _whole_line(session: Session) -> list[str]:
    return session.moves + list(reversed(session.undone))


class UndoneLines:
    """Watches one attempt. Storage holds the lines of each game's latest attempt to leave one."""

    def __init__(self, store: Store, attempt: Attempt) -> None:
        self._store = store
        self._key = attempt.key
        self._name = UNDONE + attempt.session.rules.name
        self._latest = _whole_line(attempt.session)
        self._left = self._read()

    def lines(self) -> list[list[str]]:
        """List every line from the start that was tried, the one that Redo would make last."""
        return [line.split() for line in self._left] + [self._latest]

    def watch(self, session: Session) -> None:
        """Keep the line that the player was on, if they have since left it."""
        before, self._latest = self._latest, _whole_line(session)
        if shared_length(before, self._latest) == len(before):
            return
        text = " ".join(before)
        if any(line.startswith(text) for line in self._left):
            return
        self._left = [line for line in self._left if not text.startswith(line)] + [text]
        while sum(len(line) for line in self._left) > _MOST_CHARACTERS:
            self._left.pop(0)
        stored = {"version": VERSION, "key": self._key, "lines": ",".join(self._left)}
        self._store.write(self._name, json.dumps(stored))

    def _read(self) -> list[str]:
        try:
            data = versioned(self._store.read(self._name), VERSION)
            lines = field(data, "lines", str) if data.get("key") == self._key else ""
        except SaveError:
            # The game itself is whole without them.
            return []
        return [line for line in lines.split(",") if line]
