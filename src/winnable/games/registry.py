"""The registry of games. The kernel's is registry.c, and the page's site/page_registry.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.games.canfield import CANFIELD
from winnable.games.family import unknown_game
from winnable.games.freecell import FREECELL
from winnable.games.klondike import KLONDIKE
from winnable.games.penguin import PENGUIN

if TYPE_CHECKING:
    from winnable.engine.rules import Rules
    from winnable.games.family import Family

FAMILIES = (KLONDIKE, PENGUIN, FREECELL, CANFIELD)
# The first is the one that a newcomer gets.
GAMES = tuple(rules for family in FAMILIES for rules in family.games)
GAME_NAMES = tuple(rules.name for rules in GAMES)
# In the page of a site with only some of the games, this names the others.
LEFT_OUT: tuple[str, ...] = ()
# The settings that say whose introduction has been read.
INTRODUCTIONS = tuple(each.introduction.setting for each in FAMILIES if each.introduction)


def rules_of(game: str) -> Rules:
    """Return the rules of the game with this name."""
    for rules in GAMES:
        if rules.name == game.lower():
            return rules
    raise unknown_game(game, GAME_NAMES)


def family_of(rules: Rules) -> Family:
    """Return the description of a game."""
    return next(family for family in FAMILIES if rules in family.games)
