"""Sending home all that is safe, and a tap that prefers a column."""

import json

import pytest

import winnable
from tests.app.english import HintFollower, Thorough
from tests.browser.table_setups import CHOICES, klondike_deck
from winnable.app.reviewed import Mistake, Reviewed
from winnable.catalogs.catalog import shipped
from winnable.engine import gestures
from winnable.engine.cards import NAMES
from winnable.engine.record import numbered_deal
from winnable.games.registry import GAMES

NONE_SAFE = "no card can safely go home"
# The AS lies on the 2S, and that on the 3S: cards 27, 26 and 24 of the deck.
_PLACED = {0: "AH", 7: "9C", 13: "9D", 18: "9S", 22: "9H", 25: "KH", 27: "AS", 26: "2S", 24: "3S"}
_REST = iter([card for card in NAMES if card not in _PLACED.values()])
LADDER = "".join(_PLACED.get(index) or next(_REST) for index in range(52))
# The AH can go home, or on either black Two.
TWO_WAYS = klondike_deck("2S 2C 9C 9D 9S 9H AH", "")


def places(tab):
    return {card: pile["name"] for pile in tab.state["table"]["piles"] for card in pile["cards"]}


def at_home(tab):
    return {card for card, pile in places(tab).items() if pile.startswith("home")}


def moves(tab):
    return tab.state["counters"]["moves"]


def preferring_columns(tab):
    tab.send("menu.setting", name="tapColumn", value=True)
    return tab


def test_safe_cards_go_home_as_they_are_uncovered_and_are_one_step_after_a_reload(open_tab):
    tab = open_tab(game="klondike1", deal=LADDER)
    before = tab.state["table"]
    said = tab.send("play.home")["said"]
    # The 3S could follow, but a red Two may yet need it.
    assert (at_home(tab), moves(tab), tab.state["assisted"]) == ({"AS", "2S", "AH"}, 3, False)
    assert "3S" in tab.state["table"]["lifts"]
    assert said.count("foundation") == 3
    after = tab.state["table"]
    assert tab.send("play.home") == {"refused": NONE_SAFE}
    assert open_tab().send("play.undo")["state"]["table"] == before
    assert open_tab().send("play.redo")["state"]["table"] == after


def test_undo_leaves_the_move_before_it(open_tab):
    tab = open_tab(game="klondike1", deal=CHOICES, moves="7H-1")
    tab.send("play.home")
    tab.send("play.undo")
    assert (at_home(tab), places(tab)["7H"]) == (set(), "1")


def test_it_sends_a_card_that_was_taken_down_but_none_while_paused(open_tab):
    tab = open_tab(game="klondike1", deal=TWO_WAYS, moves="AH-h,AH-1")
    tab.send("play.pause", paused=True)
    assert "paused" in tab.send("play.home")["refused"]
    tab.send("play.pause", paused=False)
    tab.send("play.home")
    assert "AH" in at_home(tab)


def test_it_can_win_and_the_cards_fly_home(open_tab):
    line = shipped().find("freecell", 1).moves
    tab = open_tab(game="freecell", deal="1")
    tab.play(line[:-3])
    reply = tab.send("play.home")
    assert (tab.state["status"], len(reply["frames"])) == ("won", 3)
    assert tab.statistics()["won"] == 1


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
def test_a_card_that_can_go_home_is_there_in_two_taps_at_most(rules):
    passed_over = 0
    for entry in shipped().entries(rules.name)[:8]:
        position = numbered_deal(rules, entry.deal).start
        for step in entry.moves:
            for home in rules.home_moves(position):
                card = NAMES.index(home[:2])
                first = gestures.tap(position, card, column_first=True)
                if first != home:
                    passed_over += 1
                    assert position.piles[rules.decode(first)[1]]
                    assert gestures.tap(position.play(first), card, column_first=True) == home
            position = position.play(step)
    assert passed_over


def test_a_tap_prefers_a_column_only_when_asked_to(open_tab):
    tab = open_tab(game="klondike1", deal=TWO_WAYS)
    tab.send("play.tap", card="AH")
    assert (places(tab)["AH"], tab.send("play.double")) == ("home-H", {})
    tab.send("play.undo")
    preferring_columns(tab).send("play.tap", card="AH")
    assert places(tab)["AH"] == "1"
    tab.send("play.tap", card="AH")
    assert places(tab)["AH"] == "home-H"


