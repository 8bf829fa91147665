"""How hard a deal is for a player who cannot see the hidden cards and never undoes."""

from winnable.engine.moves import DRAW
from winnable.engine.rules import Position
from winnable.games.levels import Level
from winnable.games.registry import family_of
from winnable.solver.native import Status, kernel
from winnable.solver.players import Player, simulate
from winnable.solver.search import Limits, search

GAMES_PLAYED = 100
# The openings that measure forgiveness, as their numbers of card moves.
OPENINGS = range(4, 28, 2)
_PROBE_NODES = 10_000


def grade(start: Position, deal: int, memory: int) -> tuple[Level, int]:
    """Return the level of a winnable deal, and how many simulated games of it were won."""
    least = family_of(start.rules).thresholds[start.rules.name]
    seed = deal * GAMES_PLAYED
    wins = simulate(start, Player.HABITS, seed=seed, games=GAMES_PLAYED).wins
    if wins >= least.medium:
        return "easy" if wins >= least.easy else "medium", wins
    if wins >= least.hard or forgiveness(start, seed, memory) >= least.forgiving:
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
