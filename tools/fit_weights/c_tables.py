"""A game's table of weights, as it stands in the C of its folder."""

import re

from tools.build_kernel import GAME_FOLDERS
from tools.fit_weights.harness import Weights


def _heading(game: str) -> str:
    return f"static const int16_t {game.upper()}_WEIGHTS[FEATURES][STAGES] = {{"


def feature_names(game: str) -> list[str]:
    """Return the names in the enum that ends with FEATURES, in the file of the game's table."""
    for path in sorted(GAME_FOLDERS.rglob("*.c")):
        source = path.read_text(encoding="utf-8")
        names = re.search(r"enum \{([\w\s,]+)\bFEATURES\s*\}", source)
        if names and _heading(game) in source:
            return re.findall(r"\w+", names[1])
    raise LookupError(f"no game's folder has an enum of FEATURES and `{_heading(game)}`")


def c_table(game: str, weights: Weights) -> str:
    """Return the text that would replace the game's table."""
    rows = (
        f"    [{name}] = {{{', '.join(map(str, stages))}}},"
        for name, stages in zip(feature_names(game), weights, strict=True)
    )
    return "\n".join([_heading(game), *rows, "};"])
