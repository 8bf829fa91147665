"""What is printed on the card backs. Each leaves a rim of paper, which parts it from the table."""

from winnable.art.ornaments import LEAF, STAR
from winnable.art.paint import GOLD, NAVY, PAPER, WINE, beads, fill, flat, line, pen, stroke
from winnable.art.shapes import disc, join, pair, path, ring, tiled, whole

_FRAME = "M8 7h84v126H8z"


def _ground(colour: str) -> str:
    return f"var(--card-back,{colour})"


def _printed(ground: str, *parts: str) -> str:
    panel = f'<rect x="4" y="4" width="92" height="132" rx="4" fill="{ground}"/>'
    return panel + pen(GOLD, 0.8, *parts)


def _trellis() -> str:
    """A trellis, and a rosette in a medallion."""
    ground = _ground(NAVY)
    zigzag = path("M0 0" + "l7 7 7-7" * 6)
    rows = range(7, 133, 14)
    trellis = join(zigzag.at(8, y) + zigzag.at(92, y + 14, turn=180) for y in rows)
    return _printed(
        ground,
        stroke("#ffffff55", 0.8, trellis),
        beads("#ffffffaa", 2.2, 14, join(path(f"M22 {y + 7}h57") for y in rows)),
        line(_FRAME),
        fill(ground, disc(50, 70, 26)),
        beads(PAPER, 1.6, 3.93, disc(50, 70, 22.5)),
        flat(GOLD, ring(LEAF.at(0, -4, 1.25), 8).at(50, 70) + disc(50, 70, 2.5)),
        flat(PAPER, ring(LEAF.at(0, -11, 0.55), 8).at(50, 70, 1, 22.5)),
    )


def _waves() -> str:
    """Rows of crests, and a boat before the sun."""
    ground = _ground("#0a93a6")
    # A crest, over the halves of two in the next row.
    slope = path("M0-10.5q10 .5 10.5 10.5M0-7q7 0 7 7M0-3.5q3.5 0 3.5 3.5")
    crests = pair(slope + slope.mirrored().at(10.5, 10.5)).at(10.5, 10.5)
    return _printed(
        ground,
        stroke("#ffffffaa", 1, tiled(crests, range(8, 92, 21), range(7, 133, 21))),
        stroke(PAPER, 0.8, _FRAME),
        fill(PAPER, disc(50, 70, 26)),
        flat(GOLD, disc(50, 70, 22.5)),
        flat(PAPER, "M51 51q12 11 13 25H51zM49 55V76H36z"),
        flat(NAVY, "M34 78h32l-6 7H40z"),
    )


def _stars() -> str:
    """A night sky, and a compass star."""
    ground = _ground("#5a32a3")
    ray = path("M0 0V-30L5-5")
    return _printed(
        ground,
        flat(GOLD, tiled(STAR.at(0.5, 0.5, 0.6), range(18, 92, 21), range(17, 133, 21))),
        flat(PAPER, tiled(STAR.at(0, 0, 0.3), range(29, 92, 21), range(28, 133, 21))),
        line(_FRAME),
        fill(ground, disc(50, 70, 26)),
        flat("#ffffffaa", ring(whole("M0-22L5-5 0 0"), 4).at(50, 70, 1, 45)),
        flat(GOLD, ring(ray, 4).at(50, 70)),
        flat(PAPER, ring(ray.mirrored(), 4).at(50, 70)),
    )


def _leaves() -> str:
    """Autumn vines, and one great leaf."""
    ground = _ground("#c8481a")
    sprig = path("M0 0v-14") + pair(LEAF.at(0, 0, 1, 48))
    veins = join(path("M-12-11L0 0 12-11").at(50, y) for y in (68, 79, 90))
    return _printed(
        ground,
        fill("#efb93f55", tiled(sprig.at(0.5, 0), range(18, 92, 21), range(21, 134, 14))),
        line(_FRAME),
        fill(WINE, whole("M0-42Q50 0 0 42").at(50, 70)),
        flat(GOLD, whole("M0-34C24-12 24 16 0 28").at(50, 70)),
        stroke(GOLD, 1.5, "M50 97v8"),
        stroke(WINE, 1.5, veins + path("M50 48v46")),
    )


# The default is first.
BACKS = {"trellis": _trellis, "waves": _waves, "stars": _stars, "leaves": _leaves}
