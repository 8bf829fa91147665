"""What the court figures share: faces, hands and shoulders.

A figure is the upper half of a card at twice the scale: x runs from -100 to 100, and y from 0 at
the card's top edge to 140 at its middle. Garments stay open along y = 141, where the other half
takes over. Faces that are not frontal look left.
"""

from winnable.art.paint import INK, PAPER, RED, fill, flat, line, placed, stroke
from winnable.art.shapes import Shape, disc, dots, join, pair, path, whole

FAIR = "#fbdcc0"
OLIVE = "#e8b888"
BROWN = "#b87a52"

_BLUSH = "#e8504840"
_EYE = path("M-5 0q5-5 10 0-5 4-10 0")
_LIPS = whole("M0-1q2-2 6 0-2 4-6 4")

SHOULDERS = whole("M0 88H18C34 96 62 94 72 112Q79 125 79 141")
SLOPING = whole("M0 90H12C24 100 52 98 65 114Q75 126 75 141")
PUFFED = whole("M0 88H16L42 97C66 86 86 108 76 128Q79 134 79 141")


def _eyes(*xs: float) -> str:
    lids = join(path(f"M{x - 5} 57q5-5 10 0") for x in xs)
    return (
        flat(PAPER, join(_EYE.at(x, 57) for x in xs))
        + stroke(INK, 4, dots(*((x - 0.5, 57) for x in xs)))
        + line(lids)
    )


def _mouth(x: float, *, painted: bool) -> str:
    return flat(RED, _LIPS.at(x, 75)) if painted else line(f"M{x - 5} 74q5 4 11-1")


def neck(skin: str) -> str:
    """The neck, and as much of the chest as a low collar shows."""
    return fill(skin, whole("M0 70H9V88q3 7 19 10Q20 118 0 118"))


def front(skin: str, *, painted: bool = False) -> str:
    """A face seen from the front."""
    return (
        fill(skin, whole("M0 36H19V60C19 76 9 86 0 86"))
        + stroke(_BLUSH, 9, dots((-12, 68), (12, 68)))
        + _eyes(-9, 9)
        + line("M-15 50q6-4 11-1M15 50q-7-4-12 0l1 16q-3 3-7 1")
        + _mouth(0, painted=painted)
    )


def turned(skin: str, *, painted: bool = False) -> str:
    """A face in three-quarter view."""
    return (
        fill(skin, "M-18 36C-22 56-20 86-4 86 6 86 20 78 20 60V36z")
        + stroke(_BLUSH, 10, dots((8, 68)))
        + _eyes(-13, 5)
        + line("M-18 50q6-3 11 1l-3 15q2 3 6 1M-1 50q7-4 13 0")
        + _mouth(-5, painted=painted)
    )


def profile(skin: str, *, painted: bool = False) -> str:
    """A face in profile."""
    return (
        fill(skin, "M-15 36q-3 10-2 18l-7 12q2 3 6 3l-1 4 2 2-1 3c1 2-3 8 4 8Q14 86 18 60V36z")
        + stroke(_BLUSH, 10, dots((-4, 69)))
        + _eyes(-8)
        + line("M-15 50q7-4 14 0")
        + (flat(RED, "M-19 72l9 2-7 5z") if painted else line("M-17 75q4 1 7-2"))
    )


def facing_right(*parts: str) -> str:
    """Turn a head the other way."""
    return placed("scale(-1 1)", *parts)


def hand(skin: str, cuff: str, x: float = 52, y: float = 119) -> str:
    """A fist closed round whatever stands at x, with its cuff."""
    return (
        fill(cuff, path("M5-8l10-3q7 10 2 22L5 8z").at(x, y))
        + fill(skin, path("M-6-9H3Q10-8 10 0 10 9 2 9H-5Q-9 8-9 0-9-8-6-9z").at(x, y))
        + line(path("M-8-4h8M-9 0h8M-8 4h7").at(x, y))
    )


def staff(colour: str, shape: str | Shape) -> str:
    """An outlined rod."""
    return stroke(INK, 6, shape) + stroke(colour, 3, shape)


def ermine(*spots: tuple[float, float]) -> str:
    """Ermine tails at these spots and their mirror images."""
    return flat(INK, pair(join(path("M0-4l2 7-2-1-2 1z").at(x, y) for x, y in spots)))


def curls(colour: str, radius: float, *centres: tuple[float, float]) -> str:
    """Round locks of hair, each with a twist."""
    twists = join(path("M-2 1q0-4 4-2").at(x, y) for x, y in centres)
    return fill(colour, join(disc(x, y, radius) for x, y in centres)) + line(twists)
