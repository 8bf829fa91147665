"""A Gymnasium environment for each game, registered when this package is imported."""

from winnable.engine.rules import Rules
from winnable.games.registry import GAMES
from winnable.locales.english import in_english

try:
    import gymnasium

    from winnable.env.solitaire import SolitaireEnv
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "numpy", "PIL"):
        raise
    raise ModuleNotFoundError(
        f"winnable.env needs {error.name}, which is in the 'gym' extra: "
        'run pip install ".[gym]" in Winnable\'s checkout',
        name=error.name,
    ) from None

__all__ = ["IDS", "SolitaireEnv"]

# A lost game usually still has moves, so only a limit ends it.
_MOST_STEPS = 1_000

IDS = {rules.name: f"{rules.name.capitalize()}-v0" for rules in GAMES}


def _register(rules: Rules) -> None:
    """Register a game's id, and also its title's capitals if that has others."""
    titled = f"{in_english(rules.title)}-v0"
    usual = IDS[rules.name]
    for name in sorted({usual, titled if titled.lower() == usual.lower() else usual}):
        gymnasium.register(
            name,
            "winnable.env:SolitaireEnv",
            max_episode_steps=_MOST_STEPS,
            kwargs={"game": rules.name},
        )


for _rules in GAMES:
    _register(_rules)
