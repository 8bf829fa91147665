"""The four Kings. `portrait` describes the coordinates."""

from winnable.art.glyphs import SUITS
from winnable.art.paint import (
    BLUE,
    GOLD,
    PAPER,
    RED,
    SKY,
    STEEL,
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
    OLIVE,
    PUFFED,
    SHOULDERS,
    curls,
    ermine,
    facing_right,
    front,
    hand,
    profile,
    staff,
    turned,
)
from winnable.art.shapes import disc, join, pair, path, whole

_AUBURN = "#b4562a"
_MOUSTACHE = whole("M0 69q6-2 10 2 4 3 8 0-2 8-10 6Q3 76 0 73")


def spades() -> list[str]:
    """An old judge, white-bearded, in ermine, with a drawn sword."""
    return [
        fill(SUIT, SHOULDERS),
        fill(BLUE, whole("M0 100H30V142")),
        stroke(GOLD, 4, pair("M30 116V142M69 126V142")),
        beads(PAPER, 3, 8, pair("M21 124V142")),
        fill(PAPER, whole("M0 86H20C36 94 56 94 66 105Q50 124 0 122")),
        ermine((28, 100), (41, 103), (54, 105), (22, 113), (36, 113)),
        fill(STEEL, whole("M0 38H22C30 52 26 66 32 80q2 12-12 12H0")),
        line(pair("M24 58q0 16 3 26")),
        front(FAIR),
        fill(PAPER, whole("M0 70Q14 74 19 62C26 84 18 102 7 116L0 107")),
        line(pair("M14 84q0 12-6 22M5 86q1 8-2 14") + path("M-3 79h6")),
        fill(STEEL, _MOUSTACHE),
        fill(GOLD, whole("M0 9L8 28 16 15 20 29 30 19 23 44Q12 41 0 41")),
        stroke(BLUE, 4, "M-22 37q22-5 44 0"),
        beads(PAPER, 2.5, 7, "M-21 37q21-5 43 0"),
        flat(SUIT, SUITS["S"].at(0, 26, 0.1)),
        fill(PAPER, whole("M0 28L6 40 5 104H0").at(50, 0)),
        flat(STEEL, "M50 31l5 9-1 63h-4z"),
        staff(GOLD, "M36 103q14 8 28 0M50 108v24"),
        fill(GOLD, disc(50, 133, 4)),
        hand(FAIR, GOLD, 50),
    ]


def hearts() -> list[str]:
    """A merry monarch with a curled beard, an arched crown and a raised goblet."""
    return [
        fill(SUIT, PUFFED),
        stroke(GOLD, 3, pair("M52 99q16 10 12 30M63 98q14 10 10 24")),
        fill(WINE, whole("M0 92H30V142")),
        fill(PAPER, pair("M25 142Q26 112 16 86L44 95Q39 116 39 142")),
        ermine((30, 100), (32, 116), (32, 132)),
        beads(GOLD, 6, 7, "M-21 106q21 24 43-1"),
        curls(_AUBURN, 7, (23, 50), (26, 62), (25, 74), (-21, 52), (-22, 64)),
        turned(FAIR),
        fill(
            _AUBURN,
            "M-20 64Q-14 74-5 70 12 76 20 58q6 12 0 20 2 11-8 13-3 10-12 8"
            "-7 6-13-1-10 0-9-10-6-8 2-24z",
        ),
        line("M-14 85q0 6 5 5M-3 88q1 6 6 3M9 81q3 5 7 0"),
        fill(PAPER, "M-10 77q5 7 11 0z"),
        fill("#d47a3e", _MOUSTACHE.at(-5, 0)),
        fill(SUIT, whole("M0 20C14 10 36 18 23 38H0")),
        staff(GOLD, whole("M0 21C14 10 36 18 23 38") + path("M0 20V36")),
        fill(GOLD, SUITS["H"].at(0, 12, 0.13)),
        fill(GOLD, whole("M0 29l6 6 7-5 5 6 7-3-2 11Q12 41 0 41")),
        beads(RED, 3, 8, "M-16 39q16-3 33 0"),
        fill(GOLD, whole("M0 76H14C14 92 10 98 3 102V128l9 6H0").at(53, 0)),
        stroke(PAPER, 2, "M43 81h20"),
        flat(SUIT, SUITS["H"].at(53, 91, 0.11)),
        hand(FAIR, PAPER, 53, 117),
    ]


