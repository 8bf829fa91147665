"""The tool that trains the fair player."""

import random

import numpy as np
import pytest

from tools.forecasts import Forecast
from tools.train_player.gain import fit_gain
from tools.train_player.harness import Harness
from tools.train_player.learning import train
from tools.train_player.model import Layers, Pass, first_weights
from winnable.games.registry import rules_of
from winnable.solver.networks import network_of

RULES = rules_of("klondike3")


@pytest.fixture(scope="module")
def harness(tmp_path_factory):
    return Harness(tmp_path_factory.mktemp("harness"))


def test_training_is_seeded(harness):
    first, again, other = (train(harness, RULES, 100, seed, lambda _: None) for seed in (1, 1, 2))
    assert first == again != other
    assert len(first) == len(network_of(RULES))


def test_the_slopes_are_those_of_the_loss(harness):
    samples = harness.play(RULES, network_of(RULES), 1, 5)
    picks = np.arange(len(samples))
    weights = first_weights(np.random.default_rng(1), harness.rows(RULES))
    slopes = np.zeros_like(weights)
    Pass(Layers.of(weights), samples, picks).slopes(samples["next"], Layers.of(slopes))

    def loss(weights):
        chance, target = Pass(Layers.of(weights), samples, picks).chance, samples["next"]
        return -(target * np.log(chance) + (1 - target) * np.log(1 - chance)).sum(dtype=float)

    # The luck's weights start at 0 and are no part of the chance.
    for layer in ("hidden", "hidden_bias", "output", "output_bias", "rows"):
        step, slope = np.zeros_like(weights), getattr(Layers.of(slopes), layer)
        getattr(Layers.of(step), layer)[:] = 1e-3 * slope / np.linalg.norm(slope)
        rise = (loss(weights + step) - loss(weights - step)) / 2
        assert rise == pytest.approx(step @ slopes, rel=0.02)


def test_a_planted_gain_is_found():
    chance, forecasts = random.Random(1), []
    for _ in range(20_000):
        said, buried = chance.random(), chance.randint(1, 21)
        wins = said * (1 + 100 / 4096 * buried)
        forecasts.append(Forecast(said, buried, chance.random() < wins / (wins + 1 - said)))
    assert fit_gain(forecasts) == pytest.approx(100, abs=20)
