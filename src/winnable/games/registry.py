"""The registry of games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import NotationError, quoted
from winnable.games.klondike.rules import Klondike
from winnable.games.penguin.rules import Penguin

if TYPE_CHECKING:
    from winnable.engine.rules import Rules

GAMES: tuple[Rules, ...] = (Klondike(1), Klondike(3), Penguin())


def rules_of(game: str) -> Rules:
    """Return the rules of the game with this name."""
    for rules in GAMES:
        if rules.name == game.lower():
            return rules
    names = ", ".join(rules.name for rules in GAMES)
    raise NotationError(f"unknown game {quoted(game)} (choose from {names})")
