import json
from pathlib import Path

import pytest

from tests import micropython
from tools import page_driver
from winnable.catalogs.catalog import shipped
from winnable.games.registry import GAMES
from winnable.site.python_bundle import APP
from winnable.site.strip import strip

_TAB = (Path(__file__).parent / "raw_tab.py").read_text(encoding="utf-8")
RAW_TAB = strip(Path(page_driver.__file__).read_text(encoding="utf-8")) + _TAB.replace(
    "from tools.page_driver import PageDriver", ""
)

# Plays half a win, then at random, reopens the page, and wins again; prints every reply.
GAME = """
class Loud(RawTab):
    def read(self, reply):
        print(json.dumps(reply))
        return reply

luck = 1
for deal, line in PROOFS:
    tab = Loud(INDEXES, game=NAME, deal=str(deal))
    tab.play(line[: len(line) // 2], 700)
    tab.send("menu.setting", name="autoPlay", value=True)
    for _ in range(60):
        luck = luck * 48271 % 2147483647
        lifts = tab.state["table"]["lifts"]
        asks = [("play.undo", {}), ("play.redo", {}), ("play.move", {"move": "draw"})]
        asks += [("play.finish", {}), ("play.move", {"move": "KS-3"})]
        asks += [("play.tap", {"card": card}) for card in sorted(lifts)]
        moves = sorted(move for drops in lifts.values() for move in drops.values())
        asks += [("play.move", {"move": move}) for move in moves]
        request, given = asks[luck % len(asks)]
        tab.send(request, luck % 4000, **given)
    tab = Loud(INDEXES, tab.storage)
    tab.send("menu.setting", name="autoPlay", value=False)
    tab.send("menu.restart")
    for move in line:
        if not tab.state["canFinish"]:
            tab.play([move], 900)
    tab.send("play.finish")
    tab.statistics()
    tab.send("records.share")
    tab.send("menu.new")
    tab.send("menu.daily", day=20000, schedule=[9007199254740991])
    tab.send("records.calendar", today=20000)
    elsewhere = Loud(INDEXES)
    elsewhere.restore(tab.backup())
    elsewhere.statistics()
    elsewhere.send("records.calendar", today=20000)
    print(json.dumps([v for k, v in elsewhere.backup()["entries"].items() if k[0] == "a"]))
"""


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
def test_the_same_games_give_the_same_views_on_both_interpreters(rules, indexes, capsys):
    proofs = [(entry.deal, entry.moves) for entry in shipped().entries(rules.name)[:3]]
    code = f"{RAW_TAB}\nNAME, INDEXES, PROOFS = {(rules.name, indexes, proofs)!r}\n{GAME}"
    exec(code, {})
    expected = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    printed = micropython.run([APP], code)
    assert [json.loads(line) for line in printed.splitlines()] == expected
    assert sum("frames" in reply for reply in expected) == 3
