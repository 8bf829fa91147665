"""The fair player's weights: a file in the folder of each game that hides cards."""

from functools import cache
from pathlib import Path

from winnable import games
from winnable.engine.rules import Rules
from winnable.games.registry import family_of


def network_path(rules: Rules) -> Path:
    """Return where a game's weights are, if it has any."""
    return Path(games.__file__).parent / family_of(rules).name / f"{rules.name}.weights"


@cache
def network_of(rules: Rules) -> bytes:
    """Return a game's weights, which are empty if it hides no card."""
    path = network_path(rules)
    return path.read_bytes() if path.exists() else b""
