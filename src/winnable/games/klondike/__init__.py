"""Klondike, in Draw 1 and Draw 3."""

from winnable.games.family import Family
from winnable.games.klondike.rules import Klondike
from winnable.games.levels import Thresholds
from winnable.locales.message import message

KLONDIKE = Family(
    "klondike",
    message("klondike.title"),
    modes=[
        (Klondike(1), Thresholds(easy=95, medium=60, hard=15, forgiving=9)),
        (Klondike(3), Thresholds(easy=30, medium=7, hard=1, forgiving=6)),
    ],
)