def diamonds() -> list[str]:
    """A campaigner in profile, with a pointed beard, a sash and an axe."""
    return [
        fill(GOLD, SHOULDERS),
        fill(SUIT, pair("M34 142Q34 110 18 88C34 96 62 94 72 112Q79 125 79 141")),
        flat(
            GOLD,
            pair(
                join(
                    SUITS["D"].at(x, y, 0.12)
                    for x, y in ((44, 108), (58, 114), (46, 126), (68, 130), (57, 134))
                )
            ),
        ),
        stroke(WINE, 3, "M-25 106L0 118 25 106M-29 116L0 130 29 116M-31 127L0 140 31 127"),
        fill(PAPER, "M-16 82H20L32 95Q0 114-30 95z"),
        beads(RED, 3, 7, "M-22 95Q0 108 26 94"),
        facing_right(
            profile(OLIVE),
            fill(
                "#47302c",
                "M4 40H23C30 56 24 68 32 80 30 92 14 92 8 86"
                "Q-6 100-26 102-18 90-18 79q8 1 12-5Q4 70 4 40z",
            ),
            stroke("#94705c", 1.5, "M17 48q5 14 2 22 0 10 7 12M-15 93Q0 88 5 78"),
            fill("#47302c", "M-18 69q10 0 16 8-10 2-18-4z"),
            fill(OLIVE, "M5 56c8-5 9 10 0 11"),
        ),
        fill(SUIT, whole("M0 17Q18 17 22 36H0")),
        fill(GOLD, whole("M0 10L7 21 3 30Q14 36 17 26L27 17 23 44Q12 42 0 42")),
        line("M-23 37q23-3 46 0"),
        flat(SUIT, SUITS["D"].at(0, 21, 0.11)),
        staff(WINE, "M50 46V134"),
        fill(STEEL, "M46 60h8q8 0 14-9C78 62 78 76 68 87q-6-13-14-13H46L36 67z"),
        stroke(PAPER, 2.5, "M68 58q6 11 0 22"),
        fill(GOLD, SUITS["D"].at(50, 45, 0.16)),
        hand(OLIVE, PAPER, 50),
    ]


def clubs() -> list[str]:
    """A scholar with a square grey beard, a trefoil crown and an orb."""
    return [
        fill(TEAL, SHOULDERS),
        fill(SUIT, whole("M0 90H20L44 96V142")),
        beads(GOLD, 4, 9, pair("M54 136V104M66 136V112")),
        fill(GOLD, pair("M30 142Q30 110 20 88L44 96V142")),
        stroke(SUIT, 2, pair("M30 96l10 7-7 6 8 7-7 6 7 6-7 6 7 6")),
        beads(PAPER, 4, 6, "M-22 112q22 20 45-1"),
        facing_right(
            curls(STEEL, 6, (22, 48), (25, 58), (24, 68), (-20, 50)),
            turned(BROWN),
            fill(STEEL, "M-20 64Q-14 74-5 70 12 76 20 60C22 76 16 90 15 106q-18 5-35 0-3-22 0-42z"),
            line("M-13 86q-3 4 0 8 2 4 0 8M-3 88q-3 4 0 8 2 4 0 8M7 86q-3 4 0 8 2 4 0 8M-8 80h7"),
            fill(PAPER, _MOUSTACHE.at(-5, 0)),
        ),
        fill(TEAL, whole("M0 22Q20 22 22 38H0")),
        fill(GOLD, SUITS["C"].at(0, 20, 0.22) + pair(SUITS["C"].at(23, 24, 0.17, 18))),
        fill(GOLD, whole("M0 29H4Q11 37 18 30l6 1-1 13Q12 41 0 41")),
        beads(TEAL, 3.5, 8, "M-16 38q16-2 33 0"),
        fill(GOLD, SUITS["C"].at(53, 76, 0.2)),
        fill(SKY, disc(53, 100, 15)),
        staff(GOLD, "M53 87v15M39 100q14 6 28 0"),
        fill(GOLD, "M48 121l19-4 4 10q-10 7-21 4z"),
        fill(BROWN, "M37 107q4-2 8 4 10 4 20-4 6-2 4 4-4 12-16 13-12-2-16-17z"),
        line("M45 111l3 6M51 113l2 6M57 112l1 6"),
    ]
