"""Help belongs to the deal, however it is opened again."""

import json

import pytest

from tests.app.english import Tab
from tools.lifetime import lifetime, version_1_entries
from winnable.catalogs.catalog import shipped
from winnable.engine.cards import write_cards
from winnable.engine.shuffle import shuffle

DEAL, OTHER_DEAL = (entry.deal for entry in shipped().entries("klondike1")[:2])
LINK = {"game": "klondike1", "deal": str(DEAL)}


def caveat_on_winning(tab, deal=DEAL):
    tab.play(shipped().find(tab.state["game"], deal).moves)
    return tab.state["victory"]["caveat"]


@pytest.mark.parametrize("moves", [[], ["draw"]], ids=["untouched", "under way"])
@pytest.mark.parametrize("way", ["daily", "link", "deck", "other draw", "other browser"])
def test_a_hint_outlasts_a_new_game(open_tab, indexes, moves, way):
    tab = open_tab()
    tab.send("menu.daily", day=20_000, schedule=[DEAL])
    tab.play(moves)
    tab.send("coach.ask", help="hint")
    tab.send("menu.new")
    if way == "daily":
        tab.send("menu.daily", day=20_000, schedule=[DEAL])
    elif way == "link":
        tab = open_tab(**LINK)
    elif way == "deck":
        tab.send("paste.deal", game="klondike1", text=write_cards(shuffle(DEAL)))
    elif way == "other draw":
        tab = open_tab(game="klondike3", deal=str(DEAL))
    else:
        backup, tab = tab.backup(), Tab(indexes, **LINK)
        tab.restore(backup)
    assert tab.state["assisted"]
    assert caveat_on_winning(tab) == "assisted"
    assert tab.statistics()["best"]["moves"] is None


def test_a_review_marks_later_wins_but_not_the_one_before_it(open_tab):
    tab = open_tab(**LINK)
    caveat_on_winning(tab)
    tab.send("coach.ask", help="review")
    tab = open_tab()
    assert tab.state["victory"]["caveat"] is None
    tab.send("menu.restart")
    assert caveat_on_winning(tab) == "assisted"
    assert (tab.statistics()["won"], tab.statistics()["assisted"]) == (2, 1)


def test_help_from_a_position_of_the_deal_in_another_tab_counts(open_tab):
    playing = open_tab(**LINK)
    open_tab(moves="draw", **LINK, origin="guide").send("coach.ask", help="hint")
    assert caveat_on_winning(playing) == "assisted"


@pytest.mark.parametrize("others", [0, 40], ids=["loose", "archived"])
def test_help_that_version_1_noted_in_a_result_counts(open_tab, storage, others):
    results = lifetime(1 + others)
    results[0] |= {"deal": str(DEAL), "won": False, "assisted": True}
    storage.entries = version_1_entries(results)
    assert caveat_on_winning(open_tab(**LINK)) == "assisted"


def test_help_that_version_1_noted_in_a_save_outlasts_it(open_tab, storage):
    name = "save." + open_tab(**LINK).state["key"]
    storage.entries[name] = json.dumps(json.loads(storage.entries[name]) | {"assisted": True})
    open_tab(game="klondike1", deal=str(OTHER_DEAL))
    assert name not in storage.entries
    assert caveat_on_winning(open_tab(**LINK)) == "assisted"


def test_an_assisted_save_whose_deal_is_damaged_is_set_aside(open_tab, storage):
    name = "save." + open_tab(**LINK).state["key"]
    damage = {"assisted": True, "deal": "?"}
    storage.entries[name] = json.dumps(json.loads(storage.entries[name]) | damage)
    [notice] = open_tab().notices
    assert "A saved game is damaged" in notice


@pytest.mark.parametrize(("game", "deal"), [("klondike1", OTHER_DEAL), ("penguin", DEAL)])
def test_help_with_one_deal_does_not_mark_another(open_tab, game, deal):
    open_tab(**LINK).send("coach.ask", help="hint")
    assert caveat_on_winning(open_tab(game=game, deal=str(deal)), deal) is None
