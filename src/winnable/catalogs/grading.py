"""How hard a deal is for a player who cannot see the hidden cards and never undoes."""

from typing import NamedTuple

from winnable.engine.moves import DRAW
from winnable.engine.position import Position
from winnable.solver.native import Status, kernel
from winnable.solver.players import Player, simulate
from winnable.solver.search import Limits, search

GAMES_PLAYED = 100
# The openings that measure forgiveness, as their numbers of card moves.
OPENINGS = range(4, 28, 2)
_PROBE_NODES = 10_000


class Scale(NamedTuple):
    """The fewest wins for `easy`, `medium` and `hard`.

    Deals with fewer count as tied. Of those, the ones with at least `forgiving` surviving
    openings are `hard` too, and the rest `expert`.
    """

    easy: int
    medium: int
    hard: int
    forgiving: int


# Fixed, so that a deal's level does not depend on the catalog that it is in.
SCALES = {
    "klondike1": Scale(easy=95, medium=60, hard=15, forgiving=9),
    "klondike3": Scale(easy=30, medium=7, hard=1, forgiving=6),
    "penguin": Scale(easy=90, medium=45, hard=5, forgiving=11),
}


def grade(start: Position, deal: int, memory: int) -> tuple[str, int]:
    """Return the level of a winnable deal, and how many simulated games of it were won."""
    scale = SCALES[start.rules.name]
    seed = deal * GAMES_PLAYED
    wins = simulate(start, Player.HABITS, seed=seed, games=GAMES_PLAYED).wins
    if wins >= scale.medium:
        return "easy" if wins >= scale.easy else "medium", wins
    if wins >= scale.hard or forgiveness(start, seed, memory) >= scale.forgiving:
        return "hard", wins
    return "expert", wins


def forgiveness(start: Position, seed: int, memory: int) -> int:
    """Count the simulated player's `OPENINGS` after which a brief search still finds a win."""
    limits = Limits(timeout=None, nodes=_PROBE_NODES, memory=memory)
    positions = (_opening(start, seed + game, length) for game, length in enumerate(OPENINGS))
    return sum(search(kernel.wn_begin, at, limits, 0).status == Status.WON for at in positions)


def _opening(position: Position, seed: int, card_moves: int) -> Position:
    for move in simulate(position, Player.HABITS, seed=seed).moves:
        if not card_moves:
            break
        position = position.play(move)
        card_moves -= move != DRAW
    return position
