"""Help with a game that is played with real cards."""

import json

import pytest

import winnable
from tests.app.english import HintFollower, Tab
from winnable.engine.told_game import MOST_ENTRIES

SHOWING = ("7H", "2S", "TD", "KC", "AS", "8S", "7D")
VIEW = winnable.deal("klondike3", 1).play("draw 7D-7").view().line


def faces(tab):
    return {pile["name"]: pile["cards"] for pile in tab.state["table"]["piles"] if pile["cards"]}


def name(tab, *cards):
    for card in cards:
        tab.settle("side.name", card=card)


def asked(tab):
    return tab.coach["question"] and tab.coach["question"]["text"]


def records(storage):
    return {key: text for key, text in storage.entries.items() if not key.startswith("real.")}


@pytest.fixture
def helper():
    tab = HintFollower("klondike3", 4)
    tab.settle("side.real", game="klondike3")
    return tab


@pytest.mark.parametrize("game", ["klondike1", "klondike3", "canfield"])
def test_a_whole_game_is_advised_as_the_fair_player_plays_it_and_touches_no_record(game):
    deals = (winnable.deal(game, number) for number in range(3, 30))
    real = dealt = next(deal for deal in deals if deal.autoplay(effort=0.01).won)
    tab = HintFollower("penguin", 1)
    tab.play("8C-h")
    before = records(tab.storage)
    tab.settle("side.real", game=game)
    told = {card for pile, cards in real.piles.items() if "home" in pile for card in cards}
    name(tab, *told)
    while not real.won:
        for pile, cards in real.view().piles.items():
            for card in cards[real.face_down[pile] :]:
                if card not in told and asked(tab):
                    name(tab, card)
                told.add(card)
        up = {pile: list(cards[real.face_down[pile] :]) for pile, cards in real.piles.items()}
        assert faces(tab) == {pile: cards for pile, cards in up.items() if cards}
        hint = tab.coach["advice"]["hint"]
        assert (tab.coach["advice"]["chance"] is None) == (not real.view().unseen)
        real = real.play(hint)
        tab.send("play.move", 5000, move=hint)
        tab.settle()
    assert (tab.state["status"], tab.state["victory"]) == ("won", None)
    assert real.moves[:40] == dealt.autoplay(effort=0.01).moves[:40]
    assert records(tab.storage) == before
    state = tab.send("side.leave")["state"]
    assert (state["mode"], state["game"], state["counters"]["seconds"]) == ("game", "penguin", 0)


def test_no_stand_in_is_shown_or_spoken(helper):
    assert (faces(helper), asked(helper)) == ({}, "Which card shows in column 1?")
    name(helper, *SHOWING)
    reply = helper.send("play.move", move="AS-h")
    assert reply["said"] == asked(helper) == "Which card turned up in column 5?"
    assert "5" not in faces(helper)
    assert helper.state["table"]["lifts"] == {}
    assert "say which card" in helper.send("play.move", move="draw")["refused"]
    name(helper, "9C")
    assert helper.send("play.move", move="AC-h")["refused"] == "AC has not been seen"


def test_a_card_that_has_been_seen_cannot_be_picked(helper):
    name(helper, *SHOWING[:3])
    assert len(helper.coach["question"]["cards"]) == 49
    assert set(helper.coach["question"]["cards"]).isdisjoint(SHOWING[:3])
    assert helper.send("side.name", card="7H")["refused"] == "7H has been seen already"


def test_a_draw_asks_for_each_card_and_a_wrong_entry_is_undone(helper):
    name(helper, *SHOWING)
    helper.play("draw")
    name(helper, "QC", "4S")
    assert asked(helper).endswith("Card 3 of 3.")
    name(helper, "6D")
    helper.send("play.undo")
    assert "6D" in helper.coach["question"]["cards"]
    name(helper, "6C")
    assert faces(helper)["waste"] == ["QC", "4S", "6C"]
    for _ in range(4):
        helper.settle("play.undo")
    assert ("waste" in faces(helper), asked(helper)) == (False, None)
    for _ in range(4):
        helper.settle("play.redo")
    assert faces(helper)["waste"] == ["QC", "4S", "6C"]


