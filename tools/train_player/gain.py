"""Fits the network's `gain`: how much better the player does for looking ahead."""

from collections.abc import Sequence

import numpy as np

from tools.forecasts import Forecast
from tools.train_player.model import GAIN_OFFSET

_ONE = 4096  # the gain's fixed point
_LARGEST = _ONE // 16


def fit_gain(forecasts: Sequence[Forecast]) -> int:
    """Return the gain that makes the results likeliest, given chances made with none."""
    chances, buried, won = np.array([f for f in forecasts if 0 < f.chance < 1]).T
    gains = np.arange(_LARGEST)[:, None]
    wins = chances * (1 + gains / _ONE * buried)
    likelihoods = np.where(won, wins, 1 - chances) / (wins + 1 - chances)
    return int(np.log(likelihoods).sum(1).argmax())


def with_gain(network: bytes, gain: int) -> bytes:
    """Write the gain into a weights file."""
    return network[:GAIN_OFFSET] + gain.to_bytes(2, "little") + network[GAIN_OFFSET + 2 :]
