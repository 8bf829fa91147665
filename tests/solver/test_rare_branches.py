"""Positions that a search gets wrong if one seldom-needed branch is faulty.

They were found by planting faults in Klondike's `drop_repeats`, in Penguin's wrap round the beak,
in FreeCell's `safe_for_home` and `freecell_same_state`, and in Canfield's links and entries. A
faulty search calls one unwinnable, or gives a line that the engine refuses. Penguin's ranks are the
search's: the beak is an Ace.
"""

import csv
from pathlib import Path

import pytest

from tests.solver.deals import start
from tools.soundness import decide
from winnable.solver.native import Status

ROWS = list(
    csv.DictReader(
        Path(__file__).with_name("rare_branches.tsv").read_text().splitlines(), delimiter="\t"
    )
)
# Without RAISE_HOMES a plateau is also listed upwards; with no first pass the exact one must win.
# Canfield's switch brings its easier games in at once.
SWITCH = {"klondike1": 2, "penguin": 16, "freecell": 8, "canfield": 32}
STATUS = {"winnable": Status.WON, "unwinnable": Status.UNWINNABLE}


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["exercises"])
def test_verdict_and_line(row):
    position = start(row["game"], row["position"])
    for rules_off in (0, SWITCH[row["game"]]):
        assert decide(position, rules_off, 20_000).status == STATUS[row["verdict"]]
