"""The four Jacks. `portrait` describes the coordinates."""

from winnable.art.glyphs import SUITS
from winnable.art.paint import (
    BLUE,
    BRONZE,
    GOLD,
    INK,
    PAPER,
    SKY,
    STEEL,
    SUIT,
    TEAL,
    WINE,
    beads,
    fill,
    flat,
    line,
    placed,
    stroke,
)
from winnable.art.portrait import (
    FAIR,
    OLIVE,
    PUFFED,
    SHOULDERS,
    facing_right,
    front,
    hand,
    profile,
    staff,
    turned,
)
from winnable.art.shapes import disc, join, pair, path, whole

_CHESTNUT = "#7c4526"
_FLAXEN = "#f0cd78"


def spades() -> list[str]:
    """A guardsman in a plumed helmet, with a pennant on his lance."""
    return [
        fill(SUIT, SHOULDERS),
        fill(BLUE, whole("M0 98H34V142")),
        stroke(GOLD, 3, pair("M34 104V142")),
        stroke(PAPER, 5, "M-27 127L0 113 27 127"),
        fill(STEEL, pair("M42 116q26-10 36 16-18-6-33 0z")),
        fill(STEEL, pair("M36 96q30-4 40 24-18-6-35-1z")),
        beads(INK, 2, 7, pair("M45 114q12-3 23-1")),
        fill(OLIVE, "M-9 76V94H9V76"),
        fill(STEEL, whole("M0 87H16Q26 93 40 95 26 109 0 110")),
        beads(GOLD, 3.5, 7, pair("M0 105q16-1 26-7")),
        facing_right(
            fill(BLUE, "M-4 26C-8 4 30 4 42 26q6 14 0 30-2-10-8-12 2-16-30-18z"),
            stroke(SKY, 1.5, "M4 18q22-4 32 14"),
            profile(OLIVE),
            fill(STEEL, "M-27 47L-19 40C-18 16 26 16 26 50q0 22 8 34-16 4-26-4Q2 66 4 48z"),
            stroke(PAPER, 2.5, "M-11 35q3-7 11-8"),
            fill(GOLD, "M-28 47l8-8q16 0 28 5l-2 7Q-10 45-28 47z"),
            fill(GOLD, disc(10, 50, 5.5)),
            beads(INK, 2, 6, "M11 64q2 14 17 15"),
        ),
        fill(BLUE, "M52 62H82l-9 9 9 9H52z"),
        staff(GOLD, "M50 54V134"),
        fill(STEEL, whole("M0 28Q3 42 8 48 7 55 0 57").at(50, 0)),
        hand(OLIVE, BLUE, 50),
    ]


def hearts() -> list[str]:
    """A minstrel in a feathered cap, with a lute."""
    return [
        fill(GOLD, PUFFED),
        stroke(SUIT, 5, pair("M47 101q12 12 10 38M60 98q12 12 9 32")),
        fill(SUIT, whole("M0 90H18L42 97Q38 120 40 142")),
        stroke(WINE, 3, pair("M30 104q-3 16-1 37")),
        beads(GOLD, 4, 7, "M0 108v20"),
        fill(_CHESTNUT, "M-22 42H26C32 56 28 64 32 74q-2 12-18 8H-16q-14 0-12-10 4-10 6-30z"),
        fill(FAIR, "M-8 78V94L0 104 9 94V78"),
        fill(PAPER, pair("M9 86L24 93 16 109 0 102q8-6 9-16z")),
        turned(FAIR),
        fill(_CHESTNUT, "M-20 40v8Q-4 48 4 42q4 8 13 10l2 14q8-10 4-26z"),
        fill(SUIT, "M-22 40C-48 36-32 16-2 18 26 18 38 32 24 42z"),
        fill(WINE, "M-23 37q24-6 48 2v6q-24-8-47-2z"),
        fill(PAPER, "M10 36C6 16 26 4 48 12q-2 6-8 6 0 6-8 7Q26 36 10 36z"),
        line("M11 35Q20 16 38 14"),
        fill(GOLD, disc(11, 37, 4)),
        placed(
            "translate(48 117)rotate(12)",
            fill(_CHESTNUT, whole("M0-64H5l1 14H3V-20H0")),
            beads(INK, 3, 5, pair("M8-62v11")),
            fill(OLIVE, whole("M0-28C8-26 18-8 18 4 18 16 8 21 0 21")),
            fill(_CHESTNUT, disc(0, -4, 6) + path("M-7 10H7v3H-7z")),
            stroke(PAPER, 0.8, pair("M1.5-58V11")),
        ),
        hand(FAIR, PAPER, 58, 124),
    ]


