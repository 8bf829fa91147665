"""Stands in for games/registry.py in the page, where a game's code comes only when it is wanted."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from winnable.games.family import Family, unknown_game

if TYPE_CHECKING:
    from winnable.engine.rules import Rules

# python_bundle.py sets these from the real registry. `PACKAGES` holds each game's folder.
GAME_NAMES: tuple[str, ...] = ()
LEFT_OUT: tuple[str, ...] = ()
INTRODUCTIONS: tuple[str, ...] = ()
PACKAGES: dict[str, str] = {}


def rules_of(game: str) -> Rules:
    """Return the rules of a game that has been downloaded."""
    name = game.lower()
    if name not in PACKAGES:
        raise unknown_game(game, GAME_NAMES)
    return next(rules for rules in _family(name).games if rules.name == name)


def family_of(rules: Rules) -> Family:
    """Return the description of a game."""
    return _family(rules.name)


def _family(game: str) -> Family:
    __import__(PACKAGES[game])
    names = sys.modules[PACKAGES[game]].__dict__
    return next(value for value in names.values() if isinstance(value, Family))


def __getattr__(name: str) -> tuple[Rules, ...]:
    """Give `GAMES`, which only code that comes with every game's may import."""
    if name != "GAMES":
        raise AttributeError(name)
    return tuple(rules_of(game) for game in GAME_NAMES)
