"""A game at one moment, and what the solver says of it."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from winnable import solver
from winnable.api.view import Advice, View
from winnable.engine import rules as engine
from winnable.engine import view as engine_view
from winnable.engine.cards import NAMES
from winnable.engine.errors import IllegalMoveError, NotationError
from winnable.engine.record import MOST_MOVES, Record, parse_moves
from winnable.engine.trail import Trail
from winnable.formats.advice import write_result
from winnable.formats.steps import write_steps, write_verdict
from winnable.formats.text import wants_colour, write_text
from winnable.formats.writing import Format, write
from winnable.solver import fair
from winnable.solver.review import Review, review
from winnable.solver.search import Cancel


class Position:
    """Where every card lies, and the moves that led there. Get one from `deal` or `read`.

    A position never changes: `play` and `undo` return another. Two are equal if the game and
    the cards are the same, however they were reached. Printing one draws the table, in colour
    on a terminal, and a notebook shows it as a picture.
    """

    __slots__ = ("_listed", "_source", "_trail")

    def __init__(self, record: Record, trail: Trail | None = None) -> None:
        # With a trail, the record only names the start.
        self._source = record
        self._trail = trail or Trail(record.start).play(record.moves)
        self._listed = None if trail else record

    @property
    def _position(self) -> engine.Position:
        return self._trail.position

    @property
    def _record(self) -> Record:
        # Listing the moves takes time that grows with the game, so `play` leaves it until asked.
        self._listed = self._listed or self._source.with_moves(self._trail.moves())
        return self._listed

    @property
    def game(self) -> str:
        """The name of the game, as `deal` takes it."""
        return self._position.rules.name

    @property
    def deal(self) -> int | None:
        """The deal number, if the game started from one."""
        return self._source.deal

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves made so far."""
        return self._record.moves

    @property
    def won(self) -> bool:
        """Whether all 52 cards are home."""
        return self._position.won

    @property
    def score(self) -> int | None:
        """The points for the moves made, without time penalty or bonus. None if unscored."""
        return self._trail.score if self._position.rules.scored else None

    @property
    def piles(self) -> dict[str, tuple[str, ...]]:
        """Every pile's cards, deepest first, by name: `1`, `home-C`, `stock`, `reserve`, `a`..."""
        position = self._position
        return {
            pile.name: tuple(NAMES[card] for card in cards)
            for pile, cards in zip(position.rules.piles, position.piles, strict=True)
        }

    @property
    def face_down(self) -> dict[str, int]:
        """How many of each pile's deepest cards are face down."""
        position = self._position
        return {
            pile.name: position.face_down(index) for index, pile in enumerate(position.rules.piles)
        }

    @property
    def base(self) -> str | None:
        """The card whose rank starts the foundations, in a game where the deal sets one."""
        return None if self._position.base is None else NAMES[self._position.base]

    @property
    def beak(self) -> str | None:
        """Another name for `base`."""
        return self.base

    def legal_moves(self) -> list[str]:
        """List every move that the rules allow, useless ones included."""
        return self._position.legal_moves()

    def play(self, *moves: str | Iterable[str]) -> "Position":
        """Return the position after moves given one by one, in a list or in one string.

        Raises `NotationError` for a malformed move and `IllegalMoveError` for a refused one.
        """
        line = parse_moves(" ".join(m if isinstance(m, str) else " ".join(m) for m in moves))
        if self._trail.length + len(line) > MOST_MOVES:
            raise NotationError(f"a record holds at most {MOST_MOVES} moves")
        return Position(self._source, self._trail.play(line))

    def undo(self, count: int = 1) -> "Position":
        """Return the position `count` moves ago, or raise `IllegalMoveError` if there is none."""
        if not 0 <= count <= self._trail.length:
            raise IllegalMoveError(f"cannot undo {count} of the {self._trail.length} moves made")
        return Position(self._source, self._trail.back(count))

    def view(self) -> View:
        """Return what the player of these moves has seen: each card that has lain face up."""
        return View(engine_view.View(self._position, self._trail.unseen))

    def solve(
        self,
        *,
        short: bool = False,
        short_nodes: int | None = None,
        timeout: float | None = solver.DEFAULT_TIMEOUT,
        nodes: int | None = None,
        memory: int = solver.DEFAULT_MEMORY,
        cancel: Cancel | None = None,
    ) -> "Solution":
        """Decide whether a player who sees every card can win from here.

        The verdict is `unknown` if the search reaches `timeout` seconds, `nodes` nodes or
        `memory` megabytes, or if `cancel`, a `threading.Event`, is set. `short` spends about
        half a second more, or `short_nodes` nodes, on a short line. Other threads run meanwhile.
        """
        found = solver.solve(
            self._position,
            short=short or short_nodes is not None,
            short_nodes=short_nodes,
            timeout=timeout,
            nodes=nodes,
            memory=memory,
            cancel=cancel,
        )
        return Solution(found.verdict, found.moves, found.nodes, found.seconds, self)

    def advise(self, *, effort: float = 1, cancel: Cancel | None = None) -> Advice:
        """Say what the fair player would do. It decides from `view()` alone."""
        return self.view().advise(effort=effort, cancel=cancel)

    def autoplay(self, *, effort: float = 1, cancel: Cancel | None = None) -> "Playthrough":
        """Let the fair player follow its own advice until it wins or gives up."""
        game = fair.autoplay(self._position, self._trail.unseen, effort=effort, cancel=cancel)
        return Playthrough(game.won, game.moves, game.seconds, self)

    def review(self, *, effort: float = 1, cancel: Cancel | None = None) -> Review:
        """Judge each of the moves that led here, from what had been seen before it."""
        return review(self._record, effort=effort, cancel=cancel)

    def write(self, format: Format = "record") -> str:
        """Return the position as text in a format of `winnable show`, without colour."""
        return write(self._record, format)

    def __reduce__(self) -> tuple[type["Position"], tuple[Record]]:
        # Pickling the trail would recurse once a move.
        return Position, (self._record,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._position == other._position

    def __hash__(self) -> int:
        return hash(self._position)

    def __repr__(self) -> str:
        return f"winnable.read({self.game!r}, {str(self._record)!r})"

    def __str__(self) -> str:
        return write_text(self._position, colour=wants_colour(sys.stdout))

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_svg_(self) -> str:
        return self.write("svg")


@dataclass(frozen=True, slots=True)
class Solution(solver.Solution):
    """The `verdict` on a `position`, the `moves` that win it, and the `nodes` and CPU `seconds`.

    Printing it gives the moves in words. It is true only if the verdict is `winnable`.
    """

    position: Position = field(repr=False)

    def __bool__(self) -> bool:
        return self.verdict == "winnable"

    def __str__(self) -> str:
        steps = write_steps(self.position._position, self.moves, colour=wants_colour(sys.stdout))
        return f"{write_verdict(self.verdict, self.moves)}\n{steps}".rstrip()


@dataclass(frozen=True, slots=True)
class Playthrough:
    """Whether the fair player `won` from a `position`, its `moves`, and the CPU `seconds`.

    Printing it gives the moves in words. It is true only if the game was won.
    """

    won: bool
    moves: tuple[str, ...]
    seconds: float
    position: Position = field(repr=False)

    def __bool__(self) -> bool:
        return self.won

    def __str__(self) -> str:
        steps = write_steps(self.position._position, self.moves, colour=wants_colour(sys.stdout))
        return f"{write_result(self.won, self.moves)}\n{steps}".rstrip()
