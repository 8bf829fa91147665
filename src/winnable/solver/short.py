"""Short winning lines."""

from collections.abc import Sequence

from winnable.engine.rules import Position
from winnable.solver.native import kernel
from winnable.solver.search import Limits, Outcome, search

# About half a second. Nodes, not time, so that the same input gives the same line.
DEFAULT_BUDGET = 3_000_000


def shorten(
    position: Position, moves: Sequence[str], budget: int | None, limits: Limits
) -> Outcome:
    """Spend at most `budget` nodes on a shorter win than `moves`, which must win.

    Whatever the budget and the limits, the outcome's moves win and are no more than `moves`;
    no position repeats along them, and no single one can be dropped. They need not be the fewest.
    """
    nodes = DEFAULT_BUDGET if budget is None else int(budget)
    return search(kernel.wn_shorten, position, limits, " ".join(moves).encode(), nodes)
