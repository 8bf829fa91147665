"""Deciding a position."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from time import monotonic

from winnable.engine.errors import WinnableError
from winnable.engine.rules import Position
from winnable.engine.table import replay
from winnable.engine.verdicts import Verdict
from winnable.solver.native import Status, kernel
from winnable.solver.search import DEFAULT_MEMORY, DEFAULT_TIMEOUT, Cancel, Limits, search
from winnable.solver.short import shorten

_MOST_SHORT_NODES = 2**32 - 1


@dataclass(frozen=True, slots=True)
class Solution:
    """A verdict, the `moves` that win if it is `winnable`, and the nodes and CPU seconds spent."""

    verdict: Verdict
    moves: tuple[str, ...]
    nodes: int
    seconds: float


def solve(
    position: Position,
    *,
    short: bool = False,
    short_nodes: int | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    nodes: int | None = None,
    memory: int = DEFAULT_MEMORY,
    cancel: Cancel | None = None,
) -> Solution:
    """Decide whether a position can be won by a player who sees every card.

    `winnable` comes with moves that the engine has replayed, and `unwinnable` is a proof. The
    verdict is `unknown` if the search first reaches `timeout` seconds on the clock, `nodes`
    nodes or `memory` megabytes, or if `cancel` is set. With `short`, up to `short_nodes` more
    nodes (by default about half a second's worth) go into a shorter line. The same arguments
    give the same line, unless the timeout or `cancel` cuts the work short.
    """
    if short_nodes is not None and not 0 <= short_nodes <= _MOST_SHORT_NODES:
        raise WinnableError(
            f"the budget for a short line is 0 to {_MOST_SHORT_NODES} nodes, not {short_nodes}"
        )
    limits = Limits(timeout, nodes, memory, cancel)
    started = monotonic()
    status, moves, spent, seconds, _ = search(kernel.wn_begin, position, limits, 0)
    if status != Status.WON:
        return Solution(
            "unwinnable" if status == Status.UNWINNABLE else "unknown", (), spent, seconds
        )
    if short:
        left = None if timeout is None else max(0.0, started + timeout - monotonic())
        shorter = shorten(position, moves, short_nodes, replace(limits, timeout=left, nodes=None))
        moves, spent, seconds = shorter.moves, spent + shorter.nodes, seconds + shorter.seconds
    replayed(position, moves, must_win=True)
    return Solution("winnable", moves, spent, seconds)


def replayed(position: Position, moves: Sequence[str], *, must_win: bool) -> Position:
    """Play one of the kernel's lines under the engine's rules, and return where it ends."""
    # A line that fails is the kernel's fault, so it must not pass for bad input.
    fault = f"the solver's line {'does not win' if must_win else 'is illegal in'} {{!r}}"
    try:
        end = replay(position, moves)
    except WinnableError as error:
        raise RuntimeError(fault.format(position)) from error
    if must_win and not end.won:
        raise RuntimeError(fault.format(position))
    return end
