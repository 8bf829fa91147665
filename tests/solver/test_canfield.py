"""Canfield's search: each switch, and the easier games on full-sized positions."""

import pytest

from tests.solver.deals import reference, start
from tests.solver.switches import searched_both_ways
from tools.soundness import careless_positions, decide
from winnable.engine.record import replay
from winnable.solver import solve
from winnable.solver.native import Status

# The bits of games/canfield/kernel/search/pruning.h.
SAFE_HOME, WASTE_DOMINANCE, HEIGHT_DOMINANCE, SKIP_REPEATS = 1, 2, 4, 8
RELAX_STOCK, REAL_FIRST = 16, 32


@pytest.fixture(scope="module")
def positions():
    return [p for deal in range(1, 61) for p in careless_positions("canfield", deal)]


@pytest.mark.parametrize("already_off", [0, REAL_FIRST], ids=["real first", "easier first"])
@pytest.mark.parametrize(
    "rule", [SAFE_HOME, WASTE_DOMINANCE, HEIGHT_DOMINANCE, SKIP_REPEATS, RELAX_STOCK]
)
def test_each_switch_changes_the_search_but_no_verdict(positions, rule, already_off):
    pairs = searched_both_ways(positions, already_off, rule, 5000)
    assert any(pruned.nodes != plain.nodes for pruned, plain in pairs)


def test_no_easier_game_loses_a_position_on_a_winning_line():
    checked = 0
    for deal in range(1, 151):
        position = start("canfield", deal)
        moves = decide(position, RELAX_STOCK, 5000).moves
        for count in range(0, len(moves) // 2, 25):
            along = replay(position, moves[:count])
            assert decide(along, REAL_FIRST, 5000).status != Status.UNWINNABLE, along
            checked += 1
    assert checked > 300


def test_node_signature():
    """Any change to the search shows here. Update it only with the benchmark's figures."""
    answers = [solve(position) for position, _ in reference("canfield")]
    assert sum(answer.nodes for answer in answers) == 111_970
    assert sum(len(answer.moves) for answer in answers) == 9520
