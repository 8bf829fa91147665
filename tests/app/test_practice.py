"""Mistakes that come back as practice, and their cost over time."""

import json
from pathlib import Path

import pytest

import winnable
from tests.app.english import HintFollower, Tab, Thorough
from tests.app.lost_games import COIN_TOSS, LOST_GAMES
from winnable.app.reviewed import MOST_GAMES, MOST_MISTAKES, Mistake, Reviewed

VERSION_3 = Path(__file__).parent / "backup-v3.json"


def reviewed(game, deal, moves, storage=None):
    follower = Thorough(game, deal, storage=storage)
    follower.play(*moves)
    follower.ask("review")
    follower.settle("coach.dismiss")
    return follower


def statistics(tab, game):
    return tab.send("records.statistics", game=game)["statistics"]


@pytest.mark.parametrize("game", ["klondike3", "penguin", "freecell", "canfield"])
def test_a_mistake_comes_back_with_its_answer_and_reason(game):
    deal, moves, losing = LOST_GAMES[game]
    tab = reviewed(game, deal, moves)
    saves = {key: text for key, text in tab.storage.entries.items() if key.startswith("save.")}
    asked = tab.settle("side.practise", game=game)
    assert (tab.state["mode"], asked["hint"], asked["offer"]) == ("practice", "", "answer")
    assert tab.state["table"] == HintFollower(game, deal, ",".join(moves[:losing])).state["table"]

    tab.play(moves[losing])
    answer = tab.coach["advice"]
    assert answer["text"].startswith("No: that ")
    assert "The answer is to " in answer["text"]
    assert (answer["blunder"]["card"], answer["offer"]) == (moves[losing][:2], "next")
    tab.play(answer["hint"])
    assert tab.coach["advice"]["text"].startswith("Right")
    # Only a first try counts as solving it.
    assert Reviewed(tab.storage.entries["reviewed." + game]).mistakes[0].solved == 0
    tab.settle("side.practise", game=game)
    tab.play(answer["hint"])
    assert Reviewed(tab.storage.entries["reviewed." + game]).mistakes[-1].solved == 1
    assert saves.items() <= tab.storage.entries.items()


def test_an_answer_of_draws_counts_down():
    position = winnable.deal("klondike1", 1).play("draw " * 25)
    stored = Reviewed()
    stored.add([Mistake(position.view().line, "7D-7", "draw " * 5 + "AS-h", 9)])
    tab = HintFollower("klondike1", 1)
    tab.storage.entries["reviewed.klondike1"] = stored.dump()
    tab.settle("side.practise", game="klondike1")
    assert "draw 5 times" in tab.ask("hint")["text"]
    tab.play("draw")
    assert tab.coach["advice"]["text"] == "Draw 4 times to reach the A♠."
    tab.play(*["draw"] * 4)
    assert tab.coach["advice"]["hint"] == "AS-h"


def test_a_round_meets_each_mistake_once_and_the_costliest_first():
    deal, moves, _ = LOST_GAMES["klondike3"]
    tab = reviewed("klondike3", deal, moves)
    reviewed("klondike3", 1, ["draw"] * 8 + ["7D-7", "draw", "draw", "draw", "draw"], tab.storage)
    reviewed("klondike3", deal, [*moves[:9], "6H-1"][:9], tab.storage)
    stored = Reviewed(tab.storage.entries["reviewed.klondike3"]).mistakes
    assert [each.cost for each in stored] == sorted((each.cost for each in stored), reverse=True)
    tab.settle("side.practise", game="klondike3")
    for _ in stored[1:]:
        assert "state" in tab.send("menu.new")
    assert "the last of your mistakes" in tab.send("menu.new")["refused"]


def test_bad_luck_is_not_practised():
    tab = reviewed(*COIN_TOSS)
    assert "no mistake" in tab.send("side.practise", game="klondike1")["refused"]
    assert statistics(tab, "klondike1")["costs"] == []


