"""A game as far as its player has seen it."""

import sys
from dataclasses import dataclass, field

from winnable.engine import view as engine
from winnable.engine.cards import NAMES
from winnable.formats.advice import write_advice
from winnable.formats.text import wants_colour
from winnable.formats.writing import Format, write_view
from winnable.solver import fair
from winnable.solver.search import Cancel


class View:
    """A position with `??` for each unseen card. Get one from `Position.view` or `read_view`.

    A view never changes, and holds nothing of where the unseen cards lie. Two are equal if the
    game is the same and they show the same. Printing one gives a layout that `read_view` reads.
    """

    __slots__ = ("_view",)

    def __init__(self, view: engine.View) -> None:
        self._view = view

    @property
    def game(self) -> str:
        """The name of the game, as `deal` takes it."""
        return self._view.rules.name

    @property
    def line(self) -> str:
        """The position line, with `??` for each unseen card."""
        return self._view.line()

    @property
    def unseen(self) -> tuple[str, ...]:
        """The cards that have not been seen, in order of suit and rank."""
        return tuple(NAMES[card] for card in sorted(self._view.unseen))

    @property
    def piles(self) -> dict[str, tuple[str, ...]]:
        """Every pile's cards, deepest first, by name, with `??` for each unseen card."""
        return {
            pile.name: tuple(map(engine.name_of, cards))
            for pile, cards in zip(self._view.rules.piles, self._view.piles, strict=True)
        }

    @property
    def face_down(self) -> dict[str, int]:
        """How many of each pile's deepest cards are face down, seen or not."""
        position = self._view.position
        return {
            pile.name: position.face_down(index) for index, pile in enumerate(position.rules.piles)
        }

    @property
    def base(self) -> str | None:
        """The card whose rank starts the foundations, in a game where the deal sets one."""
        base = self._view.position.base
        return None if base is None else NAMES[base]

    def legal_moves(self) -> list[str]:
        """List every move that the rules allow, useless ones included."""
        return self._view.position.legal_moves()

    def advise(self, *, effort: float = 1, cancel: Cancel | None = None) -> "Advice":
        """Say what the fair player would do, and how often it wins from here.

        `effort` scales the work. Raises `WinnableError` if `cancel`, a `threading.Event`, is set.
        """
        found = fair.advise(self._view, effort=effort, cancel=cancel)
        return Advice(found.moves, found.chance, found.options, found.seconds, self)

    def write(self, format: Format = "view") -> str:
        """Return the view as text in a format of `winnable show` that can hide a card."""
        return write_view(self._view, format)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._view == other._view

    def __hash__(self) -> int:
        return hash(self._view)

    def __repr__(self) -> str:
        return f"winnable.read_view({self.game!r}, {self.line!r})"

    def __str__(self) -> str:
        return self.write("text")

    def _repr_svg_(self) -> str:
        return self.write("svg")


@dataclass(frozen=True, slots=True)
class Advice(fair.Advice):
    """The fair player's `moves` in a `view`, up to the first that shows an unseen card or to the
    win, and none if it sees no way on. Also its `chance`, other `options`, and CPU `seconds`.

    Printing it gives all that in words.
    """

    view: View = field(repr=False)

    def __str__(self) -> str:
        best, colour = (self.moves, self.chance), wants_colour(sys.stdout)
        return write_advice(self.view._view, best, self.options, colour=colour)
