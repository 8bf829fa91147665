"""Temporal-difference learning from self-play."""

from collections.abc import Callable

import numpy as np
from numba import njit

from tools.train_player.harness import Harness
from tools.train_player.model import (
    BATCH,
    LARGEST_ROW_WEIGHT,
    Layers,
    Pass,
    first_weights,
    network_file,
)
from tools.train_player.shape import SAMPLE, Floats, Samples
from winnable.engine.rules import Rules

ROUND = 1000  # games between updates of the playing network
WILDNESS = 30  # random choices in 1,000, so that it also learns what poor reveals are worth
TRACE = 0.3  # the lambda of TD(lambda)
MEMORY = 600_000  # samples
USES = 2  # of each sample, on average
RATE, LAST_RATE, DECAY = 1.5e-3, 0.03, 0.03
WARM_UP = 300  # steps
AVERAGE_OVER = 500  # steps; the mean of recent weights plays better than the latest


@njit(fastmath=True, error_model="numpy")
def _adam(weights: Floats, slopes: Floats, state: Floats, rate: float, pull: float) -> None:
    """Take a step of AdamW. `state` holds its two moments, and the mean weights."""
    single = np.float32
    for i in range(len(weights)):
        # The tiny terms keep unused rows clear of subnormal numbers, which are slow.
        state[0, i] = single(0.9) * state[0, i] + single(0.1) * slopes[i] + single(1e-20)
        state[1, i] = single(0.999) * state[1, i] + single(0.001) * slopes[i] ** 2 + single(1e-12)
        step = state[0, i] / (np.sqrt(state[1, i]) + single(1e-3))
        weights[i] -= single(rate) * (step + single(DECAY) * weights[i])
        state[2, i] += single(pull) * (weights[i] - state[2, i])


def targets_of(layers: Layers, samples: Samples) -> Floats:
    """Return each sample's lambda-return, with the luck of all later cards taken out."""
    batches = np.array_split(np.arange(len(samples)), len(samples) // BATCH + 1)
    luck = np.concatenate([Pass(layers, samples, picks).luck for picks in batches])
    nexts = samples["next"]
    traces = TRACE * (samples["cut"][:-1] == 0)
    targets: Floats = nexts.copy()
    # Each turn looks one reveal further, and by the last its weight is nothing.
    for _ in range(12):
        targets[:-1] = nexts[:-1] + traces * (targets[1:] - luck[1:] - nexts[:-1])
    return targets


def train(
    harness: Harness, rules: Rules, games: int, seed: int, advance: Callable[[int], None]
) -> bytes:
    """Learn a network from nothing, counting the games with `advance`."""
    chance = np.random.default_rng(seed)
    weights = first_weights(chance, harness.rows(rules))
    slopes, state = np.zeros_like(weights), np.zeros((3, len(weights)), np.float32)
    state[2] = weights
    layers, into = Layers.of(weights), Layers.of(slopes)
    memory, targets = np.empty(MEMORY, SAMPLE), np.empty(MEMORY, np.float32)
    seen = steps = 0
    for played in range(0, games, ROUND):
        network, shuffles = network_file(state[2]), int(chance.integers(2**63))
        samples = harness.play(rules, network, shuffles, min(ROUND, games - played), WILDNESS)
        advance(min(ROUND, games - played))
        places = (seen + np.arange(len(samples))) % MEMORY
        memory[places], targets[places] = samples, targets_of(layers, samples)
        seen += len(samples)
        # Early samples are soon stale, since the network changes fast.
        fresh = min(seen, MEMORY, 20_000 + seen // 4)
        rate = RATE * (LAST_RATE + (1 - LAST_RATE) * min(1, 1.25 * (1 - played / games)))
        for _ in range(len(samples) * USES // BATCH):
            steps += 1
            picks = (seen - 1 - chance.integers(fresh, size=BATCH)) % MEMORY
            Pass(layers, memory, picks).slopes(targets[picks], into)
            pull = max(1 / AVERAGE_OVER, 10 / (10 + steps))
            _adam(weights, slopes, state, rate * min(1, steps / WARM_UP), pull)
            layers.rows.clip(-LARGEST_ROW_WEIGHT, LARGEST_ROW_WEIGHT, out=layers.rows)
    # Rows that no sight uses still hold their first noise, which would not compress.
    state[2, state[1] < 2e-9] = 0
    return network_file(state[2])
