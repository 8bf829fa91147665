"""Two tabs on one attempt, of which the one in the background has not caught up."""

import pytest

from winnable.catalogs.catalog import shipped

PROOF = shipped().entries("klondike1")[0]


@pytest.fixture
def tabs(open_tab):
    behind = open_tab(game="klondike1", deal=str(PROOF.deal))
    behind.play(PROOF.moves[:1])
    return behind, open_tab()


def close(tab):
    tab.send("play.tick", save=True)


def test_closing_the_tab_behind_refunds_no_time(tabs, open_tab):
    behind, ahead = tabs
    ahead.send("play.tick", elapsed=60_000, save=True)
    close(behind)
    assert open_tab().state["counters"]["seconds"] == 60


def test_closing_the_tab_behind_does_not_end_a_pause(tabs):
    behind, ahead = tabs
    ahead.send("play.pause", paused=True)
    behind.send("play.tick", elapsed=1000, save=True)
    ahead.send("play.sync")
    assert ahead.state["status"] == "paused"


def test_closing_the_tab_behind_does_not_hide_a_hint(tabs):
    behind, ahead = tabs
    ahead.send("coach.ask", help="hint")
    behind.send("play.tick", elapsed=1000, save=True)
    ahead.send("play.sync")
    ahead.play(PROOF.moves[1:])
    assert ahead.state["victory"]["caveat"] == "assisted"


@pytest.mark.parametrize("leave", ["new", "restart"])
@pytest.mark.parametrize("moves", ["", "draw"], ids=["from the deal", "part-played"])
def test_a_game_that_is_left_in_one_tab_is_left_in_the_other(open_tab, leave, moves):
    behind = open_tab(game="klondike1", deal="1", moves=moves)
    behind.play(["draw"])
    ahead = open_tab()
    ahead.send("menu." + leave)
    behind.send("play.sync")
    assert behind.state == ahead.state
    assert behind.notices == ["The game that was here has ended in another tab."]
    assert behind.send("menu.kept")["kept"] == []


def test_help_before_giving_up_marks_the_win_of_a_tab_that_never_heard(tabs):
    behind, ahead = tabs
    ahead.send("coach.ask", help="review")
    ahead.send("menu.new")
    behind.play(PROOF.moves[1:])
    statistics = behind.statistics()
    assert [statistics[name] for name in ("played", "won", "assisted")] == [1, 1, 1]


def test_a_game_won_in_another_tab_does_not_come_back(tabs):
    behind, ahead = tabs
    ahead.play(PROOF.moves[1:])
    ahead.send("menu.new")
    behind.send("play.sync")
    assert behind.state["key"] == ahead.state["key"]


def test_the_other_tabs_clock_is_followed_without_disturbing_the_table(tabs):
    """A new state would end a drag, and put away a hint."""
    behind, ahead = tabs
    ahead.send("play.tick", elapsed=5000, save=True)
    reply = behind.send("play.sync")
    assert (list(reply), reply["counters"]["seconds"]) == (["counters"], 5)
