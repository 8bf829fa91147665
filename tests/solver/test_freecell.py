"""FreeCell's search: the known results, and each switch."""

import pytest

from tests.solver.deals import reference, start
from tests.solver.switches import searched_both_ways
from tools.soundness import careless_positions
from winnable.solver import solve

# The bits of games/freecell/kernel/search/moves.h.
SAFE_HOME, ONE_EMPTY_COLUMN, QUICK_STEPS, HASTY_PASS = 1, 2, 4, 8
LOSSES = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)


@pytest.mark.parametrize("deal", LOSSES)
def test_a_known_loss_is_proved(deal):
    assert solve(start("freecell", deal), timeout=None).verdict == "unwinnable"


@pytest.mark.parametrize("deal", [57148, 254076, 739671, 927207])
def test_a_deal_whose_win_needs_an_early_single_move_is_won(deal):
    # Their single moves cost most of all, and must still be told apart in the queue.
    assert solve(start("freecell", deal), nodes=200_000).verdict == "winnable"


@pytest.fixture(scope="module")
def positions():
    return [p for deal in range(1, 31) for p in careless_positions("freecell", deal)]


@pytest.mark.parametrize(
    ("rule", "already_off"),
    # The wins of quicker steps would hide a win that the single moves had lost.
    [
        (SAFE_HOME, HASTY_PASS | QUICK_STEPS),
        (ONE_EMPTY_COLUMN, HASTY_PASS | QUICK_STEPS),
        (QUICK_STEPS, HASTY_PASS),
        (HASTY_PASS, 0),
    ],
)
def test_each_switch_changes_the_search_but_no_verdict(positions, rule, already_off):
    pairs = searched_both_ways(positions, already_off, rule, 2000)
    assert any((one.nodes, one.moves) != (other.nodes, other.moves) for one, other in pairs)


def test_node_signature():
    """Any change to the search shows here. Update it only with the benchmark's figures."""
    answers = [solve(position) for position, _ in reference("freecell")]
    assert sum(answer.nodes for answer in answers) == 43_432
    assert sum(len(answer.moves) for answer in answers) == 3617
