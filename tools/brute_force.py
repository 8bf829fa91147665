"""A search over the engine's own moves, with no pruning and no code in common with the kernel."""

import heapq
import itertools

from winnable.engine.piles import CELL
from winnable.engine.rules import Position


def brute_force(position: Position, most: int) -> bool | None:
    """Tell whether any line of legal moves wins; None if `most` positions do not settle it."""
    rules = position.rules
    cells = rules.with_role(CELL)
    others = [pile for pile in range(len(rules.piles)) if pile not in rules.columns + cells]

    def shape(position: Position) -> object:
        # The rules treat all columns alike, and all cells.
        piles = position.piles
        return (
            frozenset([(piles[column], position.hidden[column]) for column in rules.columns]),
            frozenset([piles[cell] for cell in cells]),
            *[piles[pile] for pile in others],
        )

    def cost(position: Position) -> int:
        # Only an order, to find a win sooner. Every move is tried before the answer is no.
        home = sum([len(position.piles[pile]) for pile in rules.homes])
        parked = sum([len(position.piles[cell]) for cell in cells])
        return 3 * (sum(position.hidden) - home) + parked

    seen = {shape(position)}
    pending: list[tuple[int, bool, int, Position, str]] = []
    newest_first = itertools.count(step=-1)
    while not position.won:
        known, before = len(seen), cost(position)
        if known > most:
            return None
        for move in position.legal_moves():
            stays_out = not move.endswith("-h")
            heapq.heappush(pending, (before, stays_out, next(newest_first), position, move))
        while len(seen) == known:
            if not pending:
                return False
            *_, parent, move = heapq.heappop(pending)
            position = parent.play(move)
            seen.add(shape(position))
    return True
