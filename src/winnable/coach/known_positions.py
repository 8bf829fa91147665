"""What is known of one deal's positions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.history import key_of
from winnable.coach.tasks import LET_PAGE_PAINT, MOVES_PER_SLICE
from winnable.engine.errors import WinnableError
from winnable.engine.verdicts import UNKNOWN, UNWINNABLE, WINNABLE

if TYPE_CHECKING:
    from winnable.coach.history import History
    from winnable.coach.tasks import Task
    from winnable.engine.rules import Position
    from winnable.engine.verdicts import Verdict

# The interpreter's garbage collector visits every one of them.
MOST_POSITIONS = 3000
# How far the player may stray from a line that is still worth trying.
_BORROW_WITHIN = 16
# How far back along the player's moves a win is carried in one go.
_CARRY_BACK = 200


class WinningLines:
    """Winning lines, by each position that they pass through.

    A position keeps the first line that it was given, and a new line ends where it meets an old
    one. So taking the first move of each position's line in turn always wins, and never loops.
    """

    def __init__(self) -> None:
        self._places: dict[bytes, tuple[list[str], int]] = {}

    def __contains__(self, key: bytes) -> bool:
        return key in self._places

    def line(self, key: bytes) -> list[str]:
        """Return the moves that win from a known position."""
        moves, start = self._places[key]
        return moves[start:]

    def add(self, keys: list[bytes], moves: list[str]) -> None:
        """Note a line that is known to win, whose first positions have these keys."""
        if len(self._places) > MOST_POSITIONS:
            self._places = {}
        for index, key in enumerate(keys):
            self._places[key] = (moves, index)

    def learn(self, position: Position, moves: list[str]) -> Task[bool]:
        """Replay a line through the engine, and keep it if it wins."""
        keys: list[bytes] = []
        for move in moves:
            key = key_of(position)
            if key in self:
                self.add(keys, moves[: len(keys)] + self.line(key))
                return True
            keys.append(key)
            try:
                position = position.play(move)
            except WinnableError:
                return False
            if len(keys) % MOVES_PER_SLICE == 0:
                yield LET_PAGE_PAINT
        if position.won:
            self.add(keys, moves)
        return position.won

    def borrow(self, history: History, index: int) -> list[str]:
        """Guess a line: that of an earlier position, less the moves made since.

        It serves when the player, or auto-play, has only made that line's moves in another order.
        """
        for back in range(index - 1, max(-1, index - _BORROW_WITHIN), -1):
            if history.key(back) in self:
                return _without(self.line(history.key(back)), history.moves[back:index])
        return []


def _without(line: list[str], made: list[str]) -> list[str]:
    for move in made:
        if move not in line:
            return []
        at = line.index(move)
        # A card that has gone home early skips its stops on the way.
        before = [step for step in line[:at] if not (move[2:] == "-h" and step[:2] == move[:2])]
        line = before + line[at + 1 :]
    return line


class KnownPositions:
    """Positions proved winnable or unwinnable, and how hard the others have been searched."""

    def __init__(self) -> None:
        # WinningLines short enough to give as hints, and any others.
        self.short = WinningLines()
        self.rough = WinningLines()
        self.unwinnable: set[bytes] = set()
        self.searched: dict[bytes, int] = {}

    def line(self, key: bytes) -> list[str]:
        """Return the best line known from a position, or no moves."""
        for lines in (self.short, self.rough):
            if key in lines:
                return lines.line(key)
        return []

    def verdict(self, history: History, index: int) -> Verdict:
        """Say what is known of a position without a search, and keep what follows from it."""
        line = self.line(history.key(index))
        if line or history.positions[index].won:
            self._carry_back(history, index, line)
            return WINNABLE
        for back in range(index if self.unwinnable else -1, -1, -1):
            if history.key(back) in self.unwinnable:
                self.unwinnable.add(history.key(index))
                return UNWINNABLE
            if self._wins(history.key(back)):
                break
        return UNKNOWN

    def _wins(self, key: bytes) -> bool:
        return key in self.short or key in self.rough

    def _carry_back(self, history: History, index: int, line: list[str]) -> None:
        """Whatever led to a winnable position was winnable."""
        first = index
        while first > max(0, index - _CARRY_BACK) and not self._wins(history.key(first - 1)):
            first -= 1
        if first < index:
            keys = [history.key(back) for back in range(first, index + 1)]
            self.rough.add(keys if line else keys[:-1], history.moves[first:index] + line)
