"""The search against a brute force over the engine's own moves, on seeded endgames."""

from collections import Counter
from itertools import pairwise

import pytest

from tests.solver.deals import GAME_NAMES, start
from tools.brute_force import brute_force
from tools.soundness import compare_endgame
from winnable.engine.record import replay
from winnable.solver import solve

MOST = 300


def features(position):
    """The roles of the piles in use, and whether there are face-down cards or a wrapped run."""
    rules = position.rules
    found = {pile.role for pile, cards in zip(rules.piles, position.piles, strict=True) if cards}
    if position.buried:
        found.add("face down")
    for column in rules.columns:
        for under, over in pairwise(position.piles[column]):
            if under == position.base and over in rules.children(under):
                found.add("wrap")
    return found


@pytest.fixture(scope="module", params=GAME_NAMES)
def sample(request):
    game = request.param
    # Only Penguin's endgames have few positions to try.
    seeds = range(1000 if game == "penguin" else 200)
    return game, [row for seed in seeds for row in compare_endgame(game, MOST, seed)]


def test_the_search_and_the_brute_force_agree(sample):
    _, rows = sample
    assert [line for result, line in rows if result == "disagree"] == []


def test_the_brute_force_finds_the_wins(sample):
    game, rows = sample
    wins = [start(game, line) for result, line in rows if result == "won"][:30]
    if game == "freecell":
        # Its endgames have so many cards that a blind search needs thousands of positions.
        wins = [replay(position, solve(position).moves[:-25]) for position in wins]
    found = Counter(brute_force(position, MOST) for position in wins)
    assert not found[False]
    assert found[True] >= 20


def test_both_verdicts_meet_all_that_the_game_has(sample):
    game, rows = sample
    deal = start(game, 1)
    wanted = features(deal) | {pile.role for pile in deal.rules.piles}
    if deal.base is not None and deal.rules.builds_on_base:
        wanted.add("wrap")
    counts = Counter((result, f) for result, line in rows for f in features(start(game, line)))
    for verdict in ("won", "unwinnable"):
        assert counts[verdict, "home"] >= len(rows) // 10
        assert [feature for feature in wanted if counts[verdict, feature] < 3] == []
