"""The data that the package ships. `winnable verify` replays all of it; these take samples."""

import hashlib
from collections import Counter
from itertools import pairwise

import pytest

from tools.measures import planner_wins
from winnable.catalogs.catalog import shipped
from winnable.catalogs.certify import Settings, certify_deal
from winnable.catalogs.daily import schedule
from winnable.catalogs.fair_lines import fair_proof
from winnable.catalogs.grading import grade
from winnable.catalogs.verify import fault_in, gaps_in
from winnable.engine.record import numbered_deal
from winnable.games.levels import LEVELS
from winnable.games.registry import rules_of
from winnable.solver import DEFAULT_MEMORY

# Players have played these days. A failure here is never fixed by changing the digest.
DAILY_DIGESTS = {
    "klondike1": "8833db06d26ec626f0f5d71d8c690248",
    "klondike3": "3151d2ea5e9d231263cdd8b617b2820e",
    "penguin": "c671d5fbfd78cd2c11200bf63624fdbd",
    "freecell": "f40598da5db1bd1f996bd3ac021c7121",
    "canfield": "148e38e40a6b01f7f94c9d854bb1175c",
}
# Nor here: results and saves name these levels.
LEVEL_DIGESTS = {
    "klondike1": "27073c2e029da49354d3f7c4048a80e4",
    "klondike3": "d86f11fba91538b98621207e1394d782",
    "penguin": "c5a89422bbd2989e879143a4062604d6",
    "freecell": "100e28bcf99399b2cb77faff2ef12319",
    "canfield": "c1be6616d7a3e4f888438138f81f8321",
}

each_game = pytest.mark.parametrize("game", DAILY_DIGESTS)


def test_the_catalog_is_complete_and_compact():
    catalog = shipped()
    assert catalog.games == tuple(DAILY_DIGESTS)
    assert [gap for part in catalog.coverage for gap in gaps_in(catalog, part)] == []
    assert all(part.certified >= 10_000 for part in catalog.coverage)
    assert catalog.path.stat().st_size < 1_600_000 * len(catalog.games)


@each_game
def test_each_level_has_a_thousand_deals(game):
    counts = Counter(entry.level for entry in shipped().entries(game))
    assert all(counts[level] >= 1000 for level in LEVELS)


@each_game
def test_each_level_has_500_fair_deals(game):
    counts = Counter(entry.level for entry in shipped().entries(game) if entry.fair_proof)
    assert all(counts[level] >= 500 for level in LEVELS)


@each_game
def test_the_fair_player_still_plays_the_stored_lines(game):
    # Hints on a fair deal follow the player as it is now, so a change to it needs a new catalog.
    for entry in shipped().entries(game)[1::2500]:
        assert fair_proof(numbered_deal(rules_of(game), entry.deal).start) == entry.fair_proof


@each_game
def test_a_sample_of_proofs_wins_and_grades_as_stored(game):
    for entry in shipped().entries(game)[::500]:
        assert fault_in(game, entry) == ""
        start = numbered_deal(rules_of(game), entry.deal).start
        level, wins = grade(start, entry.deal, DEFAULT_MEMORY)
        assert wins == entry.wins
        # A change to the search may move a deal between the two hardest levels.
        assert level == entry.level or {level, entry.level} == {"hard", "expert"}


@each_game
def test_stored_levels_never_change(game):
    text = " ".join(f"{entry.deal} {entry.level}" for entry in shipped().entries(game)[:10_000])
    assert hashlib.sha256(text.encode()).hexdigest()[:32] == LEVEL_DIGESTS[game]


@pytest.mark.parametrize("deal", [286, 2859])
def test_certify_keeps_a_stored_level_that_the_search_would_now_move(deal):
    stored = shipped().find("klondike3", deal)
    start = numbered_deal(rules_of("klondike3"), deal).start
    assert grade(start, deal, DEFAULT_MEMORY)[0] != stored.level
    assert certify_deal(["klondike3"], Settings(effort=0.001), deal) == [stored]


@each_game
def test_the_second_player_wins_less_at_each_level(game):
    wins = []
    for level in LEVELS:
        deals = [entry.deal for entry in shipped().entries(game) if entry.level == level]
        wins.append(sum(planner_wins(game, deal) for deal in deals[:120]))
    assert all(easier > harder for easier, harder in pairwise(wins)), wins


@each_game
def test_the_daily_deals_never_change(game):
    text = " ".join(map(str, schedule(game)))
    assert hashlib.sha256(text.encode()).hexdigest()[:32] == DAILY_DIGESTS[game]


@each_game
def test_the_daily_deals_are_certified_approachable_and_different_for_ten_years(game):
    deals = schedule(game)
    assert len(set(deals)) == len(deals) >= 3653
    assert {shipped().find(game, deal).level for deal in deals} == {"easy", "medium"}
