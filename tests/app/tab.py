"""A tab without a browser. This file also runs on MicroPython."""

import json

from winnable.app.app import App
from winnable.app.backup import EXPORTED, KIND, VERSION


class Storage:
    def __init__(self):
        self.entries = {}
        self.full = False
        self.staged = {}

    def read(self, key):
        return self.entries.get(key, "")

    def write(self, key, text):
        if not text:
            self.entries.pop(key, None)
        elif self.full:
            return False
        else:
            self.entries[key] = text
        return True

    def names(self, prefix):
        return "\n".join(key for key in sorted(self.entries) if key.startswith(prefix))

    def stage(self, key, text):
        self.staged[key] = text

    def commit(self):
        staged, self.staged = self.staged, {}
        return not self.full and all(self.write(key, text) for key, text in staged.items())


class Tab:
    now = 1_800_000_000_000

    def __init__(self, indexes, storage=None, key="", **link):
        self.storage = storage or Storage()
        self.app = App(self.storage, json.dumps(indexes))
        self.notices = []
        self.offer = self.send("menu.arrive", link=link, key=key).get("offer")

    def send(self, request, lap=0, **given):
        Tab.now += 1000
        luck = Tab.now // 1000 * 7919 % 100_003
        sent = {"do": request, "with": given, "lap": lap, "now": Tab.now, "luck": luck}
        reply = json.loads(self.app.handle(json.dumps(sent)))
        if "state" in reply:
            self.state = reply["state"]
        self.notices += reply.get("notices", [])
        return reply

    def play(self, moves, lap=0):
        for move in moves:
            assert "refused" not in self.send("play.move", lap, move=move)

    def backup(self):
        """What the page's Export writes."""
        names = [name for prefix in EXPORTED for name in self.storage.names(prefix).split()]
        entries = {name: self.storage.read(name) for name in names}
        return {"kind": KIND, "version": VERSION, "entries": entries}

    def restore(self, backup):
        return self.send("records.import_part", part=backup, first=True, last=True)

    def statistics(self):
        return self.send("records.statistics", game=self.state["game"])["statistics"]
