"""A tab without a browser. This file also runs on MicroPython."""

from tools.page_driver import PageDriver
from winnable.app.backup import EXPORTED, KIND, VERSION


class RawTab(PageDriver):
    def __init__(self, indexes, storage=None, key="", **link):
        super().__init__(indexes, storage, key, link)

    def play(self, moves, elapsed=0):
        for move in moves:
            assert "refused" not in self.send("play.move", elapsed, move=move)

    def backup(self):
        """What the page's Export writes."""
        names = [name for prefix in EXPORTED for name in self.storage.names(prefix).split()]
        entries = {name: self.storage.read(name) for name in names}
        return {"kind": KIND, "version": VERSION, "entries": entries}

    def restore(self, backup):
        return self.send("backup.import", part=backup, first=True, last=True)

    def statistics(self):
        return self.send("records.statistics", game=self.state["game"])["statistics"]
