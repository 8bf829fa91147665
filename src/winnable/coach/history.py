"""A game's moves and positions: the player's own, some that they took back, or the solver's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.tasks import LET_PAGE_PAINT, MOVES_PER_SLICE
from winnable.engine.view import View, still_unseen, unseen_at_start

if TYPE_CHECKING:
    from winnable.coach.tasks import Task
    from winnable.engine.rules import Position


def key_of(position: Position) -> bytes:
    """Tell apart the positions of one deal. MicroPython gives their tuples all the same hash."""
    return b"\xff".join([bytes(pile) for pile in position.piles]) + bytes(position.hidden)


def shared_length(one: list[str], other: list[str]) -> int:
    """Count the moves with which two lines both begin."""
    length = min(len(one), len(other))
    if one[:length] == other[:length]:
        return length
    return next(index for index in range(length) if one[index] != other[index])


class History:
    """`positions[i]` is the table after `moves[:i]`.

    An `earlier` history of the same start saves working out again what the player has seen.
    """

    def __init__(
        self, positions: list[Position], moves: list[str], earlier: History | None = None
    ) -> None:
        self.positions = positions[:]
        self.moves = moves[:]
        self.end = len(moves)
        self._keys: dict[int, bytes] = {}
        self._unseen: list[frozenset[int]] = (
            earlier._unseen[: shared_length(earlier.moves, moves) + 1]
            if earlier
            else [unseen_at_start(positions[0])]
        )

    def key(self, index: int) -> bytes:
        """Return the key of a position."""
        if index not in self._keys:
            self._keys[index] = key_of(self.positions[index])
        return self._keys[index]

    def unseen(self, index: int) -> frozenset[int]:
        """Return the cards that the player had not seen by a position."""
        known = self._unseen
        while len(known) <= index and known[-1]:
            known.append(still_unseen(known[-1], self.positions[len(known)]))
        return known[min(index, len(known) - 1)]

    def view(self, index: int) -> View:
        """Return a position as far as the player had seen it."""
        return View(self.positions[index], self.unseen(index))

    def branch(self, index: int, line: list[str]) -> Task[History]:
        """Return the history that leaves this one at `index` by the moves of `line`."""
        positions = self.positions[: index + 1]
        for count, move in enumerate(line, 1):
            positions.append(positions[-1].play(move))
            if count % MOVES_PER_SLICE == 0:
                yield LET_PAGE_PAINT
        return History(positions, self.moves[:index] + line, self)
