"""The Klondike search: its rules, one at a time, and a brute force that shares no code with it."""

import random
from collections import Counter

import pytest

from tests.solver.deals import reference, start
from tools.soundness import careless_positions, decide
from winnable.engine.cards import write_cards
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
}
MODES = ["klondike1", "klondike3"]
NODES = 20_000


@pytest.mark.parametrize(
    ("game", "nodes", "moves"), [("klondike1", 23_570, 15_120), ("klondike3", 196_918, 5_475)]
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


def endgame(game, chance):
    """A random position with the higher cards in deep columns and a part-drawn stock."""
    heights = [chance.randint(7, 10) for _ in range(4)]
    homes = [range(13 * suit, 13 * suit + height) for suit, height in enumerate(heights)]
    cards = [card for card in range(52) if card not in homes[card // 13]]
    chance.shuffle(cards)
    talon = [cards.pop() for _ in range(chance.randint(0, 7))]
    columns = []
    for depth in range(7, 0, -1):
        column, cards = cards[:depth], cards[depth:]
        face_down = write_cards(column[:-1]) + "_" if len(column) > 1 else ""
        columns.insert(0, face_down + write_cards(column[-1:]))
    drawn = chance.randint(0, len(talon))
    rest = [*homes, talon[drawn:], talon[:drawn]]
    return start(game, "/".join(columns + [write_cards(pile) for pile in rest]))


def brute_force(position, most=80):
    """Try every legal move under the engine's rules; None if there are too many positions."""
    seen, pending = {shape(position)}, [position]
    while pending and len(seen) < most:
        current = pending.pop()
        if current.won:
            return "winnable"
        for child in map(current.play, current.legal_moves()):
            if shape(child) not in seen:
                seen.add(shape(child))
                pending.append(child)
    return None if pending else "unwinnable"


def shape(position):
    """The position, whichever columns its runs are in."""
    piles = position.line().split("/")
    return frozenset(piles[:7]), *piles[7:]


@pytest.mark.parametrize("game", MODES)
def test_lost_endgames_are_lost_to_brute_force(game):
    # A win needs no second opinion: `solve` has replayed it.
    chance = random.Random(1)
    endgames = [endgame(game, chance) for _ in range(300)]
    verdicts = Counter(brute_force(p) for p in endgames if solve(p).verdict == "unwinnable")
    assert not verdicts["winnable"]
    assert verdicts["unwinnable"] > 10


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
