"""The review and "Show me"."""

import pytest

import winnable
from tests.app.english import HintFollower, Thorough, in_words
from tests.app.lost_games import COIN_TOSS, LOST_DEAL, LOST_GAMES, after
from winnable.app.view import table_view
from winnable.catalogs.catalog import shipped
from winnable.solver import solve
from winnable.solver.work import NOTHING

DEAL, MOVES, LOSING = LOST_GAMES["penguin"]
LOSING_MOVE = "Moving the A♠ to flipper d lost the game. Instead, "


def timeline(follower, request="coach.look", **given):
    follower.settle(request, **given)
    return follower.coach["timeline"]


def go(follower, to, playing=False):
    return timeline(follower, "coach.go", stop=to, playing=playing)


def opened(follower, help):
    return timeline(follower, "coach.ask", help=help)


def mistakes(review):
    return [at for at, each in enumerate(review["findings"]["judgements"]) if each == "mistake"]


@pytest.fixture
def loser():
    follower = HintFollower("penguin", DEAL)
    follower.play(*MOVES)
    return follower


def test_with_every_card_seen_the_losing_move_is_the_mistake(loser):
    review = opened(loser, "review")
    findings = review["findings"]
    assert (mistakes(review), review["last"]) == ([LOSING], len(MOVES))
    assert findings["chances"] == [100] * (LOSING + 1) + [0] * 5
    assert findings["text"] == "1 losing move in this game."
    [decision] = findings["decisions"]
    assert decision["text"].startswith(LOSING_MOVE)
    stop = go(loser, decision["stop"])
    assert stop["blunder"] == {"card": "AS", "pile": "d"}
    assert stop["text"].startswith("Move 12 of 16. " + LOSING_MOVE)
    better = f"{stop['mark']['card']}-{stop['mark']['pile'][0]}"
    assert solve(after("penguin", DEAL, [*MOVES[:LOSING], better])).verdict == "winnable"


def test_a_coin_toss_that_lost_is_unlucky_and_no_mistake():
    game, deal, moves = COIN_TOSS
    follower = Thorough(game, deal, ",".join(moves))
    findings = opened(follower, "review")["findings"]
    assert findings["judgements"] == ["good", "good", "unlucky"]
    assert findings["text"].endswith(
        "no mistake so far, and move 3 lost the game to cards that you could not see."
    )
    assert [decision["label"] for decision in findings["decisions"]] == ["Move 3 (luck)"]
    assert go(follower, 2)["mark"] is None


def test_the_page_and_the_package_give_the_same_review():
    deal, moves, _ = LOST_GAMES["klondike3"]
    follower = Thorough("klondike3", deal, ",".join(moves))
    follower.ask("hint")
    findings = opened(follower, "review")["findings"]
    review = winnable.deal("klondike3", deal).play(moves).review()
    assert findings["judgements"] == [step.judgement for step in review.steps]
    assert "mistake" in findings["judgements"]
    assert findings["chances"][:-1] == [round(100 * step.chance) for step in review.steps]
    assert findings["text"].split(", and")[0] == review.summary.split(", and")[0]


def test_results_come_in_order_and_no_judgement_is_taken_back():
    deal, moves, _ = LOST_GAMES["klondike1"]
    follower = HintFollower("klondike1", deal, ",".join(moves))
    follower.send("coach.ask", help="review")
    shown = []
    while job := follower.coach["job"]:
        findings = follower.coach["timeline"]["findings"]
        assert not findings["done"]
        shown.append(list(filter(None, findings["judgements"])))
        follower.send("coach.answer", job=job["id"], **follower.do_work(job["work"]))
    final = follower.coach["timeline"]["findings"]["judgements"]
    assert all(some == final[: len(some)] for some in shown)
    assert len({len(some) for some in shown}) > len(moves) / 2


def test_the_review_steps_through_the_game_and_leaves_it_as_it_was(loser):
    opened(loser, "review")
    for stop in range(len(MOVES) + 1):
        shown = go(loser, stop, playing=True)
        table = table_view(after("penguin", DEAL, MOVES[:stop]), live=False)
        assert shown["table"] == in_words(table)
        assert ("No win is left" in shown["text"]) == (LOSING < stop < len(MOVES))
    assert timeline(loser, "coach.dismiss") is None
    assert loser.state["counters"]["moves"] == len(MOVES)


def test_a_won_game_shows_the_mistakes_that_were_taken_back_even_after_a_reload(loser):
    # The same blunder twice counts once.
    loser.ask("rewind")
    loser.play(MOVES[LOSING], "3D-e")
    loser.ask("rewind")
    loser.follow_hints(1)

    reloaded = HintFollower("penguin", DEAL, storage=loser.storage, key=loser.state["key"])
    reloaded.follow_hints()
    review = opened(reloaded, "review")
    assert mistakes(review) == [LOSING]
    assert review["findings"]["decisions"][0]["text"].startswith("You took this back. ")
    assert go(reloaded, LOSING)["text"].startswith("Move 12, taken back. " + LOSING_MOVE)
    solver = len(HintFollower("penguin", DEAL).follow_hints())
    you, best = (int(word.strip(",")) for word in review["summary"].split()[2::2])
    assert you == reloaded.state["counters"]["moves"]
    assert abs(best - solver) < 15


