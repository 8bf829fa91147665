"""A game that can go on from any of its moments, at a cost that does not grow with its length."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import IllegalMoveError
from winnable.engine.record import illegal_at
from winnable.engine.session import score_after
from winnable.engine.view import still_unseen, unseen_at_start

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Final

    from winnable.engine.rules import Position


class Trail:
    """An immutable `position`, reached by `move` from the `previous` trail, if there is one.

    It has the `length` of its moves, their `score` without a clock, and the cards still `unseen`.
    """

    __slots__ = ("length", "move", "position", "previous", "score", "unseen")

    def __init__(self, position: Position, previous: Trail | None = None, move: str = "") -> None:
        self.position: Final = position
        self.previous: Final = previous
        self.move: Final = move
        self.length: int = 0
        self.score: int = 0
        self.unseen: frozenset[int]
        if previous is None:
            self.unseen = unseen_at_start(position)
        else:
            self.length = previous.length + 1
            self.score = score_after(previous.score, previous.position, move, position)
            self.unseen = still_unseen(previous.unseen, position)

    def play(self, moves: Iterable[str]) -> Trail:
        """Play `moves` in turn. An illegal one raises `IllegalMoveError` with its number."""
        trail = self
        for number, move in enumerate(moves, 1):
            try:
                trail = Trail(trail.position.play(move), trail, move)
            except IllegalMoveError as error:
                raise illegal_at(number, move, error) from None
        return trail

    def back(self, count: int) -> Trail:
        """Return the trail of `count` moves ago, or the start if there are fewer."""
        trail = self
        for _ in range(count):
            trail = trail.previous or trail
        return trail

    def moves(self) -> list[str]:
        """List the moves from the start."""
        moves, trail = [], self
        while trail.previous:
            moves.append(trail.move)
            trail = trail.previous
        moves.reverse()
        return moves
