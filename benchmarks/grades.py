"""Check the catalog's levels with the second simulated player, and print the table.

    uv run python -m benchmarks.grades [FILE] [--deals N] [--jobs N]

The exit status is 1 unless that player's win rate falls from each level to the next.
"""

import argparse
import sys
from functools import partial
from itertools import pairwise
from statistics import fmean

from tools.measures import planner_wins
from winnable.catalogs.catalog import Catalog, shipped
from winnable.games.levels import LEVELS
from winnable.games.registry import rules_of
from winnable.jobs.parallel import ordered_map
from winnable.locales.english import in_english
from winnable.surveys.tally import wilson


def main() -> int:
    """Print a row for each game and level."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", help="a catalog; by default the shipped one")
    parser.add_argument("--deals", type=int, help="play at most this many deals of each level")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    catalog = Catalog(options.file) if options.file else shipped()
    print("| Game | Level | Deals | Grader wins | Second player wins (95%) | Mean proof |")
    print("|---|---|--:|--:|--:|--:|")
    falls = True
    for game in catalog.games:
        rates = []
        for level in LEVELS:
            entries = [each for each in catalog.entries(game) if each.level == level]
            entries = entries[: options.deals]
            if not entries:
                continue
            deals = [entry.deal for entry in entries]
            wins = sum(ordered_map(partial(planner_wins, game), deals, jobs=options.jobs))
            rates.append(wins / len(deals))
            low, high = wilson(wins, len(deals))
            print(
                f"| {in_english(rules_of(game).title)} | {level} | {len(deals):,} "
                f"| {fmean(entry.wins for entry in entries):.1f}% "
                f"| {rates[-1]:.1%} ({low:.1%} to {high:.1%}) "
                f"| {fmean(len(entry.moves) for entry in entries):.0f} |"
            )
        falls &= all(easier > harder for easier, harder in pairwise(rates))
    return 0 if falls else 1


if __name__ == "__main__":
    sys.exit(main())
