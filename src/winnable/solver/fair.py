"""The fair player, who decides from a view and never undoes."""

from dataclasses import dataclass
from typing import NamedTuple

from winnable.coach.fair_player import BUDGET
from winnable.engine.errors import WinnableError
from winnable.engine.rules import Position
from winnable.engine.view import View, still_unseen
from winnable.solver.native import Status, kernel
from winnable.solver.networks import network_of
from winnable.solver.search import Cancel, Limits, Option, Outcome, search
from winnable.solver.solution import replayed

MOST_EFFORT = 1000


@dataclass(frozen=True, slots=True)
class Advice:
    """The `moves` up to the first that shows an unseen card, or to the win: none if it sees no
    way on. The `chance` that it wins from here, its other `options`, and the CPU `seconds`."""

    moves: tuple[str, ...]
    chance: float
    options: tuple[Option, ...]
    seconds: float


class Playthrough(NamedTuple):
    """Whether the fair player `won`, its `moves`, and the nodes and CPU seconds that they took."""

    won: bool
    moves: tuple[str, ...]
    nodes: int
    seconds: float


def budget_of(effort: float) -> int:
    """Return the nodes that a decision may take, or raise `WinnableError` for a bad effort."""
    # Written this way round so that NaN fails too.
    if not 0 < effort <= MOST_EFFORT:
        raise WinnableError(f"the effort must be above 0 and at most {MOST_EFFORT}, not {effort:g}")
    return round(effort * BUDGET)


def advise(view: View, *, effort: float = 1, cancel: Cancel | None = None) -> Advice:
    """Say what the fair player would do. The same view and effort give the same advice.

    Raises `WinnableError` if `cancel` is set first, or the exact search runs out of memory.
    """
    outcome = _decide(view, budget_of(effort), cancel, wants_odds=True)
    if outcome.status != Status.ADVISED:
        raise WinnableError("the solver ran out of memory before it could decide this position")
    for option in outcome.options:
        replayed(view.position, option.moves, must_win=not view.unseen)
    best, *others = outcome.options or [Option((), 0.0)]
    return Advice(best.moves, best.chance, tuple(others), outcome.seconds)


def autoplay(
    position: Position, unseen: frozenset[int], *, effort: float = 1, cancel: Cancel | None = None
) -> Playthrough:
    """Follow the advice until the game is won or there is none.

    This ends, since each piece of advice wins or shows one of the `unseen` cards.
    """
    budget = budget_of(effort)
    moves: list[str] = []
    nodes, seconds = 0, 0.0
    while not position.won:
        outcome = _decide(View(position, unseen), budget, cancel, wants_odds=False)
        nodes, seconds = nodes + outcome.nodes, seconds + outcome.seconds
        if not outcome.options:
            break
        line = outcome.options[0].moves
        position = replayed(position, line, must_win=not unseen)
        unseen = still_unseen(unseen, position)
        moves += line
    return Playthrough(position.won, tuple(moves), nodes, seconds)


def _decide(view: View, budget: int, cancel: Cancel | None, *, wants_odds: bool) -> Outcome:
    network = network_of(view.rules)
    limits = Limits(timeout=None, cancel=cancel)
    outcome = search(kernel.wn_advise, view, limits, network, len(network), budget, wants_odds)
    if outcome.status == Status.RUNNING:
        raise WinnableError("the fair player was cancelled")
    return outcome