def test_only_a_game_that_the_player_won_is_set_beside_the_solver_s(loser):
    assert opened(loser, "review")["summary"] == "16 moves"
    watcher = HintFollower("penguin", 1)
    last = opened(watcher, "show")["last"]
    go(watcher, last, playing=True)
    assert opened(watcher, "review")["summary"] == f"{last} moves"
    assert go(watcher, 0)["text"].startswith("Move 1, the solver’s choice.")


def test_the_player_is_not_blamed_for_the_solver_s_moves():
    follower = HintFollower("klondike3", 4)
    go(follower, opened(follower, "show")["last"], playing=True)
    review = opened(follower, "review")
    assert review["findings"]["decisions"] == []
    assert review["findings"]["text"].startswith(f"The solver chose {review['last']} of the moves")
    stop = go(follower, mistakes(review)[0])
    assert ("relied on the hidden cards" in stop["text"], stop["blunder"]) == (True, None)
    statistics = follower.send("records.statistics", game="klondike3")["statistics"]
    assert (statistics["practice"], statistics["costs"]) == (0, [])


def test_a_clean_win_has_no_losing_move_and_its_review_is_not_help():
    follower = HintFollower("penguin", 1)
    follower.play(*shipped().find("penguin", 1).moves)
    review = opened(follower, "review")
    assert (mistakes(review), review["findings"]["text"]) == ([], "No losing move in this game.")
    assert follower.send("menu.game", game="penguin")["state"]["victory"]["caveat"] is None


def test_the_review_says_when_it_cannot_decide(loser):
    loser.do_work = lambda job: NOTHING
    assert "could not decide" in opened(loser, "review")["findings"]["text"]


def test_the_review_says_when_the_fair_player_cannot_be_asked():
    follower = HintFollower("klondike1", 1, "draw")
    follower.do_work = lambda job: NOTHING | {"verdict": "failed"}
    assert "could not be started" in opened(follower, "review")["findings"]["text"]
    assert follower.send("records.statistics", game="klondike1")["statistics"]["costs"] == []


def test_the_review_blames_no_move_for_an_unwinnable_deal():
    findings = opened(HintFollower("klondike1", LOST_DEAL, "draw,draw"), "review")["findings"]
    assert findings["judgements"] == ["good", "good"]
    assert "never allowed a win" in findings["text"]


@pytest.mark.parametrize("lines", ['"KS-h,draw nonsense"', "7", '"'])
def test_damaged_detours_do_not_stop_the_review(lines):
    follower = HintFollower("penguin", DEAL, ",".join(MOVES))
    key = follower.state["key"]
    follower.storage.entries["detours.penguin"] = (
        f'{{"version": 1, "key": "{key}", "lines": {lines}}}'
    )
    assert mistakes(opened(follower, "review")) == [LOSING]


def test_the_player_can_play_on_from_a_stop_and_still_win(loser):
    opened(loser, "review")
    go(loser, LOSING)
    assert timeline(loser, "coach.take_over") is None
    assert loser.state["table"] == in_words(table_view(after("penguin", DEAL, MOVES[:LOSING])))
    assert loser.state["canRedo"]
    loser.follow_hints()
    assert loser.state["victory"]["caveat"] == "assisted"


def test_a_win_shown_from_the_review_changes_nothing(loser):
    opened(loser, "review")
    showing = opened(loser, "show")
    assert "will not count as a win" in showing["warning"]
    assert go(loser, showing["last"], playing=True)["text"] == "All cards are home."
    assert timeline(loser, "coach.dismiss")["kind"] == "review"
    go(loser, LOSING + 1)
    assert opened(loser, "show")["text"] == "No win is left from here."
    assert loser.state["status"] == "playing"


def played_and_won(follower):
    statistics = follower.send("records.statistics", game=follower.state["game"])["statistics"]
    return statistics["played"], statistics["won"]


def test_a_game_that_the_solver_finishes_is_not_a_win_and_the_player_is_warned():
    follower = HintFollower("klondike1", 1)
    follower.play("draw")
    showing = opened(follower, "show")
    assert "will not count as a win" in showing["warning"]
    go(follower, showing["last"])
    assert follower.state["status"] == "playing"
    assert go(follower, showing["last"], playing=True) is None
    assert (follower.state["victory"]["caveat"], played_and_won(follower)) == ("shown", (1, 0))


@pytest.mark.parametrize("from_review", [False, True])
def test_making_the_last_move_of_a_shown_win_is_not_a_win(from_review):
    follower = HintFollower("penguin", 1)
    if from_review:
        opened(follower, "review")
    go(follower, opened(follower, "show")["last"] - 1)
    follower.settle("coach.take_over")
    reloaded = HintFollower("penguin", 1, storage=follower.storage, key=follower.state["key"])
    assert len(reloaded.follow_hints()) == 1
    assert (reloaded.state["victory"]["caveat"], played_and_won(reloaded)) == ("shown", (1, 0))


def test_a_shown_win_that_is_closed_leaves_the_game_to_be_won():
    follower = HintFollower("penguin", 1)
    go(follower, opened(follower, "show")["last"] - 1)
    follower.settle("coach.dismiss")
    follower.follow_hints()
    assert (follower.state["victory"]["caveat"], played_and_won(follower)) == ("assisted", (1, 1))


def test_show_me_in_a_lost_position_offers_rewind(loser):
    assert loser.ask("show")["offer"] == "rewind"
    assert loser.coach["timeline"] is None
