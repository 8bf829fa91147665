"""The network's sizes, as fair/network.h has them. The harness checks them."""

import numpy as np
from numpy.typing import NDArray

KINDS = 4
WIDTH = 32
HIDDEN = 32
WORDS = 1152
ROW_BITS = 7
WEIGHT_BITS = 10
CEILING = 4

# self_play.c's `Sample`. The first word of `bags` counts the others.
SAMPLE = np.dtype(
    [("bags", "u2", WORDS), ("next", "f4"), ("buried", "u1"), ("turned", "u1"), ("cut", "u1")],
    align=True,
)
IN_C = [KINDS, WIDTH, HIDDEN, WORDS, ROW_BITS, WEIGHT_BITS, CEILING << ROW_BITS, SAMPLE.itemsize]

Floats = NDArray[np.float32]
Indexes = NDArray[np.int64]
Samples = NDArray[np.void]
