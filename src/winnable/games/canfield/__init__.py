"""Canfield."""

from winnable.games.canfield.rules import Canfield
from winnable.games.family import Family, Introduction
from winnable.games.levels import Thresholds
from winnable.locales.message import message

CANFIELD = Family(
    "canfield",
    message("canfield.title"),
    modes=[(Canfield(), Thresholds(easy=25, medium=2, hard=1, forgiving=8))],
    introduction=Introduction(
        "metReserve",
        [
            message("html.canfield.base"),
            message("html.canfield.columns"),
            message("html.canfield.reserve"),
        ],
    ),
)
