import json
import re

from tests.app.english import Tab
from winnable.catalogs.catalog import shipped
from winnable.engine.cards import NAMES
from winnable.engine.record import numbered_deal
from winnable.games.registry import rules_of

SMALL = dict.fromkeys(("klondike1", "klondike3", "penguin"), "0.0132.00.31")


def deals(tab, count):
    dealt = []
    for _ in range(count):
        dealt.append(int(tab.state["deal"]))
        tab.send("menu.new")
    return dealt


def test_a_first_visit_is_dealt_an_easy_certified_game(open_tab):
    state = open_tab().state
    assert (state["level"], state["dealVerdict"]) == ("easy", "certified")
    assert shipped().find(state["game"], int(state["deal"])).level == "easy"


def test_no_deal_repeats_until_all_of_its_level_are_seen():
    tab = Tab(SMALL)
    dealt = deals(tab, 12)
    assert [sorted(dealt[n : n + 4]) for n in (0, 4, 8)] == [[1, 3, 8, 9]] * 3


def test_a_mix_draws_on_every_level_and_remembers_across_visits(storage):
    Tab(SMALL, storage).send("menu.setting", name="level", value="mix")
    dealt = [deal for _ in range(9) for deal in deals(Tab(SMALL, storage), 1)]
    assert sorted(dealt) == [1, 3, 4, 5, 6, 8, 9, 11, 12]


def test_a_deal_outside_the_catalog_is_labelled():
    for deal in ("2", "13", str(2**53 - 1)):
        state = Tab(SMALL, game="penguin", deal=deal).state
        assert (state["deal"], state["dealVerdict"]) == (deal, "unchecked")


def test_no_reply_names_a_face_down_card(open_tab):
    reply = open_tab(game="klondike3", deal="1").send("play.move", move="draw")
    position = numbered_deal(rules_of("klondike3"), 1).start.play("draw")
    shown = [pile[position.face_down(index) :] for index, pile in enumerate(position.piles)]
    named = set(re.findall(r"\b[2-9ATJQK][CDHS]\b", json.dumps(reply)))
    assert named == {NAMES[card] for pile in shown for card in pile}


def test_each_game_keeps_its_own_save(open_tab):
    tab = open_tab(game="klondike3", deal="1")
    tab.play(["draw"])
    tab.send("menu.game", game="penguin")
    assert open_tab().state["game"] == "penguin"
    state = open_tab(game="klondike3").state
    assert (state["deal"], state["counters"]["moves"]) == ("1", 1)


def test_restart_resets_score_clock_and_moves(open_tab):
    tab = open_tab(game="klondike1", deal="1")
    table = tab.state["table"]
    tab.play(["draw"] * 5 + ["AS-h"], elapsed=1500)
    assert tab.state["counters"] == {"score": 10, "seconds": 7, "moves": 6, "untilTick": 500}
    tab.send("menu.restart")
    assert tab.state["counters"] == {"score": 0, "seconds": 0, "moves": 0, "untilTick": None}
    assert tab.state["table"] == table


def test_automatic_moves_are_undone_and_redone_with_the_move_that_set_them_off(open_tab):
    tab = open_tab(game="klondike1", deal="1")
    tab.send("menu.setting", name="autoPlay", value=True)
    tab.play(["draw"] * 4)
    before = tab.state["table"]
    assert "Ace of spades to spades foundation" in tab.send("play.move", move="draw")["said"]
    after, count = tab.state["table"], tab.state["counters"]["moves"]
    for step, table in [("undo", before), ("redo", after), ("undo", before)]:
        tab = open_tab()
        tab.send("play." + step)
        count += 1
        assert (tab.state["table"], tab.state["counters"]["moves"]) == (table, count)

    # The same two moves made by hand are two.
    tab.send("menu.setting", name="autoPlay", value=False)
    tab.play(["draw", "AS-h"])
    tab.send("play.undo")
    assert tab.state["table"]["piles"][-1]["cards"][-1] == "AS"


def test_an_undo_names_no_card_that_it_turns_down_again(open_tab):
    tab = open_tab(game="klondike1", deal="1", moves="draw,draw,draw,draw")
    tab.send("menu.setting", name="autoPlay", value=True)
    tab.play(["draw"])
    said = tab.send("play.undo")["said"]
    assert said == "Undid a draw and 1 automatic move. Waste shows 7 of clubs."


def test_new_games_are_fair_deals_unless_any_is_asked_for():
    tab = Tab(dict.fromkeys(SMALL, "0a.ab0c1"))
    assert (tab.state["fair"], sorted(deals(tab, 4))) == (True, [2, 2, 4, 4])
    tab.send("menu.setting", name="anyDeal", value=True)
    assert set(deals(tab, 8)) == {1, 2, 4, 6}


def test_only_a_deal_with_hidden_cards_and_a_fair_line_is_called_fair(open_tab):
    for game in SMALL:
        for entry in shipped().entries(game)[:8]:
            state = open_tab(game=game, deal=str(entry.deal)).state
            assert state["fair"] == (bool(entry.fair) and game != "penguin")
            assert state["level"] == entry.level
