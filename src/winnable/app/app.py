"""The page's one way in: a JSON request goes in, and a JSON reply comes out.

A request's `do` names a function: `play.undo` is `undo` in `requests/play.py`. Those modules are
imported when first asked for, which keeps start-up short.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from winnable.app.store import Store
from winnable.app.tab import Sitting
from winnable.engine.errors import WinnableError

if TYPE_CHECKING:
    from winnable.app.store import Storage


class App:
    """Serves one tab. `indexes` is JSON: each game's index of the catalog (see `Dealer`)."""

    def __init__(self, storage: Storage, indexes: str) -> None:
        self._store = Store(storage)
        self._sitting = Sitting(self._store, json.loads(indexes))

    def handle(self, text: str) -> str:
        """Answer a request. Bad input is answered with `refused`, and changes nothing."""
        request = json.loads(text)
        self._store.forget()
        sitting = self._sitting
        sitting.now = request["now"]
        sitting.luck = request["luck"]
        if hasattr(sitting, "attempt"):
            sitting.session.wait(request["lap"])
        module, name = request["do"].split(".")
        serve = getattr(__import__("winnable.app.requests." + module, {}, {}, [name]), name)
        try:
            reply = serve(sitting, **request["with"])
        except WinnableError as error:
            reply = {"refused": str(error)}
        if self._store.notices:
            reply["notices"] = self._store.notices
            self._store.notices = []
        return json.dumps(reply)
