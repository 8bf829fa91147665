"""Hints that a person could have found: when they peek, how they count down, and never peeking."""

import json
import random
import re

import pytest

import winnable
from tests.app.english import HintFollower, Thorough
from tests.app.lost_games import LOST_DEAL, LOST_GAMES, after
from tools.hint_follower import harmless_move
from winnable.catalogs.catalog import shipped
from winnable.coach.hints import first_step
from winnable.engine.cards import write_cards
from winnable.engine.shuffle import shuffle
from winnable.solver import solve
from winnable.solver.work import NOTHING

each_mode = pytest.mark.parametrize("game", ["klondike1", "klondike3"])


def first_entry(game, *, fair):
    return next(entry for entry in shipped().entries(game) if bool(entry.fair) == fair)


def moves_of(follower):
    return json.loads(follower.storage.entries["save." + follower.state["key"]])["moves"].split()


def blind(game, deal, moves=()):
    follower = HintFollower(game, deal, ",".join(moves))
    follower.send("menu.setting", name="neverPeek", value=True)
    return follower


def test_a_hint_is_the_fair_player_s_move_with_its_chance():
    advice = Thorough("klondike1", 12, "QD-2,JC-2").ask("hint")
    fair = winnable.deal("klondike1", 12).play("QD-2 JC-2").advise()
    assert (advice["hint"], advice["chance"]) == (fair.moves[0], round(100 * fair.chance))
    assert (advice["outlook"], advice["peeked"]) == ("winnable", False)


def test_with_every_card_seen_a_hint_has_no_chance_and_does_not_peek():
    advice = HintFollower("penguin", 1).ask("hint")
    assert (bool(advice["hint"]), advice["chance"], advice["peeked"]) == (True, None, False)


@each_mode
def test_on_a_fair_deal_hints_play_the_stored_line_and_never_peek_though_the_page_reloads(game):
    entry = first_entry(game, fair=True)
    follower, followed = Thorough(game, entry.deal), []
    while follower.state["status"] != "won":
        followed += follower.follow_hints(7)
        assert follower.peeks == 0
        follower = Thorough(game, entry.deal, storage=follower.storage, key=follower.state["key"])
    start = winnable.deal(game, entry.deal)
    all_seen = next(n for n in range(len(followed)) if not start.play(followed[:n]).view().unseen)
    assert tuple(followed[:all_seen]) == entry.fair[:all_seen]


@each_mode
def test_the_fair_player_s_own_win_proves_its_move_where_the_search_gives_out(game):
    follower = Thorough(game, first_entry(game, fair=True).deal)
    follower.do_work = lambda job: (
        Thorough.do_work(follower, job) if job["kind"] == "advise" else NOTHING
    )
    advice = follower.ask("hint")
    assert (advice["outlook"], advice["peeked"]) == ("winnable", False)


@each_mode
def test_the_first_peek_comes_only_where_the_fair_move_would_lose_and_hints_still_win(game):
    deal = first_entry(game, fair=False).deal
    follower = Thorough(game, deal)
    while not (advice := follower.ask("hint"))["peeked"]:
        follower.play(advice["hint"])
    assert advice["text"].startswith("Peeked at the hidden cards: ")
    assert 0 <= advice["chance"] < 100
    made, fair = moves_of(follower), list(winnable.deal(game, deal).autoplay().moves)
    assert made == fair[: len(made)]
    assert solve(after(game, deal, made + first_step(fair[len(made) :]))).verdict == "unwinnable"
    follower.thorough = False
    follower.follow_hints()
    assert follower.state["status"] == "won"


@each_mode
def test_hints_that_peek_do_not_loop(game):
    luck = random.Random(1)
    for entry in [entry for entry in shipped().entries(game) if not entry.fair][1:4]:
        follower = HintFollower(game, entry.deal)
        follower.play(*harmless_move(after(game, entry.deal, []), luck))
        assert len(follower.follow_hints()) < 400
        assert follower.state["status"] == "won"


