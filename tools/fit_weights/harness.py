"""The kernel's beam, built with harness.c so that it takes trial weights."""

import ctypes
from ctypes import c_char_p, c_int, c_size_t, c_uint32, c_uint64, c_void_p
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tools.build_kernel import LIBRARY, build_native, kernel_sources
from winnable.engine.record import numbered_deal
from winnable.games.registry import rules_of
from winnable.solver.native import Arena

# A row for each feature, and a column for each stage.
Weights = NDArray[np.int16]
# Records of harness.c's `Sample`.
Samples = NDArray[np.void]

MAX_WIDTH = 5000
_MEGABYTES = 1024  # room for every layer of four beams of that width


class Harness:
    """Builds the library in `folder`, and plays numbered deals with it."""

    def __init__(self, folder: Path) -> None:
        build_native([Path(__file__).with_suffix(".c"), *kernel_sources()], folder / LIBRARY)
        self._library = library = ctypes.CDLL(str(folder / LIBRARY))
        trial = (c_void_p, c_size_t, c_char_p, c_char_p, c_void_p, c_uint32)
        library.line_length.argtypes = trial
        library.sample_beam.argtypes = (*trial, c_uint64, c_void_p)
        layers, stages, choices, features = (c_int * 4).in_dll(library, "sample_shape")
        sample = [("stages", np.float32, stages), ("features", np.int16, (choices, features))]
        self._samples: Samples = np.zeros(layers, np.dtype(sample))
        self._arena = Arena(_MEGABYTES)
        self.stages: int = stages

    def line_length(self, game: str, deal: int, weights: Weights | None, nodes: int) -> int:
        """Return the length of a short line, or 0 for no win. `None` is the shipped weights."""
        return int(self._library.line_length(*self._trial(game, deal, weights), nodes))

    def sample_beam(self, game: str, deal: int, weights: Weights, width: int) -> Samples:
        """Return a sample for each layer of a beam that wins the deal; none if no beam does."""
        trial = self._trial(game, deal, weights)
        count = self._library.sample_beam(*trial, width, deal, self._samples.ctypes.data)
        return self._samples[:count].copy()

    def _trial(self, game: str, deal: int, weights: Weights | None) -> tuple[object, ...]:
        position = numbered_deal(rules_of(game), deal).start.line()
        table = None if weights is None else weights.tobytes()
        return self._arena.address, self._arena.size, game.encode(), position.encode(), table
