"""The running totals of a survey, in constant memory, and the statistics drawn from them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

# Search times fall into bins on a logarithmic scale, each 4.7% wider than the one before.
BINS_PER_DECADE = 50
SHORTEST_SECONDS = 1e-7
_BINS = 12 * BINS_PER_DECADE
Z_95 = NormalDist().inv_cdf(0.975)


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Return the 95% Wilson score interval of a proportion."""
    centre = successes + Z_95**2 / 2
    spread = Z_95 * math.sqrt(successes * (trials - successes) / trials + Z_95**2 / 4)
    low, high = ((centre + side * spread) / (trials + Z_95**2) for side in (-1, 1))
    return (low if successes else 0.0), (high if successes < trials else 1.0)


@dataclass
class Tally:
    """For each verdict, how many deals fell into each bin of search time; and some sums.

    `search_seconds` is the search's CPU time. `work_seconds` adds dealing and replay.
    """

    bins: dict[str, list[int]]
    deals: int = 0
    nodes: int = 0
    search_seconds: float = 0.0
    work_seconds: float = 0.0
    longest_seconds: float = 0.0

    @classmethod
    def of(cls, verdicts: Sequence[str]) -> "Tally":
        """Start to count `verdicts`, of which the first is a success."""
        return cls({verdict: [0] * _BINS for verdict in verdicts})

    @property
    def success(self) -> str:
        """The verdict whose share is measured."""
        return next(iter(self.bins))

    def add(self, verdict: str, nodes: int, seconds: float, work_seconds: float) -> None:
        """Count one deal."""
        decades = math.log10(max(seconds / SHORTEST_SECONDS, 1))
        self.bins[verdict][min(int(decades * BINS_PER_DECADE), _BINS - 1)] += 1
        self.deals += 1
        self.nodes += nodes
        self.search_seconds += seconds
        self.work_seconds += work_seconds
        self.longest_seconds = max(self.longest_seconds, seconds)

    def count(self, verdict: str) -> int:
        """Return how many deals got a verdict."""
        return sum(self.bins.get(verdict, ()))

    def interval(self) -> tuple[float, float]:
        """Bound the share of successes at 95%: unknowns count against below, and for above."""
        won = self.count(self.success)
        return wilson(won, self.deals)[0], wilson(won + self.count("unknown"), self.deals)[1]

    def quantile(self, share: float) -> float:
        """Return the search time within which `share` of the deals ended, to about 2%."""
        seen = 0
        for index, counts in enumerate(zip(*self.bins.values(), strict=True)):
            seen += sum(counts)
            if seen >= share * self.deals:
                middle = SHORTEST_SECONDS * math.pow(10, (index + 0.5) / BINS_PER_DECADE)
                return min(middle, self.longest_seconds)
        return self.longest_seconds

    def times(self) -> dict[str, float]:
        """Summarise the distribution of search time, in seconds."""
        return {
            "mean": self.search_seconds / self.deals,
            "median": self.quantile(0.5),
            "p90": self.quantile(0.9),
            "p99": self.quantile(0.99),
            "p99.9": self.quantile(0.999),
            "max": self.longest_seconds,
        }


def duration(seconds: float) -> str:
    """Write a time to three figures, in the unit that suits it."""
    for unit, size in (("h", 3600), ("s", 1), ("ms", 1e-3)):
        if seconds >= 0.9995 * size:
            return f"{float(f'{seconds / size:.3g}'):g} {unit}"
    return f"{seconds * 1e6:.3g} µs"
