"""The four Queens. `portrait` describes the coordinates."""

from winnable.art.glyphs import SUITS
from winnable.art.paint import (
    BLUE,
    GOLD,
    INK,
    PAPER,
    ROSE,
    SKY,
    SUIT,
    TEAL,
    WINE,
    beads,
    fill,
    flat,
    line,
    stroke,
)
from winnable.art.portrait import (
    BROWN,
    FAIR,
    PUFFED,
    SLOPING,
    facing_right,
    front,
    hand,
    neck,
    profile,
    staff,
    turned,
)
from winnable.art.shapes import disc, join, pair, path, ring, whole

_BLONDE = "#e59a3c"
_COPPER = "#c8582c"
_RAVEN = "#35283a"


def spades() -> list[str]:
    """A night queen, veiled under a pointed headdress, with a crescent sceptre."""
    return [
        fill(SKY, whole("M0 40H30C34 66 40 84 50 104H0")),
        line(pair("M28 62q2 22 10 38")),
        fill(SUIT, SLOPING),
        beads(PAPER, 2.5, 10, pair("M44 112q7 12 7 29M57 116q7 10 7 25")),
        fill(BLUE, whole("M0 96H30Q36 118 32 142")),
        stroke(GOLD, 3, pair("M31 101q5 18 1 40")),
        fill(BLUE, whole("M0 8C10 18 38 22 33 54H0")),
        beads(PAPER, 3.5, 6, pair("M0 15C10 23 31 26 28 50")),
        fill(_RAVEN, whole("M0 34Q26 34 25 62 24 82 10 86H0")),
        neck(FAIR),
        fill(GOLD, whole("M0 112Q18 112 26 96l7 3Q24 121 0 121")),
        beads(BLUE, 3, 7, pair("M0 116Q20 116 28 101")),
        beads(BLUE, 3.5, 4, "M-9 91q9 10 19 0"),
        turned(FAIR, painted=True),
        fill(_RAVEN, "M-4 39Q4 50 19 54l3 10q6-30-24-31-24 2-19 24Q-10 50-4 39z"),
        fill(GOLD, whole("M0 22l6 9 8-3 2 8 8 1-1 9Q14 37 0 37")),
        beads(PAPER, 4, 5, "M20 68v11"),
        staff(GOLD, "M54 80V134"),
        fill(GOLD, whole("M0 74C8 74 12 64 7 56 20 62 16 82 0 82").at(54, 0)),
        fill(PAPER, SUITS["D"].at(54, 63, 0.12)),
        hand(FAIR, SKY, 54, 121),
    ]


def hearts() -> list[str]:
    """A summer queen with loose golden hair and a rose."""
    return [
        fill(_BLONDE, whole("M0 28C24 28 30 44 29 58 38 68 32 76 38 86q8 12-2 20H0")),
        fill(SUIT, PUFFED.at(0, 7, 0.95)),
        stroke(PAPER, 3, pair("M48 102q14 10 11 30M59 101q12 8 10 22")),
        neck(FAIR),
        fill(WINE, whole("M0 116C8 106 22 108 31 100Q34 124 24 142")),
        stroke(GOLD, 3, whole("M0 116C8 106 22 108 31 100Q34 124 24 142")),
        beads(PAPER, 3, 6, pair("M24 112q1 14-7 29")),
        fill(_BLONDE, pair("M19 60C14 80 26 86 22 98q-2 12 10 18-2-8 6-12 8-8 0-18-6-10-9-28")),
        line(pair("M25 68c-2 12 10 20 5 34")),
        line("M-9 90q9 12 18 0"),
        flat(SUIT, SUITS["H"].at(0, 100, 0.09)),
        front(FAIR, painted=True),
        fill(_BLONDE, pair("M0 39Q8 50 19 51l2 14q12-34-21-34")),
        fill(GOLD, whole("M0 20Q6 34 13 21 16 33 25 26L20 40Q10 35 0 35")),
        fill(PAPER, pair(disc(13, 19, 2.7) + disc(26, 24, 2.7))),
        fill(SUIT, SUITS["H"].at(0, 16, 0.14)),
        staff(TEAL, "M56 80q-5 24-2 54"),
        fill(TEAL, "M55 102q2-13 17-12-3 13-17 12z"),
        fill(SUIT, ring(path("M-7-9C-8-18 8-18 7-9L0 0z"), 5).at(57, 70)),
        fill(ROSE, disc(57, 70, 7)),
        line("M57 70q3-3-1-3-4 3 0 6 4 1 5-2"),
        hand(FAIR, PAPER, 54, 121),
    ]


