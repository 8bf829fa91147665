import pytest

from winnable.catalogs import grading
from winnable.catalogs.grading import OPENINGS, SCALES, forgiveness, grade
from winnable.engine.record import numbered_deal
from winnable.games.registry import rules_of
from winnable.solver.players import Played

MEMORY = 16


def start(game, deal):
    return numbered_deal(rules_of(game), deal).start


@pytest.mark.parametrize("game", SCALES)
def test_levels_change_exactly_at_the_edges_of_the_scale(game, monkeypatch):
    def level(wins, surviving):
        monkeypatch.setattr(grading, "simulate", lambda *_, **__: Played(wins, ()))
        monkeypatch.setattr(grading, "forgiveness", lambda *_: surviving)
        return grade(start(game, 1), 1, MEMORY)[0]

    easy, medium, hard, forgiving = SCALES[game]
    edges = [easy, easy - 1, medium, medium - 1, hard, hard - 1]
    expected = ["easy", "medium", "medium", "hard", "hard", "expert"]
    assert [level(wins, 0) for wins in edges] == expected
    assert [level(0, forgiving), level(0, forgiving - 1)] == ["hard", "expert"]


def test_a_lost_deal_forgives_nothing_and_an_easy_one_everything():
    assert forgiveness(start("klondike3", 2), 0, MEMORY) == 0
    assert forgiveness(start("penguin", 1), 0, MEMORY) == len(OPENINGS)
