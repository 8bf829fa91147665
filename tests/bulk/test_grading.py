import pytest

from winnable.catalogs.grading import GAMES_PLAYED, OPENINGS, forgiveness, grade
from winnable.engine.record import numbered_deal
from winnable.games.registry import rules_of

MEMORY = 16

# Real deals on either side of each threshold: the deal, its level, its simulated wins, and at the
# last threshold its surviving openings.
EDGES = {
    "klondike1": [
        (24, "easy", 95),
        (8, "medium", 94),
        (56, "medium", 60),
        (771, "hard", 59),
        (179, "hard", 15, 7),
        (393, "hard", 14, 9),
        (6651, "expert", 14, 8),
    ],
    "klondike3": [
        (5, "easy", 30),
        (279, "medium", 29),
        (145, "medium", 7),
        (77, "hard", 6),
        (33, "hard", 1, 4),
        (82, "hard", 0, 6),
        (225, "expert", 0, 5),
    ],
    "penguin": [
        (102, "easy", 90),
        (279, "medium", 89),
        (87, "medium", 45),
        (241, "hard", 44),
        (93, "hard", 5, 8),
        (184, "hard", 4, 11),
        (359, "expert", 4, 10),
    ],
    "freecell": [
        (17, "easy", 97),
        (34, "medium", 96),
        (1, "medium", 80),
        (265, "hard", 79),
        (932, "hard", 60, 11),
        (44, "hard", 59, 12),
        (293, "expert", 59, 11),
    ],
    "canfield": [
        (1534, "easy", 25),
        (176, "medium", 24),
        (181, "medium", 2),
        (31, "hard", 1, 4),
        (51, "hard", 0, 8),
        (27, "expert", 0, 7),
    ],
}


def start(game, deal):
    return numbered_deal(rules_of(game), deal).start


@pytest.mark.parametrize("game", EDGES)
def test_levels_change_exactly_at_the_thresholds(game):
    for deal, level, wins, *surviving in EDGES[game]:
        assert grade(start(game, deal), deal, MEMORY) == (level, wins)
        if surviving:
            assert [forgiveness(start(game, deal), deal * GAMES_PLAYED, MEMORY)] == surviving


def test_an_unwinnable_deal_forgives_nothing_and_an_easy_one_everything():
    assert forgiveness(start("klondike3", 2), 0, MEMORY) == 0
    assert forgiveness(start("penguin", 1), 0, MEMORY) == len(OPENINGS)