def test_statistics_follow_the_cost_and_count_a_game_once():
    deal, moves, losing = LOST_GAMES["penguin"]
    tab = reviewed("penguin", deal, moves)
    tab.ask("review")
    assert statistics(tab, "penguin")["costs"] == [100]
    later = statistics(reviewed("penguin", deal, moves[:losing], tab.storage), "penguin")
    assert (later["costs"], later["practice"]) == ([100, 0], 1)
    assert "0 in your last reviewed game, and 100 in the one before" in later["trend"]


def test_a_linked_game_is_practised_but_not_charted():
    deal, moves, _ = LOST_GAMES["penguin"]
    tab = Thorough("penguin", deal, ",".join(moves))
    tab.ask("review")
    figures = statistics(tab, "penguin")
    assert (figures["practice"], figures["costs"]) == (1, [])


def test_a_review_that_is_closed_early_keeps_the_mistakes_found():
    deal, moves, _ = LOST_GAMES["klondike3"]
    tab = Thorough("klondike3", deal)
    tab.play(*moves)
    tab.send("coach.ask", help="review")
    while not tab.coach["timeline"]["findings"]["decisions"]:
        job = tab.coach["job"]
        tab.send("coach.answer", job=job["id"], **tab.do_work(job["work"]))
    tab.send("coach.dismiss")
    assert (statistics(tab, "klondike3")["practice"], statistics(tab, "klondike3")["costs"]) == (
        1,
        [],
    )


def test_export_carries_them_and_import_adds_them_once(indexes):
    deal, moves, _ = LOST_GAMES["penguin"]
    backup = Tab(indexes, reviewed("penguin", deal, moves).storage).backup()
    tab = Tab(indexes, reviewed("penguin", deal, moves[:10]).storage)
    tab.restore(backup)
    tab.restore(backup)
    assert [notice.endswith("Also 1 reviewed game.") for notice in tab.notices] == [True, False]
    assert (statistics(tab, "penguin")["costs"], statistics(tab, "penguin")["practice"]) == (
        [100, 0],
        1,
    )


def test_version_3_of_the_backup_opens_whole(open_tab):
    tab = open_tab()
    tab.restore(json.loads(VERSION_3.read_text()))
    assert tab.notices == ["Imported 0 new results and 2 saved games. Also 1 reviewed game."]
    assert tab.state["settings"]["neverPeek"]
    assert tab.send("side.practise", game="klondike3")["state"]["mode"] == "practice"
    [game] = tab.send("side.kept")["realGames"]
    assert tab.send("side.resume", key=game["key"])["coach"]["question"]["text"].endswith("2 of 3.")


@pytest.mark.parametrize(
    "damage",
    [{"view": "??"}, {"move": "KS-h"}, {"better": ""}, {"cost": -1}, {"solved": "1"}],
    ids=str,
)
def test_a_damaged_record_is_set_aside_and_is_not_imported(indexes, damage):
    deal, moves, _ = LOST_GAMES["penguin"]
    tab = reviewed("penguin", deal, moves)
    data = json.loads(tab.storage.entries["reviewed.penguin"])
    data["mistakes"][0] |= damage
    text = tab.storage.entries["reviewed.penguin"] = json.dumps(data)
    assert "refused" in tab.send("side.practise", game="penguin")
    assert "set aside" in tab.notices[-1]
    assert tab.storage.entries["aside.1.reviewed.penguin"] == text

    other = Tab(indexes, reviewed("penguin", deal, moves).storage)
    other.restore(other.backup() | {"entries": {"reviewed.penguin": text}})
    assert "Set aside as unreadable: 1 item" in other.notices[-1]
    assert other.send("side.practise", game="penguin")["state"]["mode"] == "practice"


def test_the_oldest_games_and_the_cheapest_mistakes_give_way():
    many = Reviewed()
    many.costs = {f"{game:05}": 1 for game in range(MOST_GAMES + 1)}
    many.add([Mistake(str(cost), "draw", "draw", cost) for cost in range(MOST_MISTAKES + 1)])
    kept = Reviewed(many.dump())
    assert (min(kept.costs), len(kept.costs)) == ("00001", MOST_GAMES)
    assert (kept.mistakes[-1].cost, len(kept.mistakes)) == (1, MOST_MISTAKES)
