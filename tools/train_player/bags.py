"""The network's first layer and its gradient, compiled: NumPy would take several times as long.

Indexes are unsigned, which spares Numba's test for negative ones and lets it use vectors.
"""

import numpy as np
from numba import njit
from numpy import uint64 as index
from numpy.typing import NDArray

from tools.train_player.shape import CEILING, Floats, Indexes

# A bag for each card and one for the table.
MOST_BAGS = 53


@njit(fastmath=True)
def sum_bags(
    words: NDArray[np.uint16], picks: Indexes, rows: Floats, sums: Floats, totals: Floats
) -> None:
    """Fill in each picked sample's bag `sums`, and add them, clipped, to its kinds' `totals`."""
    width = rows.shape[1]
    total = np.empty(width, np.float32)
    for sample, pick in enumerate(picks):
        at, bag = 1, 0
        while at <= words[pick, 0]:
            kind, end = words[pick, at], at + 2 + words[pick, at + 1]
            total[:] = 0
            for word in range(at + 2, end):
                row = words[pick, index(word)]
                for j in range(width):
                    total[j] += rows[row, j]
            for j in range(width):
                sums[sample, index(bag), j] = total[j]
                totals[sample, kind, j] += min(max(total[j], np.float32(0)), np.float32(CEILING))
            at, bag = end, bag + 1


@njit(fastmath=True)
def spread_slopes(
    words: NDArray[np.uint16],
    picks: Indexes,
    sums: Floats,
    of_totals: Floats,
    turned: NDArray[np.uint8],
    of_turned: Floats,
    of_rows: Floats,
) -> None:
    """Add to the rows' slopes those of the totals, and of each sample's bag number `turned`."""
    width = of_rows.shape[1]
    slope = np.empty(width, np.float32)
    for sample, pick in enumerate(picks):
        at, bag = 1, 0
        while at <= words[pick, 0]:
            kind, end = words[pick, at], at + 2 + words[pick, at + 1]
            own = np.float32(bag == turned[sample])
            for j in range(width):
                value = sums[sample, index(bag), j]
                unclipped = np.float32((value > 0) & (value < CEILING))
                slope[j] = (of_totals[sample, kind, j] + own * of_turned[sample, j]) * unclipped
            for word in range(at + 2, end):
                row = words[pick, index(word)]
                for j in range(width):
                    of_rows[row, j] += slope[j]
            at, bag = end, bag + 1
