"""Answers questions about one deal, asking the solver only for what is not yet known."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.history import key_of
from winnable.coach.known_positions import LOST, UNKNOWN, WINNABLE, Knowledge

if TYPE_CHECKING:
    from winnable.coach.history import Trail
    from winnable.coach.tasks import Answer, Work
    from winnable.engine.position import Position
    from winnable.engine.record import Record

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


class Inquiry:
    """Decides positions that come from one start. `certified`: it is a deal of the catalog."""

    def __init__(self, record: Record, *, certified: bool) -> None:
        self.start = record.start
        self.known = Knowledge()
        # The last search could not be made at all.
        self.out_of_order = False
        self._certified = certified
        self._unread_proof = record.deal if certified else None

    def recall(self, trail: Trail, index: int) -> str:
        """Return a position's verdict as far as it is known already."""
        if self._certified and trail.positions[index] == self.start:
            return WINNABLE
        return self.known.verdict(trail, index)

    def decide(self, trail: Trail, index: int, *, deep: bool = True) -> Work[str]:
        """Return a position's verdict. It is `UNKNOWN` if the searches give out."""
        if self.recall(trail, index) == UNKNOWN:
            yield from self._find(trail, index, ROUGH_NODES, deep=deep)
        return self.recall(trail, index)

    def plan(self, trail: Trail, index: int) -> Work[list[str]]:
        """Return the short line that hints follow from a position, or no moves if none is found."""
        known = self.known
        position, key = trail.positions[index], trail.key(index)
        if position.won or self.recall(trail, index) == LOST:
            return []
        if key not in known.short:
            yield from known.short.learn(position, known.short.borrow(trail, index))
        if not known.line(key):
            yield from self._find(trail, index, SHORT_NODES, deep=True)
        rough = known.line(key)
        if rough and key not in known.short:
            seed = rough if len(rough) <= _LONGEST_SEED else []
            _, moves = yield from self._ask(position, QUICK, SHORT_NODES, seed)
            if not (yield from known.short.learn(position, moves)):
                yield from known.short.learn(position, rough)
        return known.line(key)

    def turning_point(self, trail: Trail) -> Work[tuple[int, int]]:
        """Bisect a trail that ends lost.

        Returns the last index proved winnable, or -1, and the first proved lost. Any positions
        between the two are undecided.
        """
        low, high = (0 if self._certified else -1), trail.end
        for deep, patience in _PATIENCE:
            undecided: list[int] = []
            while len(undecided) < patience:
                index = _next_probe(low, high, undecided)
                if index is None:
                    break
                verdict = yield from self.decide(trail, index, deep=deep)
                if verdict == WINNABLE:
                    low = index
                elif verdict == LOST:
                    high = index
                else:
                    undecided.append(index)
        return low, high

    def _find(self, trail: Trail, index: int, shorten: int, *, deep: bool) -> Work[None]:
        """Try each way of deciding a position, the cheapest first."""
        position = trail.positions[index]
        if (yield from self._borrow(trail, index)):
            return
        if (yield from self._search(position, QUICK, shorten)):
            return
        if (yield from self._read_proof()) and (yield from self._borrow(trail, index)):
            return
        if deep and not self.out_of_order:
            yield from self._search(position, DEEP, shorten)

    def _borrow(self, trail: Trail, index: int) -> Work[bool]:
        known = self.known
        if known.line(trail.key(index)):
            return True
        guess = known.short.borrow(trail, index) or known.rough.borrow(trail, index)
        return (yield from known.rough.learn(trail.positions[index], guess))

    def _search(self, position: Position, effort: tuple[int, int], shorten: int) -> Work[bool]:
        known = self.known
        key = key_of(position)
        if known.searched.get(key, 0) >= effort[0]:
            return False
        status, moves = yield from self._ask(position, effort, shorten, [])
        if status == "lost":
            known.lost.add(key)
            return True
        lines = known.short if shorten == SHORT_NODES else known.rough
        if (yield from lines.learn(position, moves)):
            return True
        if not self.out_of_order:
            known.searched[key] = effort[0]
        return False

    def _ask(
        self, position: Position, effort: tuple[int, int], shorten: int, seed: list[str]
    ) -> Work[Answer]:
        answer = yield {
            "kind": "search",
            "game": position.rules.name,
            "position": position.line(),
            "seed": " ".join(seed),
            "nodes": effort[0],
            "megabytes": effort[1],
            "shorten": shorten,
        }
        self.out_of_order = answer[0] == "failed"
        return answer

    def _read_proof(self) -> Work[bool]:
        deal = self._unread_proof
        if deal is None:
            return False
        file = proof_file(self.start.rules.name)
        status, moves = yield {"kind": "proof", "file": file, "deal": deal}
        learned = yield from self.known.short.learn(self.start, moves)
        if not learned and status != "failed":
            self._unread_proof = None
        return learned


def _next_probe(low: int, high: int, undecided: list[int]) -> int | None:
    """Halve the widest stretch that has not been tried."""
    fences = [low] + sorted(index for index in undecided if low < index < high) + [high]
    width, start = max((fences[i + 1] - fences[i], fences[i]) for i in range(len(fences) - 1))
    return start + width // 2 if width > 1 else None
