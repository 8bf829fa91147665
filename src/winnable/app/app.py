"""The page's one way in: a JSON `Call` goes in, and a JSON `Reply` comes out."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from winnable.app.arrival import NotLoadedError, first_attempt, first_reply
from winnable.app.profile import Profile
from winnable.app.requests import menu, play
from winnable.app.store import Store
from winnable.app.tab import Tab
from winnable.engine.errors import WinnableError

if TYPE_CHECKING:
    from collections.abc import Callable

    from winnable.app.requests.backup import BackupRequests
    from winnable.app.requests.coach import CoachRequests
    from winnable.app.store import Storage
    from winnable.protocol.replies import Reply
    from winnable.protocol.requests import Arrival, Call, Request


class App:
    """Serves one tab. `levels_of` is for the `Dealer`. `arrival` and `first_reply` are JSON."""

    def __init__(self, storage: Storage, levels_of: Callable[[str], str], arrival: str) -> None:
        self._arrival: Arrival = json.loads(arrival)
        self._store = Store(storage)
        self._profile = Profile(self._store, levels_of, self._arrival)
        self._coach: CoachRequests | None = None
        self._backup: BackupRequests | None = None
        self.arrive()

    def arrive(self) -> None:
        """Open the first game. If that sets `awaited`, download that game and call this again."""
        try:
            attempt = first_attempt(self._profile, self._arrival)
        except NotLoadedError as error:
            self.awaited: str = error.args[0]
            return
        self.awaited = ""
        self._tab = Tab(self._profile, attempt)
        self.first_reply = self._with_notices(first_reply(self._tab, self._arrival))

    def handle(self, text: str) -> str:
        """Answer a call. Bad input is answered with `refused`, and changes nothing."""
        call: Call = json.loads(text)
        self._store.forget()
        self._tab.profile.moment = call
        if not self._tab.side:
            self._tab.session.wait(call["elapsed"])
        try:
            return self._with_notices(self._serve(call["request"]))
        except WinnableError as error:
            return self._with_notices({"refused": error.message})

    def _serve(self, request: Request) -> Reply:
        tab = self._tab
        reply = tab.side.serve(request) if tab.side else None
        if reply is not None:
            return reply
        if request["to"] == "play":
            return play.serve(tab, request)
        if request["to"] == "menu":
            return menu.serve(tab, request)
        # What is imported inside a function is downloaded after the first move.
        if request["to"] == "coach":
            from winnable.app.requests.coach import CoachRequests

            self._coach = self._coach or CoachRequests(tab)
            return self._coach.serve(request)
        if request["to"] == "records":
            from winnable.app.requests import records

            return records.serve(tab, request)
        if request["to"] == "backup":
            from winnable.app.requests.backup import BackupRequests

            self._backup = self._backup or BackupRequests(tab)
            return self._backup.serve(request)
        if request["to"] == "paste":
            from winnable.app.requests import paste

            return paste.serve(tab, request)
        if request["to"] == "side":
            from winnable.app.requests import side

            return side.serve(tab, request)

    def _with_notices(self, reply: Reply) -> str:
        if self._store.notices:
            reply["notices"], self._store.notices = self._store.notices, []
        return json.dumps(reply)