def diamonds() -> list[str]:
    """A herald in a ruff and a quartered tabard, with a bannered trumpet."""
    return [
        fill(WINE, SHOULDERS),
        beads(GOLD, 4, 8, pair("M60 109q9 12 9 32")),
        fill(SUIT, whole("M0 88H18L50 98 46 142")),
        fill(PAPER, "M0 142V90H-18L-50 98-46 142"),
        flat(
            SUIT,
            join(
                SUITS["D"].at(x, y, 0.19)
                for x, y in ((-36, 111), (-20, 111), (-36, 130), (-20, 130))
            ),
        ),
        stroke(GOLD, 3, pair("M49 100L46 142")),
        fill(_FLAXEN, whole("M0 36H24Q32 56 30 76q-6 6-16 4H0")),
        line(pair("M24 54q2 12 1 22")),
        beads(INK, 15, 8, "M-22 86Q0 102 24 85"),
        beads(PAPER, 12, 8, "M-22 86Q0 102 24 85"),
        front(FAIR),
        fill(_FLAXEN, whole("M0 36H22L20 58 17 46Q8 45 0 46")),
        fill(GOLD, "M14 30C34 30 44 18 42 8 26 6 16 16 14 30z"),
        line("M15 29Q26 16 36 13"),
        fill(SUIT, whole("M0 15Q12 15 18 18L22 36H0")),
        fill(WINE, whole("M0 30L20 29 30 32 26 43Q14 39 0 39")),
        fill(GOLD, SUITS["D"].at(0, 30, 0.18)),
        fill(PAPER, "M52 68H74v28l-11-5-11 5z"),
        flat(SUIT, SUITS["D"].at(64, 79, 0.15)),
        fill(GOLD, whole("M0 50H13Q3 58 3 76L2 130l3 5H0").at(52, 0)),
        hand(FAIR, PAPER),
    ]


def clubs() -> list[str]:
    """An archer in a peaked hat and a scalloped hood, with bow and quiver."""
    return [
        stroke(INK, 2, "M-34 100L-44 70M-42 100L-53 78"),
        fill(
            PAPER,
            join(
                path("M0 0l5-5v-13l-5 4-5-4v13z").at(x, y, 1, -22)
                for x, y in ((-39, 84), (-48, 90))
            ),
        ),
        fill(SUIT, SHOULDERS),
        beads(GOLD, 4, 8, pair("M68 120q3 8 3 21")),
        stroke(SKY, 2, pair("M24 120v21M44 120v21")),
        fill(
            TEAL, whole("M0 82H20L28 91Q52 94 64 103q0 14-14 10-4 14-18 7-10 12-20 3Q6 131 0 131")
        ),
        beads(GOLD, 3, 7, pair("M0 118Q32 116 56 104")),
        fill(_CHESTNUT, "M16 44H-24Q-32 62-27 78-20 82-10 80z"),
        fill(OLIVE, "M-8 78V92L0 102 10 92V78"),
        stroke(GOLD, 3, "M-18 86Q-12 98 0 103 14 98 20 86"),
        facing_right(
            turned(OLIVE),
            fill(_CHESTNUT, "M-20 42v8l10-4 6 1 8-3q4 7 13 8l2 12q8-10 4-24z"),
            fill(TEAL, "M-24 40Q-4 14 16 14 24 26 25 42z"),
            fill(GOLD, "M12 36Q18 12 44 8 38 30 12 36z"),
            line("M12 36L34 17"),
            fill(SUIT, "M-36 44Q0 38 26 27l3 20Q0 40-36 44z"),
        ),
        stroke(BRONZE, 1.2, "M42 58V136"),
        staff(BRONZE, "M41 54c0 12 18 20 18 46 0 24-18 28-18 38"),
        hand(OLIVE, GOLD, 56, 112),
    ]