@pytest.mark.parametrize("peeked", [False, True])
def test_a_hint_of_draws_counts_down_to_the_move_that_they_are_for(peeked):
    follower = HintFollower("klondike1", first_entry("klondike1", fair=False).deal)
    if peeked:
        follower.do_work = lambda job: (
            NOTHING if job["kind"] == "advise" else HintFollower.do_work(follower, job)
        )
    while not re.search("(^D|: d)raw 3 times", (advice := follower.ask("hint"))["text"]):
        follower.play(advice["hint"])
    for words in ("draw twice", "draw once", "move the"):
        follower.send("play.move", move="draw")
        advice = follower.send("coach.look")["coach"]["advice"]
        assert words in advice["text"].lower()
        assert (advice["hint"] == "draw", advice["peeked"]) == (words != "move the", peeked)
    follower.play(advice["hint"])
    assert follower.coach["advice"]["hint"] == ""


def test_a_look_through_the_stock_by_hints_is_no_stall():
    follower = HintFollower("klondike3", 4)
    assert follower.follow_hints(8) == ["draw"] * 8
    assert follower.coach["advice"]["outlook"] == ""


def test_tapping_the_hinted_card_makes_the_hint_s_move():
    follower, differed = HintFollower("penguin", 5), 0
    while follower.state["status"] != "won":
        hint = follower.ask("hint")["hint"]
        follower.settle("coach.dismiss")
        if "refused" not in follower.send("play.tap", card=hint[:2]):
            differed += moves_of(follower)[-1] != hint
            if follower.state["status"] == "won":
                break
            follower.send("play.undo")
        assert follower.ask("hint")["hint"] == hint
        follower.send("play.tap", card=hint[:2])
        assert moves_of(follower)[-1] == hint
    assert differed


def test_never_peeking_hints_on_in_a_lost_game_and_asks_the_solver_nothing():
    deal, moves, _ = LOST_GAMES["klondike3"]
    follower = blind("klondike3", deal, moves)
    hint, outlook = follower.ask("hint"), follower.ask("outlook")
    assert (bool(hint["hint"]), hint["peeked"], hint["offer"]) == (True, False, "")
    assert hint["outlook"] == outlook["outlook"] == "unknown"
    assert hint["chance"] == outlook["chance"] > 0
    for help in ("rewind", "show"):
        assert "your settings rule out" in follower.ask(help)["text"]
    follower.ask("review")
    assert not follower.coach["timeline"]["canShow"]
    assert "your settings rule out" in (follower.ask("show") and follower.coach["timeline"]["text"])
    assert moves_of(follower) == moves
    assert {job["kind"] for job in follower.done} <= {"advise", "paint"}


@each_mode
def test_never_peeking_all_that_the_page_is_told_is_the_same_whatever_lies_hidden(game):
    def told(deck):
        follower = blind(game, write_cards(deck))
        follower.send("menu.setting", name="outlook", value=True)
        seen = [follower.settle()]
        for _ in range(26):
            follower.play("draw")
            seen.append(follower.coach["advice"])
        for help in ("hint", "outlook", "rewind", "show", "review"):
            follower.ask(help)
            seen.append(follower.coach | {"job": None})
        state = follower.send("menu.setting", name="hideScore", value=True)["state"]
        return seen, follower.done, state | {"key": "", "link": ""}

    lost = shuffle(LOST_DEAL)
    hidden = [at for at in range(28) if at not in (0, 7, 13, 18, 22, 25, 27)]
    for seed in range(100):
        other = list(lost)
        for at, card in zip(
            hidden, random.Random(seed).sample([lost[at] for at in hidden], 21), strict=True
        ):
            other[at] = card
        if winnable.read(game, write_cards(other)).solve():
            break
    else:
        pytest.fail("no reshuffle is winnable")
    assert told(lost) == told(other)


def test_the_setting_withholds_a_verdict_until_it_is_turned_off():
    follower = blind("klondike1", LOST_DEAL)
    assert (follower.settle()["text"], follower.state["dealVerdict"]) == ("", "withheld")
    follower.send("menu.setting", name="neverPeek", value=False)
    assert "cannot be won" in follower.settle()["text"]
    follower.send("menu.setting", name="neverPeek", value=True)
    assert (follower.settle()["text"], follower.coach["dealVerdict"]) == ("", None)
    assert follower.state["dealVerdict"] == "withheld"


def test_the_setting_changes_nothing_where_no_card_is_hidden():
    deal, moves, _ = LOST_GAMES["penguin"]
    follower = blind("penguin", deal, moves)
    assert follower.ask("hint")["offer"] == "rewind"
    assert follower.ask("rewind")["outlook"] == "winnable"
