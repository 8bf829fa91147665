"""The review and "Show me"."""

import pytest

from tests.app.english import HintFollower, in_words
from tests.app.lost_games import LOST_DEAL, LOST_GAMES, after
from winnable.app.view import table_view
from winnable.catalogs.catalog import shipped
from winnable.solver import solve

DEAL, MOVES, LOSING = LOST_GAMES["klondike3"]


def timeline(follower, request="coach.look", **given):
    follower.settle(request, **given)
    return follower.coach["timeline"]


def go(follower, to, playing=False):
    return timeline(follower, "coach.go", stop=to, playing=playing)


def opened(follower, help):
    return timeline(follower, "coach.ask", help=help)


@pytest.fixture
def loser():
    follower = HintFollower("klondike3", DEAL)
    follower.play(*MOVES)
    return follower


def test_the_review_marks_the_losing_move_and_gives_a_better_one(loser):
    review = opened(loser, "review")
    assert (review["mistakes"], review["at"], review["last"]) == ([LOSING], LOSING, len(MOVES))
    assert review["blunder"] == {"card": "TC", "pile": "4"}
    assert review["text"].startswith("Move 9. Moving the 10♣ to column 4 lost the game. Instead, ")
    card, pile = review["mark"]["card"], review["mark"]["pile"]
    better = f"{card}-{pile[0]}" if card else "draw"
    assert solve(after("klondike3", DEAL, [*MOVES[:LOSING], better])).verdict == "winnable"


def test_the_review_steps_through_the_game_and_leaves_it_as_it_was(loser):
    opened(loser, "review")
    for stop in range(len(MOVES) + 1):
        shown = go(loser, stop, playing=True)
        assert shown["table"] == in_words(
            table_view(after("klondike3", DEAL, MOVES[:stop]), live=False)
        )
        assert ("No win is left" in shown["text"]) == (stop > LOSING)
    assert timeline(loser, "coach.dismiss") is None
    assert loser.state["counters"]["moves"] == len(MOVES)


def test_a_won_game_shows_the_losing_moves_that_were_taken_back_even_after_a_reload(loser):
    # The same blunder twice counts once.
    loser.ask("rewind")
    loser.play("TC-4", "draw")
    loser.ask("rewind")
    loser.follow_hints(1)

    reloaded = HintFollower("klondike3", DEAL, storage=loser.storage, key=loser.state["key"])
    reloaded.follow_hints()
    review = opened(reloaded, "review")
    assert len(review["mistakes"]) == 1
    assert review["text"].startswith("Move 9, taken back. Moving the 10♣ to column 4 lost")
    solver = len(HintFollower("klondike3", DEAL).follow_hints())
    you, best = (int(word.strip(",")) for word in review["summary"].split()[2::2])
    assert you == reloaded.state["counters"]["moves"]
    assert abs(best - solver) < 15


def test_a_clean_win_has_no_losing_move_and_its_review_is_not_help():
    follower = HintFollower("penguin", 1)
    follower.play(*shipped().find("penguin", 1).moves)
    review = opened(follower, "review")
    assert (review["mistakes"], review["text"]) == ([], "The start. No losing move in this game.")
    assert (
        follower.send("menu.game", game=follower.state["game"])["state"]["victory"]["caveat"]
        is None
    )


def test_the_review_says_when_it_cannot_decide(loser):
    loser.do_work = lambda job: ("unknown", "")
    assert "could not decide" in opened(loser, "review")["text"]


def test_the_review_blames_no_move_for_an_unwinnable_deal():
    review = opened(HintFollower("klondike1", LOST_DEAL, "draw,draw"), "review")
    assert review["mistakes"] == []
    assert "never a win" in review["text"]


@pytest.mark.parametrize("lines", ['"KS-h,draw nonsense"', "7", '"'])
def test_damaged_detours_do_not_stop_the_review(lines):
    follower = HintFollower("klondike3", DEAL, ",".join(MOVES))
    key = follower.state["key"]
    follower.storage.entries["detours.klondike3"] = (
        f'{{"version": 1, "key": "{key}", "lines": {lines}}}'
    )
    assert opened(follower, "review")["mistakes"] == [LOSING]


def test_the_player_can_play_on_from_a_stop(loser):
    opened(loser, "review")
    assert timeline(loser, "coach.take_over") is None
    assert loser.state["table"] == in_words(table_view(after("klondike3", DEAL, MOVES[:LOSING])))
    assert loser.state["canRedo"]


def test_a_win_shown_from_the_review_changes_nothing(loser):
    opened(loser, "review")
    showing = opened(loser, "show")
    assert go(loser, showing["last"], playing=True)["text"] == "All cards are home."
    assert timeline(loser, "coach.dismiss")["kind"] == "review"
    go(loser, LOSING + 1)
    assert opened(loser, "show")["text"] == "No win is left from here."
    assert loser.state["status"] == "playing"


def test_a_game_that_the_solver_finishes_is_not_a_win():
    follower = HintFollower("klondike1", 1)
    follower.play("draw")
    last = opened(follower, "show")["last"]
    go(follower, last)
    assert follower.state["status"] == "playing"
    assert go(follower, last, playing=True) is None
    assert follower.state["victory"]["caveat"] == "shown"
    statistics = follower.send("records.statistics", game="klondike1")["statistics"]
    assert (statistics["played"], statistics["won"]) == (1, 0)


def test_show_me_in_a_lost_position_offers_rewind(loser):
    assert loser.ask("show")["offer"] == "rewind"
    assert loser.coach["timeline"] is None