@pytest.mark.parametrize("way", ["link", "line", "layout"])
def test_a_view_opens_by_link_or_paste_with_the_advice_of_the_command(way):
    view = winnable.read_view("klondike3", VIEW)
    tab = HintFollower("klondike3", VIEW if way == "link" else 4)
    if way != "link":
        tab.send("paste.deal", game="klondike3", text=VIEW if way == "line" else str(view))
    advice, expected = tab.settle(), view.advise(effort=0.01)
    assert tab.state["mode"] == "real"
    assert (advice["hint"], advice["chance"]) == (expected.moves[0], round(100 * expected.chance))
    assert tab.send("records.share")["queries"]["position"] == f"?game=klondike3&deal={VIEW}"


def test_an_unseen_card_under_the_waste_is_asked_for_when_it_shows():
    line = winnable.deal("klondike1", 1).play("draw " * 5).view().line.replace("7CAS", "??AS")
    tab = HintFollower("klondike1", line)
    assert faces(tab)["waste"] == ["AS"]
    tab.send("play.tap", card="AS")
    assert asked(tab) == "Which card turned up on the waste?"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ({"deal": VIEW[:-2]}, "unseen card"),
        ({"deal": VIEW, "moves": "draw"}, "shows an unseen card"),
        ({"deal": "??" * 30_000}, "longer than"),
        ({"deal": VIEW, "game": "penguin"}, "piles"),
    ],
    ids=range(4),
)
def test_a_bad_link_names_its_fault_and_opens_the_game(open_tab, link, cause):
    tab = open_tab(**{"game": "klondike3"} | link)
    assert (tab.state["mode"], len(tab.notices)) == ("game", 1)
    assert cause in tab.notices[0]


def test_the_game_is_saved_listed_exported_and_followed_by_another_tab(helper, indexes):
    name(helper, *SHOWING)
    helper.play("draw")
    name(helper, "QC")
    key = helper.state["key"]
    reloaded = Tab(indexes, helper.storage, key)
    assert reloaded.state == helper.state
    name(helper, "4S", "6C")
    assert reloaded.send("play.sync")["state"]["table"] == helper.state["table"]

    elsewhere = Tab(indexes)
    elsewhere.restore(reloaded.backup())
    assert elsewhere.notices == ["Imported 0 new results and 1 saved game."]
    kept = [{"key": key, "title": "Klondike Draw 3", "moves": 1}]
    assert elsewhere.send("side.kept")["realGames"] == kept
    assert elsewhere.send("side.resume", key=key)["state"]["table"] == helper.state["table"]
    elsewhere.restore(reloaded.backup())
    assert elsewhere.state["key"] == key
    elsewhere.send("menu.new")
    assert elsewhere.send("side.kept")["realGames"] == kept
    assert elsewhere.send("side.remove", key=key)["realGames"] == []


def test_a_link_that_is_opened_again_offers_the_game_begun_from_it(open_tab):
    first = open_tab(game="klondike3", deal=VIEW)
    first.play(["draw"])
    again = open_tab(game="klondike3", deal=VIEW)
    assert (again.state["counters"]["moves"], again.offer["game"]["key"]) == (0, first.state["key"])
    open_tab(game="klondike3", deal=VIEW)
    assert len(again.storage.names("real.").split()) == 2


@pytest.mark.parametrize(
    "damage",
    [{"entries": "7H 7H"}, {"entries": "x"}, {"game": "penguin"}, {"start": "??"}, {"version": 9}],
    ids=str,
)
def test_a_damaged_save_is_set_aside(helper, indexes, damage):
    entries, key = helper.storage.entries, helper.state["key"]
    text = entries["real." + key] = json.dumps(json.loads(entries["real." + key]) | damage)
    tab = Tab(indexes, helper.storage, key)
    assert tab.state["mode"] == "game"
    assert ["set aside" in notice for notice in tab.notices] == [True]
    assert entries["aside.1.real." + key] == text


def test_a_game_has_a_limit(open_tab):
    tab = open_tab(
        game="klondike1", deal=winnable.deal("klondike1", 1).play("draw " * 24).view().line
    )
    name = "real." + tab.state["key"]
    save = json.loads(tab.storage.entries[name]) | {"entries": "draw " * MOST_ENTRIES}
    tab.storage.entries[name] = json.dumps(save)
    tab.send("play.sync")
    assert "at most" in tab.send("play.move", move="draw")["refused"]
