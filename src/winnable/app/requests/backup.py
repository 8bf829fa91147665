"""The request that imports a backup, a part at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.backup import Import
from winnable.app.settings import read_settings
from winnable.app.state import page_state
from winnable.games.registry import GAME_NAMES
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.tab import Tab
    from winnable.protocol.replies import Reply
    from winnable.protocol.requests import ImportPart


class BackupRequests:
    """Holds a backup of which only some parts have arrived."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._unfinished: Import | None = None

    def serve(self, request: ImportPart) -> Reply:
        """Read a part. After the last, go on with its game if none is in progress here."""
        tab, profile = self._tab, self._tab.profile
        reading, self._unfinished = self._unfinished, None
        if request["first"] or reading is None:
            reading = Import(profile.store)
        reading.read(request["part"])
        if not request["last"]:
            self._unfinished = reading
            return {}
        profile.store.notices.append(reading.finish())
        profile.note_saved_help(GAME_NAMES)
        profile.drop_ended()
        profile.settings = read_settings(profile.store)
        brought = reading.in_progress(profile.settings["game"])
        side = tab.side
        tab.catch_up(if_ended=message("backup.ended-there"))
        tab.open(brought[0] if brought and not tab.attempt.kept else tab.attempt)
        tab.side = side
        return {"state": page_state(tab)}
