"""Moves, requests and answers in any order: the coach never says anything untrue."""

import json
import random

import pytest

from tests.app.english import HintFollower
from tests.app.lost_games import LOST_GAMES, after
from winnable.solver import solve

HELPS = ("hint", "hint", "outlook", "rewind", "review", "show")


def position(follower):
    save = json.loads(follower.storage.entries["save." + follower.state["key"]])
    return after(save["game"], int(save["deal"]), save["moves"].split())


def act(follower, luck):
    job = follower.coach.get("job")
    if job and luck.random() < 0.8:
        answer = follower.do_work(job["work"] | {"shorten": 2000})
        return follower.send("coach.answer", job=job["id"], **answer)
    moves = position(follower).legal_moves()
    requests = [("coach.ask", {"help": help}) for help in HELPS]
    requests += [("play.move", {"move": move}) for move in luck.choices(moves or ["draw"], k=6)]
    requests += [(name, {}) for name in ("play.undo", "play.redo", "play.sync", "coach.dismiss")]
    requests += [
        ("coach.take_over", {}),
        ("coach.go", {"stop": luck.randrange(-1, 20), "playing": True}),
        ("play.pause", {"paused": luck.random() < 0.2}),
        (
            "menu.setting",
            {"name": luck.choice(["outlook", "autoPlay"]), "value": luck.random() < 0.5},
        ),
    ]
    request, given = luck.choice(requests)
    return follower.send(request, **given)


@pytest.mark.parametrize("game", LOST_GAMES)
def test_whatever_is_on_show_is_true_of_the_table(game):
    deal, moves, losing = LOST_GAMES[game]
    seen = set()
    for seed in range(4):
        luck = random.Random(seed)
        follower = HintFollower(game, deal, ",".join(moves[: losing + seed % 2]))
        for _ in range(150):
            act(follower, luck)
            advice = follower.send("coach.look")["coach"]["advice"]
            table = position(follower)
            seen.add(advice["outlook"])
            if advice["outlook"] in ("winnable", "unwinnable"):
                assert solve(table).verdict == advice["outlook"]
            if advice["hint"]:
                assert solve(table.play(advice["hint"])).verdict == "winnable"
    assert seen >= {"winnable", "unwinnable", "thinking", ""}
