"""Talks to the page's Python as its scripts do, with no browser. This also runs on MicroPython."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from winnable.app.app import App

if TYPE_CHECKING:
    from typing import Any

    Json = dict[str, Any]


class Storage:
    """Stands in for the browser's storage."""

    def __init__(self) -> None:
        self.entries: dict[str, str] = {}
        self.full = False
        self._staged: dict[str, str] = {}

    def read(self, key: str) -> str:
        return self.entries.get(key, "")

    def write(self, key: str, text: str) -> bool:
        if not text:
            self.entries.pop(key, None)
        elif self.full:
            return False
        else:
            self.entries[key] = text
        return True

    def names(self, prefix: str) -> str:
        return "\n".join(key for key in sorted(self.entries) if key.startswith(prefix))

    def stage(self, key: str, text: str) -> None:
        self._staged[key] = text

    def commit(self) -> bool:
        staged, self._staged = self._staged, {}
        return not self.full and all(self.write(key, text) for key, text in staged.items())


class PageDriver:
    """One tab, opened by `link`. `state` is the last that it was sent."""

    # The clock of every tab. Each request takes a second.
    now = 1_800_000_000_000

    def __init__(self, indexes: Json, storage: Storage | None, key: str, link: Json) -> None:
        self.storage = storage or Storage()
        self.state: Json = {}
        self.notices: list[str] = []
        given = {name: link.get(name) for name in ("game", "deal", "moves", "origin")}
        self._app = App(self.storage, lambda game: indexes[game], _stamped(link=given, key=key))
        self.offer = self._receive(self._app.first_reply).get("offer")

    def send(self, request: str, elapsed: int = 0, **given: object) -> Json:
        """Make the request whose `to` and `do` are in `request`, as `play.undo`."""
        to, do = request.split(".")
        call = _stamped(request=dict(given, to=to, do=do), elapsed=elapsed)
        return self._receive(self._app.handle(call))

    def read(self, reply: Json) -> Json:
        """Return a reply as the caller is to see it."""
        return reply

    def _receive(self, text: str) -> Json:
        reply = self.read(json.loads(text))
        self.state = reply.get("state", self.state)
        self.notices += reply.get("notices", [])
        return reply


def _stamped(**fields: object) -> str:
    PageDriver.now += 1000
    now = PageDriver.now
    return json.dumps(dict(fields, now=now, random=now // 1000 * 7919 % 100_003))
