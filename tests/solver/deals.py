"""Positions for the solver's tests.

The reference verdicts come from other solvers: lonelybot for Klondike, Solvitaire for Canfield,
and Freecell Solver for the others, with exhaustive searches for the losses. A `wrap` deal is won
only through the wrap at the beak.
"""

import csv
from pathlib import Path

from winnable.engine.record import parse_source
from winnable.games.registry import GAMES, rules_of

GAME_NAMES = [rules.name for rules in GAMES]


def start(game, source):
    return parse_source(rules_of(game), str(source)).start


def reference(game, kind=None):
    path = Path(__file__).parent / "reference" / f"{game.rstrip('13')}.tsv"
    rows = csv.DictReader(path.read_text().splitlines(), delimiter="\t")
    return [
        (start(game, row["deck"]), row[game]) for row in rows if kind in (None, row.get("kind"))
    ]
