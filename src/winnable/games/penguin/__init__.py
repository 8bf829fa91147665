"""Penguin."""

from winnable.games.family import Family, Introduction
from winnable.games.levels import Thresholds
from winnable.games.penguin.rules import Penguin
from winnable.locales.message import message

PENGUIN = Family(
    "penguin",
    message("penguin.title"),
    modes=[(Penguin(), Thresholds(easy=90, medium=45, hard=5, forgiving=11))],
    introduction=Introduction(
        "metBeak",
        [
            message("html.penguin.beak"),
            message("html.penguin.columns"),
            message("html.penguin.flippers"),
        ],
    ),
)
