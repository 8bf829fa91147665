"""Answers questions about one deal, asking the solver only for what is not yet known."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.history import key_of
from winnable.coach.known_positions import KnownPositions
from winnable.engine.verdicts import UNKNOWN, UNWINNABLE, WINNABLE

if TYPE_CHECKING:
    from winnable.coach.history import History
    from winnable.coach.tasks import Task
    from winnable.engine.record import Record
    from winnable.engine.rules import Position
    from winnable.engine.verdicts import Verdict

# The nodes and megabytes of a search that nearly every position needs no more than, and of the
# longest one that is made.
QUICK = (100_000, 16)
DEEP = (12_000_000, 120)
# Nodes spent on shortening a line. Even one that is never shown is quicker to replay for it.
ROUGH_NODES = 10_000
SHORT_NODES = 200_000
# The player's own moves can make a line longer than the kernel reads.
_LONGEST_SEED = 600
# How many undecided positions Rewind puts up with in quick searches, and then in deep ones.
_PATIENCE = ((False, 10), (True, 2))


def proof_file(game: str) -> str:
    """Name the site's file that holds the proofs of a game's hardest catalog deals."""
    return f"proofs-{game}.json"


class Analysis:
    """Decides positions that come from one start. `certified`: it is a deal of the catalog."""

    def __init__(self, record: Record, *, certified: bool, deep: tuple[int, int] = DEEP) -> None:
        self.start = record.start
        self.known = KnownPositions()
        # The last search could not be made at all.
        self.solver_failed = False
        self._certified = certified
        self._deep = deep
        self._unread_proof = record.deal if certified else None

    def recall(self, history: History, index: int) -> Verdict:
        """Return a position's verdict as far as it is known already."""
        if self._certified and history.positions[index] == self.start:
            return WINNABLE
        return self.known.verdict(history, index)

    def decide(self, history: History, index: int, *, deep: bool = True) -> Task[Verdict]:
        """Return a position's verdict. It is `UNKNOWN` if the searches give out."""
        if self.recall(history, index) == UNKNOWN:
            yield from self._find(history, index, ROUGH_NODES, deep=deep)
        return self.recall(history, index)

    def plan(self, history: History, index: int) -> Task[list[str]]:
        """Return the short line that hints follow from a position, or no moves if none is found."""
        known = self.known
        position, key = history.positions[index], history.key(index)
        if position.won or self.recall(history, index) == UNWINNABLE:
            return []
        if key not in known.short:
            yield from known.short.learn(position, known.short.borrow(history, index))
        if not known.line(key):
            yield from self._find(history, index, SHORT_NODES, deep=True)
        rough = known.line(key)
        if rough and key not in known.short:
            seed = rough if len(rough) <= _LONGEST_SEED else []
            _, moves = yield from self._ask(position, QUICK, SHORT_NODES, seed)
            if not (yield from known.short.learn(position, moves)):
                yield from known.short.learn(position, rough)
        return known.line(key)

    def turning_point(self, history: History, *, deep: bool = True) -> Task[tuple[int, int]]:
        """Bisect a history.

        Returns the last index proved winnable, or -1, and the first proved unwinnable, or one
        past the end. Any positions between the two are undecided.
        """
        end = history.end
        verdict = yield from self.decide(history, end, deep=deep)
        low = end if verdict == WINNABLE else 0 if self._certified else -1
        high = end if verdict == UNWINNABLE else end + 1
        for is_deep, patience in _PATIENCE if deep else _PATIENCE[:1]:
            undecided: list[int] = []
            while len(undecided) < patience:
                index = _next_probe(low, high, undecided)
                if index is None:
                    break
                verdict = yield from self.decide(history, index, deep=is_deep)
                if verdict == WINNABLE:
                    low = index
                elif verdict == UNWINNABLE:
                    high = index
                else:
                    undecided.append(index)
        return low, high

    def _find(self, history: History, index: int, shorten: int, *, deep: bool) -> Task[None]:
        """Try each way of deciding a position, the cheapest first."""
        position = history.positions[index]
        if (yield from self._borrow(history, index)):
            return
        if (yield from self._search(position, QUICK, shorten)):
            return
        if (yield from self._read_proof()) and (yield from self._borrow(history, index)):
            return
        if deep and not self.solver_failed:
            yield from self._search(position, self._deep, shorten)

    def _borrow(self, history: History, index: int) -> Task[bool]:
        known = self.known
        if known.line(history.key(index)):
            return True
        guess = known.short.borrow(history, index) or known.rough.borrow(history, index)
        return (yield from known.rough.learn(history.positions[index], guess))

    def _search(self, position: Position, effort: tuple[int, int], shorten: int) -> Task[bool]:
        known = self.known
        key = key_of(position)
        if known.searched.get(key, 0) >= effort[0]:
            return False
        verdict, moves = yield from self._ask(position, effort, shorten, [])
        if verdict == UNWINNABLE:
            known.unwinnable.add(key)
            return True
        lines = known.short if shorten == SHORT_NODES else known.rough
        if (yield from lines.learn(position, moves)):
            return True
        if not self.solver_failed:
            known.searched[key] = effort[0]
        return False

    def _ask(
        self, position: Position, effort: tuple[int, int], shorten: int, seed: list[str]
    ) -> Task[tuple[str, list[str]]]:
        result = yield {
            "kind": "search",
            "game": position.rules.name,
            "position": position.line(),
            "seed": " ".join(seed),
            "nodes": effort[0],
            "megabytes": effort[1],
            "shorten": shorten,
        }
        self.solver_failed = result["verdict"] == "failed"
        return result["verdict"], result["moves"].split()

    def _read_proof(self) -> Task[bool]:
        deal = self._unread_proof
        if deal is None:
            return False
        file = proof_file(self.start.rules.name)
        result = yield {"kind": "proof", "file": file, "deal": deal}
        learned = yield from self.known.short.learn(self.start, result["moves"].split())
        if not learned and result["verdict"] != "failed":
            self._unread_proof = None
        return learned


def _next_probe(low: int, high: int, undecided: list[int]) -> int | None:
    """Halve the widest stretch that has not been tried."""
    fences = [low] + sorted(index for index in undecided if low < index < high) + [high]
    width, start = max((fences[i + 1] - fences[i], fences[i]) for i in range(len(fences) - 1))
    return start + width // 2 if width > 1 else None
