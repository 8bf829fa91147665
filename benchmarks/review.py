"""Measure the review: whom it blames, and how noisy its costs are.

uv run python -m benchmarks.review
"""

import argparse
import random
import statistics
from collections.abc import Callable, Sequence
from functools import partial

from winnable.coach.history import History
from winnable.coach.judging import MISTAKE
from winnable.engine.record import numbered_deal, replay
from winnable.engine.rules import Position
from winnable.engine.session import Session
from winnable.engine.view import hides_cards, still_unseen, unseen_at_start
from winnable.games.registry import GAMES, rules_of
from winnable.jobs.parallel import ordered_map
from winnable.solver.fair import autoplay
from winnable.solver.players import Player, simulate
from winnable.solver.review import Review, review

CARELESS_MOVES = 100
MORE_EFFORT = 4
PLAYOUTS = 200
PLAYOUT_EFFORT = 0.001


def _fair(effort: float, start: Position, deal: int) -> Sequence[str]:
    return autoplay(start, unseen_at_start(start), effort=effort).moves


def _by_habit(start: Position, deal: int) -> Sequence[str]:
    return simulate(start, Player.HABITS, seed=deal).moves


def _careless(position: Position, deal: int) -> Sequence[str]:
    luck, moves = random.Random(deal), list[str]()
    while len(moves) < CARELESS_MOVES and (legal := position.legal_moves()):
        moves.append(luck.choice(legal))
        position = position.play(moves[-1])
    return moves


# The fair player agrees with its own review by design. At another effort it is a real check.
PLAYERS: dict[str, Callable[[Position, int], Sequence[str]]] = {
    "The fair player": partial(_fair, 1),
    f"The same, at an effort of {MORE_EFFORT}": partial(_fair, MORE_EFFORT),
    "Rules of thumb": _by_habit,
    f"{CARELESS_MOVES} moves at random": _careless,
}


def _review(game: str, player: str, effort: float, deal: int) -> Review:
    record = numbered_deal(rules_of(game), deal)
    return review(record.with_moves(PLAYERS[player](record.start, deal)), effort=effort)


def print_blame(game: str, deals: range) -> None:
    """Count the mistakes that the review finds in each player's games."""
    for player in PLAYERS:
        reviews = list(ordered_map(partial(_review, game, player, 1), deals))
        counts = [sum(step.judgement == MISTAKE for step in each.steps) for each in reviews]
        cost = 100 * statistics.mean(each.cost for each in reviews)
        print(
            f"| {game} | {player} | {statistics.mean(counts):.2f} "
            f"| {sum(map(bool, counts))} of {len(deals)} | {cost:.1f} |",
            flush=True,
        )


def print_noise(game: str, deals: range) -> None:
    """Compare the costs of the same moves with those from a review that works harder."""
    usual, harder = (
        [
            step.cost
            for each in ordered_map(partial(_review, game, "Rules of thumb", effort), deals)
            for step in each.steps
        ]
        for effort in (1, MORE_EFFORT)
    )
    pairs = [pair for pair in zip(usual, harder, strict=True) if any(pair)]
    gaps = statistics.quantiles([100 * abs(one - other) for one, other in pairs], n=100)
    print(
        f"| {game} | {len(pairs):,} | {gaps[49]:.1f} / {gaps[94]:.1f} / {gaps[98]:.1f} |",
        flush=True,
    )


def _wins_after(position: Position, unseen: frozenset[int], line: Sequence[str]) -> float:
    """Play a line and then the game out, in each of some deals of the unseen cards."""
    wins = 0
    for seed in range(PLAYOUTS):
        cards = iter(random.Random(seed).sample(sorted(unseen), len(unseen)))
        piles = tuple(tuple(next(cards) if c in unseen else c for c in p) for p in position.piles)
        after = replay(Position(position.rules, piles, position.hidden, position.base), line)
        wins += autoplay(after, still_unseen(unseen, after), effort=PLAYOUT_EFFORT).won
    return wins / PLAYOUTS


def _said_and_found(game: str, deal: int) -> list[tuple[float, float]]:
    steps = _review(game, "Rules of thumb", 1, deal).steps
    session = Session(numbered_deal(rules_of(game), deal).with_moves([step.move for step in steps]))
    history = History(session.positions, session.moves)
    pairs = []
    for index, step in enumerate(steps):
        wins_after = partial(_wins_after, history.positions[index], history.unseen(index))
        if step.better:
            pairs.append((step.cost, wins_after(step.better) - wins_after([step.move])))
    return pairs


def print_playouts(game: str, deals: range) -> None:
    """Set the cost of the mistakes beside the wins that they lose in play."""
    pairs = [pair for each in ordered_map(partial(_said_and_found, game), deals) for pair in each]
    for name, least, most in (("under 6", 0, 0.06), ("6 or more", 0.06, 2)):
        said, found = zip(*[pair for pair in pairs if least <= pair[0] < most], strict=True)
        error = 1.96 * statistics.stdev(found) / len(found) ** 0.5
        print(
            f"| {game} | {name} | {len(said)} | {100 * statistics.mean(said):.1f} "
            f"| {100 * statistics.mean(found):.1f} ± {100 * error:.1f} |",
            flush=True,
        )


def main() -> None:
    """Print the three tables."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[r.name for r in GAMES if hides_cards(r)])
    parser.add_argument("--start", type=int, default=1, help="the first deal number")
    parser.add_argument("--deals", type=int, default=30, help="for each player, or 0")
    parser.add_argument("--noise", type=int, default=20, help="games to review twice, or 0")
    parser.add_argument("--playouts", type=int, default=30, help="games to check by play, or 0")
    options = parser.parse_args()
    print(
        "| Game | Player | Mistakes a game | Games with one | Cost a game |\n|---|---|--:|--:|--:|"
    )
    for game in options.games if options.deals else ():
        print_blame(game, range(options.start, options.start + options.deals))
    print("\n| Game | Moves | Gap, median / 95th / 99th |\n|---|--:|--:|")
    for game in options.games if options.noise else ():
        print_noise(game, range(options.start, options.start + options.noise))
    print("\n| Game | Cost | Mistakes | Said | Lost in play |\n|---|---|--:|--:|--:|")
    for game in options.games if options.playouts else ():
        print_playouts(game, range(options.start, options.start + options.playouts))


if __name__ == "__main__":
    main()
