"""The Aces' ornaments and the card back."""

from winnable.art.paint import (
    BRONZE,
    GOLD,
    NAVY,
    PAPER,
    beads,
    fill,
    flat,
    line,
    pen,
    stroke,
)
from winnable.art.shapes import disc, join, pair, path, ring, whole

_LEAF = path("M0 0Q-4-6 0-12 4-6 0 0")
_STAR = whole("M0-10Q1-1 8 0 1 1 0 10")
_INLAYS = {
    "C": join(_LEAF.at(0, -1, 1.3, turn) for turn in (-108, 0, 108)),
    "D": _STAR.at(0, 0, 1.3),
    "H": _LEAF.at(0, 10, 1.4) + pair(_LEAF.at(2.5, 9, 1.6, 44)),
    "S": _LEAF.at(0, 6, 1.7) + pair(_LEAF.at(1, 7, 1.2, 64)),
}


def wreath() -> str:
    """An Ace's laurel wreath, about the origin and 84 across."""
    sprig = _LEAF.at(0, 36, 0.7, 62) + _LEAF.at(0, 36, 0.7, 122)
    branch = join(sprig.at(0, 0, 1, -turn) for turn in range(4, 150, 14))
    return flat(BRONZE, pair(branch) + _STAR.at(0, -38, 0.6))


def inlay(suit: str) -> str:
    """The figure cut into an Ace's pip."""
    return flat(PAPER, _INLAYS[suit])


def back() -> str:
    """What is printed on the back: a trellis, and a rosette in a medallion."""
    ground = f"var(--card-back,{NAVY})"
    zigzag = path("M0 0" + "l7 7 7-7" * 6)
    rows = range(7, 133, 14)
    trellis = join(zigzag.at(8, y) + zigzag.at(92, y + 14, turn=180) for y in rows)
    return f'<rect x="4" y="4" width="92" height="132" rx="4" fill="{ground}"/>' + pen(
        GOLD,
        0.8,
        stroke("#ffffff55", 0.8, trellis),
        beads("#ffffffaa", 2.2, 14, join(path(f"M22 {y + 7}h57") for y in rows)),
        line("M8 7h84v126H8z"),
        fill(ground, disc(50, 70, 26)),
        beads(PAPER, 1.6, 3.93, disc(50, 70, 22.5)),
        flat(GOLD, ring(_LEAF.at(0, -4, 1.25), 8).at(50, 70) + disc(50, 70, 2.5)),
        flat(PAPER, ring(_LEAF.at(0, -11, 0.55), 8).at(50, 70, 1, 22.5)),
    )
