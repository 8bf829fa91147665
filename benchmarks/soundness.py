"""Compare the pruned search with the unpruned one, or with a brute force over the engine's moves.

    uv run python -m benchmarks.soundness [GAME ...] [--positions 100000] [--brute-force MOST]

The first takes positions reached by careless play, the second random endgames. A position counts
once, and only when both sides have decided it. Any disagreement is printed, and makes the exit
status 1.
"""

import argparse
import itertools
import sys
from collections import Counter
from contextlib import closing
from functools import partial

from tools.soundness import compare, compare_endgame
from winnable.cli.progress import progress
from winnable.games.registry import GAMES
from winnable.jobs.parallel import ordered_map
from winnable.solver.native import ALL_RULES


def _tally(game: str, options: argparse.Namespace) -> Counter[str]:
    counts: Counter[str] = Counter()
    seen = set()
    if options.brute_force:
        work = partial(compare_endgame, game, options.brute_force)
    else:
        work = partial(compare, game, (options.baseline_off, options.rules_off), options.nodes)
    deals = ordered_map(work, itertools.count(options.start), jobs=options.jobs)
    with closing(deals), progress(game, options.positions) as advance:
        for result, line in itertools.chain.from_iterable(deals):
            if line in seen:
                continue
            seen.add(line)
            counts[result] += 1
            advance(result != "undecided")
            if result == "disagree":
                print(f"{game}: the searches disagree on {line}", file=sys.stderr)
            if counts.total() - counts["undecided"] >= options.positions:
                break
    return counts


def main() -> int:
    """Print a row for each game, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=[rules.name for rules in GAMES])
    parser.add_argument("--positions", type=int, default=100_000, help="to decide in each game")
    parser.add_argument("--nodes", type=int, default=50_000, help="limit of each search")
    parser.add_argument("--start", type=int, default=1, help="first deal number, or seed")
    parser.add_argument("--jobs", type=int, help="processes (default: every core)")
    mask = partial(int, base=0)
    parser.add_argument("--rules-off", type=mask, default=ALL_RULES, help="mask (default: all)")
    parser.add_argument("--baseline-off", type=mask, default=0, help="the pruned search's mask")
    parser.add_argument(
        "--brute-force",
        type=int,
        metavar="MOST",
        help="use endgames, and let the brute force give one up after MOST positions",
    )
    options = parser.parse_args()
    print("| Game | Winnable | Unwinnable | Disagree | Undecided |\n|---|--:|--:|--:|--:|")
    disagreements = 0
    for game in options.games:
        counts = _tally(game, options)
        cells = [f"{counts[result]:,}" for result in ("won", "unwinnable", "disagree", "undecided")]
        print(f"| {game} | {' | '.join(cells)} |", flush=True)
        disagreements += counts["disagree"]
    return 1 if disagreements else 0


if __name__ == "__main__":
    sys.exit(main())
