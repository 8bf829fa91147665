"""What test_new_game.py asks of a package to which it has added Baker's Game."""

import json

import winnable
from tests import micropython
from tests.app.english import Tab, caption
from winnable.coach.wording import advise
from winnable.engine.cards import write_cards
from winnable.engine.record import parse_source
from winnable.games.registry import rules_of
from winnable.site.python_bundle import APP

INDEXES = {"bakers": "0"}
# Kings first, so that every column can go straight home.
DECK = write_cards(13 * suit + rank for rank in reversed(range(13)) for suit in range(4))

# The page: a link, a tap, a refusal, a reload, a win, its result, and a backup.
tab = Tab(INDEXES, game="bakers", deal="1")
roles = [pile["role"] for pile in tab.state["table"]["piles"]]
assert roles == ["column"] * 8 + ["home"] * 4 + ["cell"] * 4
assert (tab.state["title"], tab.state["level"]) == ("Baker’s Game", "easy")
said = tab.send("play.tap", card="TC")["said"]
assert said.startswith("10 of clubs to cell a. Column 8 shows "), said
assert tab.send("play.move", move="draw")["refused"] == "Baker’s Game has no stock"
assert Tab(INDEXES, tab.storage).state["table"] == tab.state["table"]
assert tab.send("records.share")["queries"]["position"] == "?game=bakers&deal=1&moves=TC-a"
tab.send("paste.deal", game="bakers", text=DECK)
assert tab.send("play.finish")["state"]["status"] == "won"
elsewhere = Tab(INDEXES)
elsewhere.restore(tab.backup())
assert (elsewhere.statistics()["won"], elsewhere.state["counters"]["moves"]) == (1, 1)

# The library: every format.
start = winnable.read("bakers", DECK)
position = start.play("AC-h AD-h AH-h AS-h 2C-h 2D-h 2H-h 2S-h 4S-a 6S-b 8S-c TS-d")
for format in ("record", "position", "board", "solvitaire"):
    assert winnable.read("bakers", position.write(format)) == position, format
assert winnable.read("bakers", start.write("digits")) == start
assert "  1     2     3     4     5     6     7     8" in position.write("text")
assert "Cell d: 10 of spades." in position.write("svg")

# The coach's words.
hint = advise(parse_source(rules_of("bakers"), DECK).start, frozenset(), ["AC-a", "3C-b"])
assert caption(hint) == "Move the A♣ to cell a: it frees the 3♣.", caption(hint)

# The page's own interpreter.
code = """
import json
from winnable.app.view import table_view
from winnable.engine.record import numbered_deal
from winnable.games.registry import rules_of
print(json.dumps(table_view(numbered_deal(rules_of("bakers"), 1).start.play("TC-a"))))
"""
assert json.loads(micropython.run([APP], code))["piles"][12]["cards"] == ["TC"]
