"""Conditional logistic regression: the weights under which each sample's first board is best."""

import numpy as np
from numpy.typing import NDArray

from tools.fit_weights.harness import Samples, Weights

POINTS_PER_LOG_ODDS = 64
# Some features are sums of others, so without a penalty no one set of weights would be best.
_RIDGE = 3.0
_MOST_STEPS = 30
_CHUNK = 2000


def _derivatives(
    samples: Samples, weights: NDArray[np.float64]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return the gradient and Hessian of the samples' negative log-likelihood."""
    features = samples["features"][:, :, : len(weights)].astype(np.float32)
    rivals = features - features[:, :1]
    terms = rivals[..., None] * samples["stages"][:, None, None, :]
    terms = terms.reshape(*rivals.shape[:2], weights.size)
    scores = terms @ weights.ravel().astype(np.float32)
    chances = np.exp(scores.min(axis=1, keepdims=True) - scores)
    chances /= chances.sum(axis=1, keepdims=True)
    expected = np.einsum("sc,sct->st", chances, terms)
    spread = ((terms - expected[:, None]) * np.sqrt(chances)[..., None]).reshape(-1, weights.size)
    return -expected.sum(axis=0, dtype=np.float64), (spread.T @ spread).astype(np.float64)


def regress(samples: Samples, shape: tuple[int, ...]) -> Weights:
    """Return the likeliest weights, in points, by Newton's method from zero."""
    weights = np.zeros(shape)
    for _ in range(_MOST_STEPS):
        gradient, hessian = _RIDGE * weights.ravel(), _RIDGE * np.eye(weights.size)
        for first in range(0, len(samples), _CHUNK):
            slope, curvature = _derivatives(samples[first : first + _CHUNK], weights)
            gradient += slope
            hessian += curvature
        step = np.linalg.solve(hessian, gradient).reshape(shape)
        weights -= step
        if POINTS_PER_LOG_ODDS * np.abs(step).max() < 0.5:
            return np.rint(POINTS_PER_LOG_ODDS * weights).astype(np.int16)
    raise ArithmeticError("the regression does not converge")
