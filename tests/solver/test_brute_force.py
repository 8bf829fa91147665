"""The search against a brute force over the engine's own moves, on seeded endgames."""

from collections import Counter
from itertools import pairwise

import pytest

from tests.solver.deals import GAME_NAMES, start
from tools.soundness import compare_endgame

SEEDS = range(400)
MOST = 150


def features(position):
    """The roles of the piles in use, and whether there are face-down cards or a wrapped run."""
    rules = position.rules
    found = {pile.role for pile, cards in zip(rules.piles, position.piles, strict=True) if cards}
    if any(position.hidden):
        found.add("face down")
    for column in rules.columns:
        for under, over in pairwise(position.piles[column]):
            if under == position.base and over in rules.children(under):
                found.add("wrap")
    return found


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_search_and_the_brute_force_agree(game):
    rows = [row for seed in SEEDS for row in compare_endgame(game, MOST, seed)]
    assert [line for result, line in rows if result == "disagree"] == []

    # Agreement means little unless both verdicts meet all that the game has.
    deal = start(game, 1)
    wanted = features(deal) | {pile.role for pile in deal.rules.piles}
    if deal.base is not None:
        wanted.add("wrap")
    counts = Counter((result, f) for result, line in rows for f in features(start(game, line)))
    for verdict in ("won", "unwinnable"):
        assert counts[verdict, "home"] >= len(SEEDS) // 10
        assert [feature for feature in wanted if counts[verdict, feature] < 3] == []
