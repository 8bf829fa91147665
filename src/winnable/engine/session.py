"""A game being played: its history, score, clock and count of moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import IllegalMoveError
from winnable.engine.moves import parse_move
from winnable.engine.record import MOST_MOVES, illegal_at
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from winnable.engine.record import Record
    from winnable.engine.rules import Position

PENALTY_SECONDS = 10
TIME_PENALTY = -2
BONUS_POINTS = 700_000
BONUS_FROM_SECONDS = 30


def win_bonus(seconds: int) -> int:
    """Return the bonus for a win in this many whole seconds, to the nearest point."""
    return (2 * BONUS_POINTS + seconds) // (2 * seconds) if seconds >= BONUS_FROM_SECONDS else 0


def score_after(score: int, before: Position, move: str, after: Position) -> int:
    """Add a move's points to a score, which never falls below zero."""
    return max(0, score + before.rules.points(before, move, after))


class Session:
    """Plays on from a record, whose moves become the undo history.

    `positions[i]` is the table after `moves[:i]`, and `times[i]` the clock's seconds when
    `moves[i]` was made. The score is a function of those moves and times and of the clock, so
    no undoing can gain points. The host passes time in with `wait`.
    """

    def __init__(self, record: Record, times: Sequence[int] | None = None) -> None:
        self._record = record
        self.rules: Final = record.start.rules
        self.positions = [record.start]
        self.moves: list[str] = []
        self.times: list[int] = []
        # The moves that redo would make, the next one last.
        self.undone: list[str] = []
        # The places, among the moves and then those undone, of those that go with the one before.
        self.automatic: set[int] = set()
        self.count = 0
        self.milliseconds = 0
        self.started = False
        self.paused = False
        # The score just after each move.
        self._scores: list[int] = []
        for index, move in enumerate(record.moves):
            self.milliseconds = 1000 * times[index] if times else 0
            try:
                self._make(move)
            except IllegalMoveError as error:
                raise illegal_at(index + 1, move, error) from None

    @property
    def position(self) -> Position:
        """The table now."""
        return self.positions[-1]

    @property
    def record(self) -> Record:
        """The start and the moves that stand."""
        return self._record.with_moves(self.moves)

    @property
    def won(self) -> bool:
        """Whether all cards are home."""
        return self.position.won

    @property
    def seconds(self) -> int:
        """Whole seconds on the clock."""
        return self.milliseconds // 1000

    @property
    def bonus(self) -> int:
        """The part of the score that a win added."""
        return win_bonus(self.seconds) if self.rules.scored and self.won else 0

    @property
    def score(self) -> int | None:
        """The score, or None in a game without points."""
        return self._points() + self.bonus if self.rules.scored else None

    @property
    def clock_runs(self) -> bool:
        """Whether `wait` moves the clock."""
        return self.started and not self.paused and not self.won

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would be accepted."""
        return bool(self.moves) and not self.paused and not self.won

    @property
    def can_redo(self) -> bool:
        """Whether `redo` would be accepted."""
        return bool(self.undone) and not self.paused and not self.won

    def wait(self, milliseconds: int) -> None:
        """Let time pass."""
        if milliseconds > 0 and self.clock_runs:
            self.milliseconds += milliseconds

    def play(self, move: str, *, automatic: bool = False) -> None:
        """Make a move. A refused one raises `IllegalMoveError` and changes nothing.

        An `automatic` move is undone and redone with the move before it.
        """
        self._check_open()
        if len(self.moves) >= MOST_MOVES:
            raise IllegalMoveError(message("move.too-many", count=MOST_MOVES))
        self._make(parse_move(move))
        self.started = True
        place = len(self.moves) - 1
        if self.undone:
            self.undone = []
            self.automatic = {earlier for earlier in self.automatic if earlier < place}
        if automatic:
            self.automatic.add(place)

    def undo(self) -> None:
        """Step back one of the player's moves."""
        self._check_open()
        if not self.moves:
            raise IllegalMoveError(message("move.no-undo"))
        length = len(self.moves) - 1
        while length and length in self.automatic:
            length -= 1
        self.undo_to(length)

    def retract(self) -> None:
        """Take back the move just made, as if it had not been: it is not counted."""
        count = self.count - len(self.moves)
        self.undo()
        self.count = count + len(self.moves)

    def undo_to(self, length: int) -> None:
        """Step back until `length` moves stand, counting each undo that this saves the player."""
        self._check_open()
        while len(self.moves) > length:
            self.undone.append(self.moves.pop())
            self.positions.pop()
            self.times.pop()
            self._scores.pop()
            if len(self.moves) == length or len(self.moves) not in self.automatic:
                self.count += 1
            self.started = True

    def redo(self) -> None:
        """Make the last undone move again."""
        self._check_open()
        if not self.undone:
            raise IllegalMoveError(message("move.no-redo"))
        count = self.count + 1
        self._make(self.undone.pop())
        while self.undone and len(self.moves) in self.automatic:
            self._make(self.undone.pop())
        self.count = count

    def _check_open(self) -> None:
        if self.paused:
            raise IllegalMoveError(message("move.paused"))
        if self.won:
            raise IllegalMoveError(message("move.won"))

    def _make(self, move: str) -> None:
        before = self.positions[-1]
        after = self.rules.play(before, move)
        self._scores.append(score_after(self._points(), before, move, after))
        self.positions.append(after)
        self.moves.append(move)
        self.times.append(self.seconds)
        self.count += 1

    def _points(self) -> int:
        if not self._scores:
            return 0
        penalties = self.seconds // PENALTY_SECONDS - self.times[-1] // PENALTY_SECONDS
        return max(0, self._scores[-1] + TIME_PENALTY * penalties)
