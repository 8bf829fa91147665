"""Check the solver's verdicts, in WebAssembly too, and how a batch scales.

    uv run python -m benchmarks.solver [GAME ...] [--deals FILE ...] [--check FILE ...]

A file is tab-separated, with a heading row. Its `deck` column holds deck lines, and a column
named after a game holds that game's verdicts. Rows whose `kind` is not `random` are checked but
not timed. Without files, the deals are the numbers from 1. A wrong or unknown verdict, or a
difference in WebAssembly, makes the exit status 1.
"""

import argparse
import csv
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.command import Figures, print_table, run_solve
from tools.wasm import job, run_wasm
from winnable.engine.record import parse_source
from winnable.engine.rules import Position
from winnable.games.registry import GAMES, rules_of
from winnable.solver import DEFAULT_MEMORY, solve
from winnable.solver.native import kernel
from winnable.solver.search import Limits, search

GAME_NAMES = [rules.name for rules in GAMES]


class Deal(NamedTuple):
    """A deal to solve, and its verdict if that is known."""

    source: str
    position: Position
    verdict: str | None
    timed: bool


def _read(game: str, path: Path, *, timed: bool) -> Iterator[Deal]:
    with path.open(newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            if game in row or row.keys().isdisjoint(GAME_NAMES):
                start = parse_source(rules_of(game), row["deck"]).start
                uniform = row.get("kind", "random") == "random"
                yield Deal(row["deck"], start, row.get(game), timed and uniform)


def _deals(game: str, options: argparse.Namespace) -> list[Deal]:
    deals = [deal for path in options.deals for deal in _read(game, path, timed=True)]
    if not any(deal.timed for deal in deals):
        numbers = map(str, range(1, options.count + 1))
        deals += [Deal(n, parse_source(rules_of(game), n).start, None, True) for n in numbers]
    others = [deal for deal in deals if not deal.timed]
    others += [deal for path in options.check for deal in _read(game, path, timed=False)]
    return [deal for deal in deals if deal.timed][: options.count] + others


def _search(game: str, deals: Sequence[Deal], faults: list[str]) -> Figures:
    for deal in deals:
        verdict = solve(deal.position).verdict
        if verdict == "unknown" or deal.verdict not in (None, verdict):
            faults.append(f"{game} {deal.source} is {verdict}")
    positions = [deal.position for deal in deals if deal.timed]
    ours = [search(kernel.wn_begin, position, Limits(), 0) for position in positions]
    answers, seconds = run_wasm(map(job, positions), DEFAULT_MEMORY)
    if answers != [outcome[:3] for outcome in ours]:
        faults.append(f"{game} differs in WebAssembly")
    return {
        "Deals timed, and checked": f"{len(positions):,}, {len(deals):,}",
        "Nodes": f"{sum(outcome.nodes for outcome in ours):,}",
        "WebAssembly over native": f"{seconds / sum(outcome.seconds for outcome in ours):.2f}×",
    }


def _scaling(game: str, deals: Sequence[Deal], repeats: int) -> Figures:
    # The same deals many times over, so that the hardest sets the same peak in both batches.
    batch = [deal.source for deal in deals if deal.timed] * repeats
    small = run_solve(game, batch, 1)
    one, two = (run_solve(game, batch * 10, jobs) for jobs in (1, 2))
    return {
        "Large batch, deals": f"{10 * len(batch):,}",
        "Two jobs over one": f"{one.clock / two.clock:.2f}×",
        "Peak memory, a tenth and all": f"{small.peak:.0f} MB, {one.peak:.0f} MB",
    }


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("games", nargs="*", default=GAME_NAMES)
    add("--deals", type=Path, nargs="+", default=[], help="files to time and check")
    add("--check", type=Path, nargs="+", default=[], help="files only to check")
    add("--count", type=int, default=2000, help="most deals to time in each game")
    add("--repeats", type=int, default=5, help="of the deals, in a tenth of the large batch")
    return parser.parse_args()


def main() -> int:
    """Print the table, and return the exit status."""
    options = _options()
    faults: list[str] = []
    # A bad file must fail now, not minutes into the run.
    runs = [(game, _deals(game, options)) for game in options.games]
    columns = [
        _search(game, deals, faults) | _scaling(game, deals, options.repeats)
        for game, deals in runs
    ]
    print_table(options.games, columns)
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
