"""The Aces' ornaments, and the leaf and star that the backs borrow."""

from winnable.art.paint import BRONZE, PAPER, flat
from winnable.art.shapes import join, pair, path, whole

LEAF = path("M0 0Q-4-6 0-12 4-6 0 0")
STAR = whole("M0-10Q1-1 8 0 1 1 0 10")
_INLAYS = {
    "C": join(LEAF.at(0, -1, 1.3, turn) for turn in (-108, 0, 108)),
    "D": STAR.at(0, 0, 1.3),
    "H": LEAF.at(0, 10, 1.4) + pair(LEAF.at(2.5, 9, 1.6, 44)),
    "S": LEAF.at(0, 6, 1.7) + pair(LEAF.at(1, 7, 1.2, 64)),
}


def wreath() -> str:
    """An Ace's laurel wreath, about the origin and 84 across."""
    sprig = LEAF.at(0, 36, 0.7, 62) + LEAF.at(0, 36, 0.7, 122)
    branch = join(sprig.at(0, 0, 1, -turn) for turn in range(4, 150, 14))
    return flat(BRONZE, pair(branch) + STAR.at(0, -38, 0.6))


def inlay(suit: str) -> str:
    """The figure cut into an Ace's pip."""
    return flat(PAPER, _INLAYS[suit])
