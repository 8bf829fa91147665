"""A player who takes the coach's advice: the page's Python on CPython, with the native solver."""

import json
import random
from functools import cache
from typing import Any

from tools.page_driver import PageDriver, Storage
from winnable.engine.position import parse_position
from winnable.engine.record import numbered_deal
from winnable.engine.rules import Position
from winnable.games.registry import rules_of
from winnable.site.build import catalog_indexes
from winnable.site.proofs import hard_proofs
from winnable.solver import solve
from winnable.solver.native import Status, kernel
from winnable.solver.search import Limits, search
from winnable.solver.short import shorten

Json = dict[str, Any]

# Far more than any line of hints, so reaching it means that they loop.
MOST_HINTS = 600
DETOURS = 3
LONGEST_DETOUR = 6

_indexes = cache(catalog_indexes)
_proofs = cache(hard_proofs)


def do_work(work: Json) -> tuple[str, str]:
    """Return the verdict and the moves that the page would report for a job's work."""
    if work["kind"] == "proof":
        proof = _proofs()[work["file"]].get(work["deal"], "")
        return "winnable" if proof else "unknown", proof
    if work["kind"] != "search":
        return "unknown", ""
    position = parse_position(rules_of(work["game"]), work["position"])
    moves = work["seed"].split()
    if not moves:
        limits = Limits(None, work["nodes"], work["megabytes"])
        status, moves, *_ = search(kernel.wn_begin, position, limits, 0)
        if status != Status.WON:
            return "unwinnable" if status == Status.UNWINNABLE else "unknown", ""
    shorter = shorten(position, moves, work["shorten"], Limits(None, None, work["megabytes"]))
    return "winnable", " ".join(shorter.moves)


class HintFollower(PageDriver):
    """One tab. `coach` is the last view of it that was sent, and `done` all the work done."""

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
        super().__init__(
            _indexes(), storage, key, {"game": game, "deal": str(deal), "moves": moves}
        )

    def send(self, request: str, elapsed: int = 0, **given: object) -> Json:
        reply = super().send(request, elapsed, **given)
        self.coach = reply.get("coach", self.coach)
        return reply

    def do_work(self, work: Json) -> tuple[str, str]:
        """Stand in for the worker."""
        return do_work(work)

    def settle(self, request: str = "coach.look", **given: object) -> Json:
        """Make a request of the coach, do every job that follows, and return the advice."""
        self.send(request, 0, **given)
        while job := self.coach["job"]:
            self.done.append(job["work"])
            verdict, moves = self.do_work(job["work"])
            self.send("coach.answer", job=job["id"], verdict=verdict, moves=moves)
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
            hint = self.ask("hint")["hint"]
            if not hint:
                break
            self.play(hint)
            followed.append(hint)
        return followed


def wins_by_hints(game: str, deal: int, *, detours: int = 0, auto_play: bool = False) -> bool:
    """Follow hints on a deal, leaving them now and then for random moves that keep the win."""
    follower = HintFollower(game, deal)
    follower.send("menu.setting", name="autoPlay", value=auto_play)
    luck = random.Random(deal)
    for _ in range(detours):
        follower.follow_hints(luck.randrange(15))
        for _ in range(luck.randint(1, LONGEST_DETOUR)):
            follower.play(*_harmless_move(_position(follower, game, deal), luck))
    follower.follow_hints()
    return bool(follower.state["status"] == "won")


def _position(follower: HintFollower, game: str, deal: int) -> Position:
    moves = json.loads(follower.storage.entries["save." + follower.state["key"]])["moves"].split()
    return numbered_deal(rules_of(game), deal).with_moves(moves).position()


def _harmless_move(position: Position, luck: random.Random) -> list[str]:
    moves = [] if position.won else position.legal_moves()
    luck.shuffle(moves)
    for move in moves:
        if solve(position.play(move), nodes=1_000_000, timeout=None).verdict == "winnable":
            return [move]
    return []
