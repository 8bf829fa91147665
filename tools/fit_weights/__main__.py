"""Fit the short-line weights from scratch, and compare them with the shipped ones.

Prints each game's weights as a C table, then the mean lengths of lines on the deals from 1,
which no fit uses. Changes no file.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, stdev

import numpy as np

from tools.fit_weights.c_tables import c_table, feature_names
from tools.fit_weights.harness import MAX_WIDTH, Harness, Weights
from tools.fit_weights.regression import regress
from winnable.games.registry import GAMES, rules_of
from winnable.surveys.tally import Z_95

FIRST_FITTED_DEAL = 10**9
# Each round's share of the last one's deals and width. Poor weights improve on little data.
ROUNDS = ((0.1, 0.2), (0.1, 0.2), (0.15, 0.4), (0.25, 0.6), (1, 1))


def fit(harness: Harness, game: str, deals: int, width: int, seed: int) -> Weights:
    """Start from weights of zero; in each round, fit them to the beams that they steer."""
    chance = np.random.default_rng(seed)
    weights = np.zeros((len(feature_names(game)), harness.stages), np.int16)
    last_deal = rules_of(game).last_deal
    for deal_share, width_share in ROUNDS:
        numbers = chance.integers(FIRST_FITTED_DEAL, last_deal, int(np.ceil(deals * deal_share)))
        wide = int(np.ceil(width * width_share))
        beams = [harness.sample_beam(game, int(deal), weights, wide) for deal in numbers]
        wins = sum(len(beam) > 0 for beam in beams)
        print(f"{game}: beams of width {wide} won {wins} of {len(beams)} deals", file=sys.stderr)
        weights = regress(np.concatenate(beams), weights.shape)
    return weights


def compare(harness: Harness, game: str, weights: Weights, deals: int, nodes: int) -> str:
    """Return a table row: both mean lengths, and their difference with its 95% interval."""
    pairs = [
        (shipped, harness.line_length(game, deal, weights, nodes))
        for deal in range(1, deals + 1)
        if (shipped := harness.line_length(game, deal, None, nodes))
    ]
    excesses = [fitted - shipped for shipped, fitted in pairs]
    margin = Z_95 * stdev(excesses) / len(pairs) ** 0.5
    shipped_mean, fitted_mean = map(mean, zip(*pairs, strict=True))
    return (
        f"| {game} | {len(pairs):,} | {nodes:,} | {shipped_mean:.2f} | {fitted_mean:.2f} "
        f"| {mean(excesses):+z.2f} ± {margin:.2f} |"
    )


def _report(harness: Harness, options: argparse.Namespace) -> Iterator[str]:
    rows = ["| Game | Deals | Nodes | Shipped | Fitted | Difference |", "|---|--:|--:|--:|--:|--:|"]
    for game in options.games:
        weights = fit(harness, game, options.deals, options.width, options.seed)
        yield c_table(game, weights) + "\n"
        rows += [compare(harness, game, weights, options.check, nodes) for nodes in options.nodes]
    yield from rows


def main() -> None:
    """Print the weights and the comparison."""
    names = [rules.name for rules in GAMES]
    parser = argparse.ArgumentParser("python -m tools.fit_weights", description=__doc__)
    add = parser.add_argument
    add("--games", nargs="+", choices=names, default=names)
    add("--seed", type=int, default=1, help="chooses the deals to fit on")
    add("--deals", type=int, default=1200, help="deals in the last round of fitting")
    add("--width", type=int, default=250, help="width of the beams in that round")
    add("--check", type=int, default=500, help="deals to compare on")
    add("--nodes", type=int, nargs="+", default=[80_000], help="budgets to compare at")
    options = parser.parse_args()
    if not 10 <= options.width <= MAX_WIDTH:
        parser.error(f"--width must be from 10 to {MAX_WIDTH}")
    if min(options.deals, options.check) < 10 or min(options.seed, *options.nodes) < 0:
        parser.error("--deals and --check must be 10 or more, and --seed and --nodes 0 or more")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for text in _report(Harness(Path(scratch)), options):
            print(text, flush=True)


if __name__ == "__main__":
    main()
