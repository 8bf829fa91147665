"""Pruning never changes a verdict, on a small seeded sample of careless play."""

from collections import Counter

import pytest

from tests.solver.deals import GAME_NAMES, reference
from tests.solver.switches import searched_both_ways
from tools.soundness import careless_positions, compare
from winnable.engine.record import replay
from winnable.solver import solve
from winnable.solver.native import ALL_RULES

# The bits of games/penguin/kernel/search/moves.h.
SAFE_HOME, UNPARK, WHOLE_PACKETS, KINGS_TO_COLUMNS, QUICK_PASS = 1, 2, 4, 8, 16
NODES = 5000


@pytest.mark.parametrize("game", GAME_NAMES)
def test_pruned_and_unpruned_searches_agree(game):
    rows = [row for deal in range(1, 61) for row in compare(game, (0, ALL_RULES), NODES, deal)]
    assert [line for result, line in rows if result == "disagree"] == []
    counts = Counter(result for result, _ in rows)
    assert counts["won"] > 100
    assert counts["unwinnable"] > 10


@pytest.fixture(scope="module")
def edge_cases():
    """Careless positions, and those along the only wins of wrap deals."""
    positions = [p for deal in range(1, 41) for p in careless_positions("penguin", deal)]
    for position, _ in reference("penguin", "wrap")[:10]:
        moves = solve(position).moves
        positions += [replay(position, moves[:count]) for count in range(5, 40, 5)]
    return positions


@pytest.mark.parametrize(
    ("rule", "already_off"),
    # UNPARK would put a partly parked packet straight back.
    [(SAFE_HOME, 0), (UNPARK, 0), (WHOLE_PACKETS, UNPARK), (KINGS_TO_COLUMNS, 0)],
)
def test_each_penguin_switch_changes_the_search_but_no_verdict(edge_cases, rule, already_off):
    # The quick pass's wins would hide a win that the exact pass had lost.
    off = QUICK_PASS | already_off
    pairs = searched_both_ways(edge_cases, off, rule, NODES)
    assert any(pruned.nodes != plain.nodes for pruned, plain in pairs)
