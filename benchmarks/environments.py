"""Time the Gymnasium environments, and print the table.

    uv run python -m benchmarks.environments [--steps N]

Times are CPU time, through `gymnasium.make` with its default wrappers. The exit status is 1 if an
environment takes fewer than 10,000 steps a second.
"""

import argparse
import copy
import sys
from collections.abc import Sequence
from itertools import count, islice
from statistics import median
from time import process_time
from typing import Any, cast

import gymnasium

import winnable
from winnable.env import IDS, SolitaireEnv

BUDGET = 10_000
ROUNDS = 3
WINDOW = 100
LONG = 1_000
LONG_GAMES = 10

Env = gymnasium.Env[Any, Any]


def random_game(env: Env, seed: int, most: int) -> list[int]:
    """Play legal actions at random until the episode ends or `most` are made, and list them."""
    _, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    actions: list[int] = []
    ended = False
    while not ended and len(actions) < most:
        actions.append(env.action_space.sample(mask=info["action_mask"]))
        _, _, terminated, truncated, info = env.step(actions[-1])
        ended = terminated or truncated
    return actions


def seconds_for(env: Env, actions: Sequence[int]) -> float:
    """Time these steps."""
    started = process_time()
    for action in actions:
        env.step(action)
    return process_time() - started


def rates(name: str, steps: int) -> tuple[float, float]:
    """Return the steps a second, resets included: alone, and with a random agent choosing."""
    env = gymnasium.make(name)
    left, seed, alone, with_agent = steps, 0, 0.0, 0.0
    while left:
        seed += 1
        started = process_time()
        actions = random_game(env, seed, left)
        chosen = process_time()
        env.reset(seed=seed)
        seconds_for(env, actions)
        alone += process_time() - chosen
        with_agent += chosen - started
        left -= len(actions)
    return steps / alone, steps / with_agent


def early_and_late(name: str) -> list[float]:
    """Return a step's microseconds in games that reach the limit: early, late, and late afresh.

    Afresh, the late steps start a new episode, so only the lack of a history sets them apart.
    """
    env, afresh = gymnasium.make(name), gymnasium.make(name)
    solitaire = cast(SolitaireEnv, env.unwrapped)
    games = ((seed, random_game(env, seed, LONG)) for seed in count(1))
    rounds = []
    for seed, actions in islice((game for game in games if len(game[1]) == LONG), LONG_GAMES):
        first, before, last = actions[:WINDOW], actions[:-WINDOW], actions[-WINDOW:]
        env.reset(seed=seed)
        start = copy.deepcopy(env)
        seconds_for(env, before)
        reached = winnable.deal(solitaire.game, seed).play(map(solitaire.move_of, before))
        afresh.reset(options={"deal": reached.write("position")})
        # In turn, because the speed of a shared machine drifts.
        runs = [(start, first), (env, last), (afresh, last)]
        for _ in range(ROUNDS):
            rounds.append([seconds_for(copy.deepcopy(each), steps) for each, steps in runs])
    return [1e6 * median(times) / WINDOW for times in zip(*rounds, strict=True)]


def main() -> int:
    """Print a row for each environment."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=20_000)
    options = parser.parse_args()
    print("| | Steps a second | With a random agent | Early | Late | Late, afresh |")
    print("|---|--:|--:|--:|--:|--:|")
    too_slow = False
    for name in IDS.values():
        alone, with_agent = rates(name, options.steps)
        cells = [f"{round(rate, -2):,.0f}" for rate in (alone, with_agent)]
        cells += [f"{time:.0f} µs" for time in early_and_late(name)]
        print(f"| `{name}` | {' | '.join(cells)} |")
        too_slow |= alone < BUDGET
    return int(too_slow)


if __name__ == "__main__":
    sys.exit(main())
