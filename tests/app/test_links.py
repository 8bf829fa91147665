from urllib.parse import parse_qsl

import pytest

from tests.app.english import Tab
from winnable.app.links import LONGEST_LINK


def test_a_links_moves_go_into_the_undo_history(open_tab):
    tab = open_tab(game="klondike3", deal="1", moves="draw,7D-7")
    assert "7 of diamonds is back in column 1" in tab.send("play.undo")["said"]


@pytest.mark.parametrize("extra", [{}, {"moves": "draw"}, {"moves": "draw", "origin": "guide"}])
def test_a_link_shows_its_own_position_and_offers_the_earlier_attempt(open_tab, extra):
    link = {"game": "klondike3", "deal": "1"} | extra
    first = open_tab(**link)
    opened = first.state["table"]
    first.play(["7D-7"])
    reloaded = open_tab(key=first.state["key"], **link)
    assert (reloaded.state["table"], reloaded.offer) == (first.state["table"], None)

    again = open_tab(**link)
    assert (again.state["table"], again.offer["earlier"]) == (opened, True)
    again.send("menu.resume", key=again.offer["game"]["key"])
    assert again.state["table"] == first.state["table"]


@pytest.mark.parametrize("way", ["link", "paste"])
def test_restart_returns_to_where_the_game_was_opened(open_tab, way):
    tab = open_tab(game="klondike3", deal="1", moves="draw,7D-7") if way == "link" else open_tab()
    if way == "paste":
        tab.send("paste.deal", game="klondike3", text="1: draw 7D-7")
    opened = tab.state["table"]
    for _ in range(2):
        tab.send("play.undo")
        tab.play(["draw"])
        tab.send("menu.restart")
        assert tab.state["table"] == opened
    assert tab.statistics()["played"] == 0


def test_positions_from_a_guide_stay_out_of_the_menu_and_the_records(open_tab, storage, win):
    playing = open_tab(game="klondike3")
    playing.play(["draw"])
    for deal in range(1, 30):
        tab = open_tab(game="klondike3", deal=str(deal), origin="guide")
        tab.play(["draw"])
    assert len(storage.names("save.").split()) == 22
    tab.send("menu.restart")
    win(tab)
    assert tab.state["victory"]["caveat"] == "guide"
    open_tab(game="penguin", deal="1", origin="guide").play(["4C-a"])

    back = open_tab()
    assert back.state["key"] == playing.state["key"]
    assert (back.send("menu.kept")["kept"], back.statistics()["played"]) == ([], 0)


def test_a_kept_game_can_be_removed_and_counts_as_leaving_it_would(open_tab):
    open_tab().play(["draw"])
    open_tab(game="klondike1", deal="1", moves="draw").play(["draw"])
    tab = open_tab(game="klondike1", deal="3")
    kept = tab.send("menu.kept")["kept"]
    assert [game["counts"] for game in kept] == [False, True]
    assert [tab.send("menu.remove", key=game["key"])["kept"] for game in kept] == [kept[1:], []]
    assert (tab.statistics()["played"], tab.statistics()["won"]) == (1, 0)


@pytest.mark.parametrize("way", ["paste", "link", "daily", "new"])
def test_an_untouched_deal_is_there_after_switching_games(open_tab, way):
    open_tab().play(["draw"])
    tab = open_tab(game="klondike1", deal="77777777")
    if way == "paste":
        tab.send("paste.deal", game="klondike1", text="88888888")
    elif way == "daily":
        tab.send("menu.daily", day=20_000, schedule=[5])
    elif way == "new":
        tab.send("menu.new")
    key = tab.state["key"]
    for game in ("penguin", "klondike1"):
        tab.send("menu.game", game=game)
    assert tab.state["key"] == key


def test_a_pasted_deal_waits_in_the_menu_even_before_its_first_move(open_tab):
    tab = open_tab()
    tab.send("paste.deal", game="klondike1", text="88888888")
    tab.send("menu.new")
    assert [kept["deal"] for kept in open_tab().send("menu.kept")["kept"]] == ["88888888"]


def test_a_link_that_was_only_looked_at_does_not_displace_the_game_in_progress(open_tab):
    playing = open_tab()
    playing.play(["draw"])
    open_tab(game="klondike1", deal="77777777")
    assert open_tab().state["key"] == playing.state["key"]


def test_a_link_leaves_the_game_in_progress_on_the_shelf(open_tab):
    first = open_tab()
    first.play(["draw"])
    second = open_tab(game="klondike1", deal="77777777")
    second.play(["draw"])
    [kept] = second.send("menu.kept")["kept"]
    second.send("menu.resume", key=kept["key"])
    assert second.state["table"] == first.state["table"]
    assert second.statistics()["played"] == 0


@pytest.mark.parametrize(
    ("link", "fault"),
    [
        ({"deal": "1"}, "it names no game"),
        ({"game": "spider", "deal": "1"}, "unknown game 'spider'"),
        ({"game": "penguin", "deal": "ASKS"}, "found 2 cards"),
        ({"game": "klondike3", "deal": "/??_6D/????_2D"}, "has 13 piles, not 3"),
        ({"game": "penguin", "moves": "draw"}, "no deal is given"),
        ({"game": "klondike1", "deal": "1", "moves": "draw,7D-2"}, "move 2 (7D-2) is illegal"),
        ({"game": "klondike1", "deal": "1", "moves": "draw," * LONGEST_LINK}, "longer than 50000"),
    ],
)
def test_a_bad_link_names_its_fault_and_the_game_goes_on(open_tab, link, fault):
    playing = open_tab()
    playing.play(["draw"])
    tab = open_tab(**link)
    [notice] = tab.notices
    assert fault in notice
    assert tab.state["key"] == playing.state["key"]


@pytest.mark.parametrize("draws", [3, 1500])
def test_a_shared_position_opens_the_same_table(open_tab, indexes, draws):
    tab = open_tab(game="klondike3", deal="1", moves="7D-7" + ",draw" * draws)
    query = tab.send("records.share")["queries"]["position"]
    assert len(query) < 200
    assert Tab(indexes, **dict(parse_qsl(query[1:]))).state["table"] == tab.state["table"]


def test_a_deal_that_was_won_can_be_pasted_again(open_tab, win):
    tab = open_tab()
    deal, table = tab.state["deal"], tab.state["table"]
    tab.send("paste.deal", game="klondike1", text=deal)
    win(tab)
    tab.send("paste.deal", game="klondike1", text=deal)
    assert tab.state["table"] == table
