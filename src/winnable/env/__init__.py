"""A Gymnasium environment for each game, registered when this package is imported."""

from winnable.games.registry import GAMES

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

for _game, _id in IDS.items():
    gymnasium.register(
        _id, "winnable.env:SolitaireEnv", max_episode_steps=_MOST_STEPS, kwargs={"game": _game}
    )
