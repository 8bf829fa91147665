"""The browser's storage, and what becomes of data in it that cannot be read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.stored_json import LeftOutError, NewerSaveError, SaveError
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol, TypeVar

    from winnable.locales.message import Message

    T = TypeVar("T")

    class Storage(Protocol):
        """Text by key. Only strings and booleans cross to JavaScript."""

        def read(self, key: str) -> str:
            """Return the text, or nothing if there is none."""

        def write(self, key: str, text: str) -> bool:
            """Keep the text, or with none remove the key. False: it is kept in memory only."""

        def names(self, prefix: str) -> str:
            """Return the keys that begin with `prefix`, in order, one a line."""

        def stage(self, key: str, text: str) -> None:
            """Add a write to those that `commit` will make."""

        def commit(self) -> bool:
            """Make all the staged writes, or if there is no room, none. True means all."""


ASIDE = "aside."


class Store:
    """Reads and writes storage, never overwriting what it could not read."""

    def __init__(self, storage: Storage) -> None:
        self.read = storage.read
        self._storage = storage
        # Unreadable entries that there was no room to copy.
        self._frozen: set[str] = set()
        self._remembered: dict[str, Any] = {}
        # What the player has yet to be told.
        self.notices: list[Message] = []

    def write(self, key: str, text: str) -> None:
        """Keep `text` under `key`, or with no text remove the key."""
        self._remembered.pop(key, None)
        if key not in self._frozen:
            self._storage.write(key, text)

    def write_all(self, changes: dict[str, str], removals: Sequence[str] = ()) -> bool:
        """Make every change and removal, or if there is no room, none. True means all."""
        if any(key in changes for key in self._frozen):
            return False
        self.forget()
        for key, text in changes.items():
            self._storage.stage(key, text)
        for key in removals:
            self._storage.stage(key, "")
        return self._storage.commit()

    def names(self, prefix: str) -> list[str]:
        """List the keys that begin with `prefix`, in order."""
        return [name for name in self._storage.names(prefix).split("\n") if name]

    def load(self, key: str, parse: Callable[[str], T], what: Message) -> T | None:
        """Parse an entry. One that does not parse is set aside, and the player is told."""
        text = "" if key in self._frozen else self.read(key)
        if not text:
            return None
        try:
            return parse(text)
        except LeftOutError:
            return None
        except SaveError as error:
            if self._storage.write(self.aside_name(key, text), text):
                self.write(key, "")
            else:
                self._frozen.add(key)
            notice = message(
                "stored.newer" if isinstance(error, NewerSaveError) else "stored.damaged",
                what=what,
                cause=error.message,
            )
            if notice not in self.notices:
                self.notices.append(notice)
            return None

    def load_once(self, key: str, parse: Callable[[str], T], what: Message) -> T | None:
        """As `load`, for a long entry: it is parsed again only after a write, or `forget`."""
        if key not in self._remembered:
            self._remembered[key] = self.load(key, parse, what)
        loaded: T | None = self._remembered[key]
        return loaded

    def forget(self) -> None:
        """Drop what `load_once` has read, since another tab may have changed it."""
        self._remembered = {}

    def aside_name(self, key: str, text: str) -> str:
        """Return a name for setting an entry aside that nothing else uses."""
        copy = 1
        while self.read(f"{ASIDE}{copy}.{key}") not in ("", text):
            copy += 1
        return f"{ASIDE}{copy}.{key}"
