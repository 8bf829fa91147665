"""A player who takes the coach's advice: the page's Python on CPython, with the native solver."""

import json
import random
from functools import cache
from typing import Any

from winnable.app.app import App
from winnable.engine.position import Position, parse_position
from winnable.engine.record import numbered_deal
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


class Memory(dict[str, str]):
    """Stands in for the browser's storage."""

    def read(self, key: str) -> str:
        return self.get(key, "")

    def write(self, key: str, text: str) -> bool:
        self[key] = text
        return True

    def names(self, prefix: str) -> str:
        return "\n".join(key for key in sorted(self) if self[key] and key.startswith(prefix))

    def stage(self, key: str, text: str) -> None:
        self[key] = text

    def commit(self) -> bool:
        return True


def do_job(job: Json) -> tuple[str, str]:
    """Return the status and the moves that the page would report for a job."""
    if job["kind"] == "proof":
        proof = _proofs()[job["file"]].get(job["deal"], "")
        return "won" if proof else "undecided", proof
    if job["kind"] != "search":
        return "undecided", ""
    position = parse_position(rules_of(job["game"]), job["position"])
    moves = job["seed"].split()
    if not moves:
        limits = Limits(None, job["nodes"], job["megabytes"])
        status, moves, _, _ = search(kernel.wn_begin, position, limits, 0)
        if status != Status.WON:
            return "lost" if status == Status.UNWINNABLE else "undecided", ""
    shorter = shorten(position, moves, job["shorten"], Limits(None, None, job["megabytes"]))
    return "won", " ".join(shorter.moves)


class HintFollower:
    """One tab. `state` and `coach` are the last that it was sent, and `jobs` all it has done."""

    def __init__(self, game: str, deal: object, moves: str = "", memory: Memory | None = None):
        self.memory = Memory() if memory is None else memory
        self.state: Json = {}
        self.coach: Json = {}
        self.jobs: list[Json] = []
        self._app = App(self.memory, json.dumps(_indexes()))
        self._clock = 0
        self.send("menu.arrive", link={"game": game, "deal": str(deal), "moves": moves}, key="")

    def send(self, request: str, **given: object) -> Json:
        """Make one request, and return its reply."""
        self._clock += 1
        sent = {"do": request, "with": given, "lap": 0, "now": self._clock, "luck": 0}
        reply: Json = json.loads(self.handle(json.dumps(sent)))
        self.state = reply.get("state", self.state)
        self.coach = reply.get("coach", self.coach)
        return reply

    def handle(self, request: str) -> str:
        """Carry a request's text to the page's Python."""
        return self._app.handle(request)

    def do_job(self, job: Json) -> tuple[str, str]:
        """Stand in for the worker."""
        return do_job(job)

    def settle(self, request: str = "coach.look", **given: object) -> Json:
        """Make a request of the coach, do every job that follows, and return the advice."""
        self.send(request, **given)
        while job := self.coach["job"]:
            self.jobs.append(job)
            status, moves = self.do_job(job)
            self.send("coach.answer", job=job["id"], status=status, moves=moves)
        advice: Json = self.coach["advice"]
        return advice

    def ask(self, wish: str) -> Json:
        """Ask for help, and return the advice once it is ready."""
        return self.settle("coach.ask", wish=wish)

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
    moves = json.loads(follower.memory["save." + follower.state["key"]])["moves"].split()
    return numbered_deal(rules_of(game), deal).with_moves(moves).position()


def _harmless_move(position: Position, luck: random.Random) -> list[str]:
    moves = [] if position.won else position.legal_moves()
    luck.shuffle(moves)
    for move in moves:
        if solve(position.play(move), nodes=1_000_000, timeout=None).verdict == "winnable":
            return [move]
    return []
