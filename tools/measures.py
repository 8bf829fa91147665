"""Small measures of deals, lines and times, which the benchmarks report and the tests sample."""

import math
from collections.abc import Sequence

from winnable.coach.analysis import QUICK
from winnable.engine.moves import DRAW
from winnable.engine.piles import STOCK
from winnable.engine.record import numbered_deal
from winnable.engine.rules import Position
from winnable.games.registry import rules_of
from winnable.solver.native import Status, kernel
from winnable.solver.players import Player, simulate
from winnable.solver.search import Limits, search


def planner_wins(game: str, deal: int) -> int:
    """Let the second player play a deal once: 1 for a win, else 0."""
    return simulate(numbered_deal(rules_of(game), deal).start, Player.PLANNER, seed=deal).wins


def wins_at_once(game: str, deal: int) -> bool:
    """Tell whether the page's quick search wins a deal."""
    start = numbered_deal(rules_of(game), deal).start
    return search(kernel.wn_begin, start, Limits(None, *QUICK), 0).status == Status.WON


def turns_of_the_waste(position: Position, moves: Sequence[str]) -> int:
    """Count the taps that turn the waste over instead of drawing."""
    turns = 0
    for move in moves:
        turns += move == DRAW and not position.cards_in(STOCK)
        position = position.play(move)
    return turns


def percentile(values: Sequence[float], share: float) -> str:
    """Write the time that a `share` of the `values`, in milliseconds, do not exceed."""
    return f"{sorted(values)[math.ceil(share * len(values)) - 1]:.0f} ms"