def test_a_double_click_leaves_the_game_as_one_move_home_would(open_tab, storage):
    tab = preferring_columns(open_tab(game="klondike1", deal=TWO_WAYS))
    tab.send("play.tap", card="AH")
    tab.send("play.double")
    save = json.loads(storage.read("save." + tab.state["key"]))
    assert (save["moves"], save["undone"], save["count"]) == ("AH-h", "", 1)
    assert tab.send("play.double") == {}


def test_a_double_click_takes_back_nothing_but_its_own_first_click(open_tab):
    tab = preferring_columns(open_tab(game="klondike1", deal=TWO_WAYS))
    tab.send("play.tap", card="AH")
    tab.play(["draw"])
    assert tab.send("play.double") == {}


def test_the_coach_follows_a_move_that_a_double_click_replaces():
    tab = preferring_columns(HintFollower("klondike1", TWO_WAYS))
    tab.send("play.tap", card="AH")
    assert tab.ask("hint")["hint"]
    tab.send("play.double")
    assert tab.settle()["hint"] == ""


def test_a_hinted_card_goes_where_the_hint_says():
    tab = preferring_columns(HintFollower("klondike1", TWO_WAYS))
    assert tab.ask("hint")["hint"] == "AH-h"
    tab.send("play.tap", card="AH")
    assert at_home(tab) == {"AH"}


def real_table(*showing):
    tab = HintFollower("klondike1", 1)
    tab.send("side.real", game="klondike1")
    for card in showing:
        assert "first say which card" in tab.send("play.home")["refused"]
        tab.send("side.name", card=card)
    return tab


def test_on_a_real_table_it_stops_at_a_card_to_name_and_is_one_step():
    tab = real_table("AS", "AH", "AD", "9C", "9D", "9S", "9H")
    before = tab.state["table"]
    said = tab.send("play.home")["said"]
    assert (at_home(tab), bool(tab.coach["question"])) == ({"AS", "AH"}, True)
    assert (said.count("foundation"), "Turned up" in said) == (2, False)
    for request, home in [("play.undo", set()), ("play.redo", {"AS", "AH"}), ("play.undo", set())]:
        tab.send("side.resume", key=tab.state["key"])
        tab.send(request)
        assert at_home(tab) == home
    assert tab.state["table"] == before
    tab.play("draw")
    tab.send("side.name", card="KS")
    tab.send("play.undo")
    assert moves(tab) == 1


def test_on_a_real_table_a_double_click_is_one_move_home():
    tab = preferring_columns(real_table("2S", "AH", "8D", "9C", "9D", "9S", "9H"))
    tab.send("play.tap", card="AH")
    assert places(tab)["AH"] == "1"
    tab.send("play.double")
    assert (at_home(tab), moves(tab)) == ({"AH"}, 1)
    tab.send("side.name", card="KS")
    assert (tab.send("play.double"), tab.send("play.home")) == ({}, {"refused": NONE_SAFE})


def test_in_practice_the_try_is_the_players_own_and_a_double_click_tries_home():
    # All is seen, so each try is judged exactly.
    entry = shipped().find("freecell", 1)
    game = winnable.deal("freecell", 1)
    for step in entry.moves:
        targets = {move[3] for move in game.legal_moves() if move[:2] == step[:2]}
        if step.endswith("h") and targets & set("12345678"):
            break
        game = game.play(step)
    stored = Reviewed()
    stored.add([Mistake(game.view().line, game.legal_moves()[0], step, 100)])
    tab = preferring_columns(Thorough("freecell", 1))
    tab.storage.entries["reviewed.freecell"] = stored.dump()
    tab.settle("side.practise", game="freecell")
    assert "refused" in tab.send("play.home")
    tab.settle("play.tap", card=step[:2])
    assert "state" in tab.send("play.double")
    assert tab.settle()["text"].startswith("Right")
    assert Reviewed(tab.storage.entries["reviewed.freecell"]).mistakes[0].solved == 1
