"""The Klondike search: its node counts, and its rules one at a time."""

from collections import Counter

import pytest

from tests.solver.deals import reference, start
from tools.soundness import careless_positions, compare, decide
from winnable.solver import solve
from winnable.solver.native import Status

# The bits of games/klondike/kernel/search/pruning.h.
RULES = {
    "SAFE_HOME": 1,
    "RAISE_HOMES": 2,
    "SKIP_REPEATS": 4,
    "LAZY_STOCK": 8,
    "WASTE_DOMINANCE": 16,
    "RELAX_COLUMNS": 32,
    "RELAX_STOCK": 64,
    "PLACED_DOMINANCE": 128,
    "REAL_FIRST": 256,
}
NODES = 20_000


@pytest.mark.parametrize(
    ("game", "nodes", "moves"), [("klondike1", 19_294, 14_872), ("klondike3", 77_493, 5_435)]
)
def test_node_signature(game, nodes, moves):
    """Any change to the search shows here. Update it only with the benchmark's figures."""
    answers = [solve(position) for position, _ in reference(game)]
    assert sum(answer.nodes for answer in answers) == nodes
    assert sum(len(answer.moves) for answer in answers) == moves


@pytest.fixture(scope="module")
def decided():
    """Deals and careless Draw 3 positions, each with what the whole search makes of it."""
    positions = [p for deal in range(1, 26) for p in careless_positions("klondike3", deal)]
    positions += [start("klondike3", deal) for deal in range(1, 101)]
    outcomes = [(position, decide(position, 0, NODES)) for position in positions]
    return [(position, outcome) for position, outcome in outcomes if outcome.status]


@pytest.mark.parametrize("rule", RULES)
def test_each_switch_changes_the_search_but_no_verdict(decided, rule):
    changed, agreed = False, Counter()
    for position, pruned in decided:
        plain = decide(position, RULES[rule], NODES)
        assert plain.status in (pruned.status, Status.RUNNING), position
        agreed[plain.status] += 1
        changed |= (plain.nodes, plain.moves) != (pruned.nodes, pruned.moves)
    assert agreed[Status.WON] > 100
    assert agreed[Status.UNWINNABLE] > 30
    assert changed


@pytest.mark.parametrize(
    ("deal", "verdict", "rule"),
    [
        (5000420, "unwinnable", "the first three stock cards lose it"),
        (6000754, "unwinnable", "Draw 1 loses it, though the depth game does not"),
        (7005632, "unwinnable", "stock order and a blocked parent lose it only together"),
        (7002089, "winnable", "the order learned from an easier game finds it"),
    ],
)
def test_deals_that_take_millions_of_nodes_without_the_easier_games(deal, verdict, rule):
    position = start("klondike3", deal)
    assert solve(position, nodes=400_000).verdict == verdict, rule
    assert decide(position, RULES["RELAX_STOCK"], 400_000).status == Status.RUNNING


@pytest.mark.parametrize(
    ("game", "deal", "nodes"),
    [("klondike3", 1_000_002_843, 60_000), ("klondike1", 1_000_075_665, 15_000)],
)
def test_losses_that_need_probes_and_swaps_to_be_proved_quickly(game, deal, nodes):
    position = start(game, deal)
    assert solve(position, nodes=nodes).verdict == "unwinnable"
    assert decide(position, RULES["RELAX_STOCK"], 10 * nodes).status == Status.RUNNING


@pytest.mark.parametrize("game", ["klondike1", "klondike3"])
def test_no_easier_game_loses_a_position_that_can_be_won(game):
    # The easier games run from the first node in one search, and never in the other.
    masks = (RULES["REAL_FIRST"], RULES["RELAX_STOCK"] | RULES["PLACED_DOMINANCE"])
    rows = [row for deal in range(1, 251) for row in compare(game, masks, NODES, deal)]
    assert [line for result, line in rows if result == "disagree"] == []
    counts = Counter(result for result, _ in rows)
    assert counts["won"] > 500
    assert counts["unwinnable"] > 100


@pytest.mark.parametrize(
    ("game", "deal"), [("klondike1", 1_000_033_087), ("klondike3", 1_000_000_878)]
)
def test_an_easier_game_may_send_either_of_two_swappable_twins_home(game, deal):
    assert decide(start(game, deal), RULES["REAL_FIRST"], 1_000_000).status == Status.WON
