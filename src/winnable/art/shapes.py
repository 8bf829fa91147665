"""Outlines that can be moved, mirrored and joined, and written as compact SVG path data."""

import cmath
import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

Step = tuple[str, tuple[complex, ...]]

_POINTS = {"M": 1, "L": 1, "Q": 2, "C": 3}
_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_NUMBER = re.compile(r"-?(?:\d*\.\d+|\d+)")


@dataclass(frozen=True)
class Shape:
    """Path steps with absolute points, x + yj. `str()` gives path data, rounded to tenths."""

    steps: tuple[Step, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.steps + other.steps)

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "Shape":
        """Scale, turn clockwise by `turn` degrees, and move the origin to (x, y)."""
        factor = cmath.rect(scale, math.radians(turn))
        # Rounding before the move writes every copy alike, which is what gzip lives on.
        return self._map(lambda point: _tenths(point * factor) / 10 + complex(x, y))

    def mirrored(self) -> "Shape":
        """Reflect in the line x = 0."""
        return self._map(lambda point: -point.conjugate())

    def _map(self, move: Callable[[complex], complex]) -> "Shape":
        return Shape(tuple((verb, tuple(map(move, points))) for verb, points in self.steps))

    def __str__(self) -> str:
        return self._written(move="M")

    def _written(self, move: str) -> str:
        text, pen, last = [], 0j, ""
        for verb, points in self.steps:
            letter = move if verb == "M" else verb.lower()
            origin = 0j if letter == "M" else pen
            grid = [_tenths(point) for point in points]
            numbers = [n for p in grid for n in ((p - origin).real, (p - origin).imag)]
            if letter == "l" and 0 in numbers:
                letter, numbers = ("v", numbers[1:]) if numbers[0] == 0 else ("h", numbers[:1])
            text.append(" " if letter == last != move else letter)
            text.append(" ".join(f"{n / 10:g}" for n in numbers))
            pen, last = grid[-1] if grid else pen, letter
        return re.sub(r"(?<!\d)0\.", ".", "".join(text)).replace(" -", "-")


class _Tiling(Shape):
    def __str__(self) -> str:
        # With relative moves the copies are the same text, and gzip makes them all but free.
        return self._written(move="m")


def _tenths(point: complex) -> complex:
    return complex(round(point.real * 10), round(point.imag * 10))


def _steps(data: str) -> Iterator[Step]:
    pen = 0j
    for letter, arguments in _COMMAND.findall(data):
        verb, numbers = letter.upper(), [float(n) for n in _NUMBER.findall(arguments)]
        if verb == "Z":
            yield verb, ()
            continue
        if verb in "HV":
            kept = 0j if letter.islower() else pen
            numbers = [numbers[0], kept.imag] if verb == "H" else [kept.real, numbers[0]]
            verb = "L"
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        while points:
            origin, count = pen if letter.islower() else 0j, _POINTS[verb]
            yield verb, tuple(origin + point for point in points[:count])
            pen, points = origin + points[count - 1], points[count:]
            verb = "L" if verb == "M" else verb


def path(data: str | Shape) -> Shape:
    """Read SVG path data made of M, L, H, V, Q, C and Z, absolute or relative."""
    return data if isinstance(data, Shape) else Shape(tuple(_steps(data)))


def join(shapes: Iterable[Shape]) -> Shape:
    """Make one shape of many."""
    return sum(shapes, Shape())


def pair(data: str | Shape) -> Shape:
    """A shape together with its mirror image."""
    shape = path(data)
    return shape + shape.mirrored()


def whole(half: str) -> Shape:
    """Complete a symmetric outline from its right half, one stroke that starts on x = 0."""
    right = path(half)
    left = right.mirrored().steps
    back = [
        (verb, (*reversed(points[:-1]), before[-1]))
        for (_, before), (verb, points) in pairwise(left)
    ]
    return Shape((("M", left[-1][1][-1:]), *reversed(back), *right.steps[1:]))


def dots(*centres: tuple[float, float]) -> Shape:
    """Strokes of no length, which a round pen draws as discs."""
    return join(path(f"M{x} {y}h0") for x, y in centres)


def disc(x: float, y: float, radius: float) -> Shape:
    """A circle."""
    return _CIRCLE.at(x, y, radius / 9)


def ring(shape: Shape, count: int) -> Shape:
    """Copies of a shape turned evenly about the origin."""
    return join(shape.at(0, 0, turn=360 * n / count) for n in range(count))


def tiled(motif: Shape, xs: Sequence[float], ys: Sequence[float]) -> Shape:
    """Copies of a motif at each point of a grid. The motif may not use Z."""
    return _Tiling(join(motif.at(x, y) for y in ys for x in xs).steps)


_CIRCLE = path("M0-9c5 0 9 4 9 9 0 5-4 9-9 9-5 0-9-4-9-9 0-5 4-9 9-9z")
