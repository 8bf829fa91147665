"""A player who takes the coach's advice: the page's Python on CPython, with the native solver."""

import json
import random
from functools import cache
from typing import Any

from tools.page_driver import PageDriver, Storage
from tools.page_player import MOST_HINTS
from winnable.engine.record import numbered_deal
from winnable.engine.rules import Position
from winnable.games.registry import rules_of
from winnable.protocol.coach import SearchResult
from winnable.site.build import catalog_indexes
from winnable.site.proofs import hard_proofs
from winnable.solver import solve
from winnable.solver import work as native

Json = dict[str, Any]

DETOURS = 3
LONGEST_DETOUR = 6
# The most hints between two detours.
LONGEST_STRETCH = 40

_indexes = cache(catalog_indexes)
_proofs = cache(hard_proofs)


def do_work(work: Any) -> SearchResult:
    """Return what the page would report for a job's work."""
    if work["kind"] == "proof" and (proof := _proofs()[work["file"]].get(work["deal"])):
        return {"verdict": "winnable", "moves": proof, "chance": 0}
    return native.do_work(work)


class HintFollower(PageDriver):
    """One tab. `coach` is the last view of it that was sent, `done` all the work done,
    and `peeks` counts the hints followed that peeked.
    """

    def __init__(
        self,
        game: str,
        deal: object,
        moves: str = "",
        storage: Storage | None = None,
        key: str = "",
    ) -> None:
        self.coach: Json = {}
        self.done: list[Json] = []
        self.peeks = 0
        super().__init__(
            _indexes(), storage, key, {"game": game, "deal": str(deal), "moves": moves}
        )

    def send(self, request: str, elapsed: int = 0, **given: object) -> Json:
        reply = super().send(request, elapsed, **given)
        self.coach = reply.get("coach", self.coach)
        return reply

    def do_work(self, work: Json) -> SearchResult:
        """Stand in for the worker."""
        return do_work(work)

    def settle(self, request: str = "coach.look", **given: object) -> Json:
        """Make a request of the coach, do every job that follows, and return the advice."""
        self.send(request, 0, **given)
        while job := self.coach["job"]:
            self.done.append(job["work"])
            self.send("coach.answer", 0, job=job["id"], **self.do_work(job["work"]))
        advice: Json = self.coach["advice"]
        return advice

    def ask(self, help: str) -> Json:
        """Ask for help, and return the advice once it is ready."""
        return self.settle("coach.ask", help=help)

    def play(self, *moves: str) -> None:
        """Make moves, which the coach watches."""
        for move in moves:
            refusal = self.send("play.move", move=move).get("refused")
            if refusal:
                raise ValueError(refusal)
            self.settle()

    def follow_hints(self, most: int = MOST_HINTS) -> list[str]:
        """Play hinted moves until the game is won or there is no hint, and list them."""
        followed: list[str] = []
        while len(followed) < most and self.state["status"] != "won":
            advice = self.ask("hint")
            hint = advice["hint"]
            if not hint:
                break
            self.peeks += advice["peeked"]
            self.play(hint)
            followed.append(hint)
        return followed


def wins_by_hints(follower: HintFollower, *, detours: int = 0, auto_play: bool = False) -> bool:
    """Follow hints on a deal, leaving them now and then for random moves that keep the win."""
    game, deal = follower.state["game"], int(follower.state["deal"])
    follower.send("menu.setting", name="autoPlay", value=auto_play)
    luck = random.Random(deal)
    for _ in range(detours):
        follower.follow_hints(luck.randrange(LONGEST_STRETCH))
        for _ in range(luck.randint(1, LONGEST_DETOUR)):
            follower.play(*harmless_move(_position(follower, game, deal), luck))
    follower.follow_hints()
    return bool(follower.state["status"] == "won")


def _position(follower: HintFollower, game: str, deal: int) -> Position:
    moves = json.loads(follower.storage.entries["save." + follower.state["key"]])["moves"].split()
    return numbered_deal(rules_of(game), deal).with_moves(moves).position()


def harmless_move(position: Position, luck: random.Random) -> list[str]:
    """Choose a move at random that is proved to keep the win, if there is one."""
    moves = [] if position.won else position.legal_moves()
    luck.shuffle(moves)
    for move in moves:
        if solve(position.play(move), nodes=1_000_000, timeout=None).verdict == "winnable":
            return [move]
    return []