def diamonds() -> list[str]:
    """A sun queen with a crown of rays, a pleated collar and an open fan."""
    return [
        fill(SUIT, SLOPING),
        stroke(GOLD, 2, pair("M46 112q8 12 8 29M62 120q5 9 5 21")),
        fill(PAPER, whole("M0 70H30l13 3-1 9 6 7-7 7 1 9L22 116H0")),
        line(pair("M14 96L41 75M16 98L46 89M16 102L40 103")),
        fill(GOLD, whole("M0 106H26Q34 122 34 142")),
        flat(SUIT, pair(SUITS["D"].at(22, 122, 0.13) + SUITS["D"].at(24, 135, 0.11))),
        fill(
            GOLD, join(path("M-5-24L0-43 5-24").at(0, 51, 1, turn) for turn in range(-54, 55, 18))
        ),
        beads(_RAVEN, 14, 9, "M-20 66C-36 20 36 20 21 70"),
        neck(BROWN),
        stroke(GOLD, 2.5, "M-8 89q8 5 16 0M-11 94q11 8 22 0"),
        fill(SUIT, SUITS["D"].at(0, 106, 0.14)),
        facing_right(
            turned(BROWN, painted=True),
            beads(_RAVEN, 11, 7, "M-19 42Q8 30 22 50v10"),
            staff(GOLD, "M-23 39Q0 25 25 41"),
            stroke(GOLD, 2, disc(20, 73, 5)),
        ),
        fill(SUIT, SUITS["D"].at(0, 30, 0.17)),
        beads(INK, 8, 6.2, "M34 92C42 75 70 75 79 93"),
        beads(PAPER, 5, 6.2, "M34 92C42 75 70 75 79 93"),
        fill(WINE, "M55 118L34 93C42 76 70 76 79 94z"),
        stroke(GOLD, 1.5, "M55 118L42 86M55 118L52 81M55 118L63 81M55 118L74 87"),
        hand(BROWN, GOLD, 55, 122),
    ]


def clubs() -> list[str]:
    """A woodland queen in profile, with a copper plait and a lily."""
    return [
        fill(SUIT, SLOPING),
        fill(TEAL, whole("M0 96H26L50 105Q42 120 44 142")),
        beads(GOLD, 4, 7, pair("M55 112q-5 12-4 29")),
        neck(FAIR),
        fill(PAPER, whole("M0 110Q16 108 24 96l10 4Q30 120 18 142")),
        stroke(GOLD, 3, pair("M34 101Q30 120 18 142")),
        stroke(TEAL, 1.5, "M-14 116L12 123-10 130M14 116L-12 123 10 130"),
        facing_right(
            profile(FAIR, painted=True),
            fill(
                _COPPER,
                join(
                    path("M0-8C12-4 9 6 0 10-9 6-12-4 0-8").at(x, y, 1, turn)
                    for x, y, turn in (
                        (37, 123, -5),
                        (35, 112, -15),
                        (31, 101, -25),
                        (26, 91, -25),
                        (21, 81, -25),
                    )
                ),
            ),
            fill(_COPPER, "M-17 44C-22 24 26 20 28 52q1 18-10 26Q4 72 3 56-2 46-17 44z"),
            line("M2 44q8 8 9 18 2 8 7 10M14 44q8 10 7 20"),
            beads(TEAL, 4, 5, "M4 68v6"),
        ),
        fill(
            GOLD,
            join(
                SUITS["C"].at(x, y, size, x)
                for x, y, size in ((-20, 24, 0.13), (16, 22, 0.13), (-2, 18, 0.17))
            ),
        ),
        fill(GOLD, "M-21 30q8 3 16-4h6q6 6 15 2l2 11q-20-5-43 3z"),
        beads(TEAL, 3, 7, "M-17 36q14-5 31-2"),
        staff(TEAL, "M55 84V134"),
        fill(TEAL, "M55 110q0-16 16-20 0 16-16 20z"),
        fill(PAPER, whole("M0 52Q10 62 5 74 12 60 20 70 10 70 8 82 5 88 0 88").at(55, 0)),
        stroke(GOLD, 2, "M55 83V67M55 83l-7-8M55 83l7-8"),
        hand(FAIR, GOLD, 55, 121),
    ]
