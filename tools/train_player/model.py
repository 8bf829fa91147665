"""The network in floating point, with its gradient, and as the kernel's weights file.

Most of what happens after a reveal is the luck of the card, which would drown what there is to
learn. So in training the network has a second output, which guesses that luck from the bag of the
card that turned up. It is measured from the mean bag, so it is 0 on average and biases nothing.
"""

import math
from typing import NamedTuple

import numpy as np

from tools.train_player.bags import MOST_BAGS, spread_slopes, sum_bags
from tools.train_player.shape import (
    CEILING,
    HIDDEN,
    KINDS,
    ROW_BITS,
    WEIGHT_BITS,
    WIDTH,
    Floats,
    Indexes,
    Samples,
)

BATCH = 1024
# The file holds a row's weights in a byte each.
LARGEST_ROW_WEIGHT = 127 / 2**ROW_BITS
GAIN_OFFSET = 2 * (HIDDEN * KINDS * WIDTH + 2 * HIDDEN + 1)


def _shapes(rows: int) -> list[tuple[int, ...]]:
    dense = [(HIDDEN, KINDS * WIDTH), (HIDDEN,), (HIDDEN,), (1,)]
    return [*dense, (rows, WIDTH), (HIDDEN, WIDTH), (WIDTH,)]


def _size(rows: int) -> int:
    return sum(map(math.prod, _shapes(rows)))


class Layers(NamedTuple):
    """The parts of one flat array of weights, or of their slopes."""

    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats
    rows: Floats
    luck: Floats
    luck_bias: Floats

    @classmethod
    def of(cls, flat: Floats) -> "Layers":
        """Cut `flat` up, without copying it."""
        shapes = _shapes((len(flat) - _size(0)) // WIDTH)
        ends = np.cumsum([math.prod(shape) for shape in shapes])
        return cls(*map(np.reshape, np.split(flat, ends[:-1]), shapes))


def first_weights(chance: np.random.Generator, rows: int) -> Floats:
    """Return small random weights."""
    weights = np.zeros(_size(rows), np.float32)
    layers = Layers.of(weights)
    for layer, spread in ((layers.hidden, 0.04), (layers.output, 0.15), (layers.rows, 0.03)):
        layer[:] = chance.normal(0, spread, layer.shape)
    layers.hidden_bias[:] = 0.1
    return weights


def network_file(weights: Floats) -> bytes:
    """Round the weights into fair/network.h's `Network`, with no gain."""
    layers = Layers.of(weights)
    sum_scale, scale, to_base_two = 2**ROW_BITS, 2**WEIGHT_BITS, 1 / math.log(2)
    dense = [
        layers.hidden.ravel() * scale,
        layers.hidden_bias * sum_scale,
        layers.output * scale * to_base_two,
        layers.output_bias * sum_scale * to_base_two,
        np.zeros(1),
    ]
    rows = np.rint(layers.rows * sum_scale).astype("i1")
    return bytes(np.rint(np.concatenate(dense)).astype("<i2").tobytes() + rows.tobytes())


class Pass:
    """The network's `chance` and `luck` for up to a batch of picked samples."""

    _sums = np.empty((BATCH, MOST_BAGS, WIDTH), np.float32)

    def __init__(self, layers: Layers, samples: Samples, picks: Indexes) -> None:
        self._layers, self._words, self._picks = layers, samples["bags"], picks
        self._turned = samples["turned"][picks]
        self._share = 1 / samples["buried"][picks, None].astype(np.float32)
        totals = np.zeros((len(picks), KINDS, WIDTH), np.float32)
        sum_bags(self._words, picks, layers.rows, self._sums, totals)
        self._totals = totals.reshape(len(picks), -1)
        self._hidden = np.maximum(self._totals @ layers.hidden.T + layers.hidden_bias, 0)
        self.chance: Floats = (
            1 + np.tanh((self._hidden @ layers.output + layers.output_bias) / 2)
        ) / 2

        turned_bag = self._sums[np.arange(len(picks)), self._turned].clip(0, CEILING)
        self._surprise = turned_bag - totals[:, 0] * self._share
        self._worth = self._hidden @ layers.luck + layers.luck_bias
        openness = self.chance * (1 - self.chance)
        self.luck: Floats = (self._surprise * self._worth).sum(1) * openness

    def slopes(self, targets: Floats, into: Layers) -> None:
        """Write the gradient of the cross-entropy, as if the luck were part of the log-odds."""
        layers, errors = self._layers, (self.chance + self.luck - targets)[:, None]
        of_worth, of_surprise = errors * self._surprise, errors * self._worth
        of_hidden = (self._hidden > 0) * (errors * layers.output + of_worth @ layers.luck.T)
        into.luck[:], into.luck_bias[:] = self._hidden.T @ of_worth, of_worth.sum(0)
        into.output[:], into.output_bias[:] = errors[:, 0] @ self._hidden, errors.sum()
        into.hidden[:], into.hidden_bias[:] = of_hidden.T @ self._totals, of_hidden.sum(0)
        of_totals = (of_hidden @ layers.hidden).reshape(-1, KINDS, WIDTH)
        of_totals[:, 0] -= of_surprise * self._share
        into.rows[:] = 0
        bags = self._words, self._picks, self._sums
        spread_slopes(*bags, of_totals, self._turned, of_surprise, into.rows)
