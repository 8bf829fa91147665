"""Measure the length of short lines.

    uv run python -m benchmarks.short_lines [GAME ...] [--deals FILE ...] [--count N]
        [--nodes N ...] [--shortest FILE]

Files are tab-separated, with a heading row and deck lines in the `deck` column. A deals file
serves the games that have a column in it; without one, the deals are the numbers from 1. A
shortest file has `game` and `moves` columns, and does not count turns of the waste.
"""

import argparse
import csv
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from tools.measures import turns_of_the_waste
from winnable.engine.record import parse_source, replay
from winnable.games.registry import GAMES, rules_of
from winnable.jobs.parallel import ordered_map
from winnable.solver import solve
from winnable.solver.search import Limits
from winnable.solver.short import DEFAULT_BUDGET, shorten


class Line(NamedTuple):
    """A short line's length, how much of it is turns of the waste, and its CPU seconds."""

    moves: int
    turns: int
    seconds: float


def measure(game: str, budgets: Sequence[int], source: str) -> list[Line]:
    """Shorten a deal's win at each budget. A deal that is not won gives nothing."""
    start = parse_source(rules_of(game), source).start
    solution = solve(start)
    lines = []
    for budget in budgets if solution.verdict == "winnable" else ():
        short = shorten(start, solution.moves, budget, Limits(timeout=None))
        if not replay(start, short.moves).won:
            raise RuntimeError(f"the short line does not win {source}")
        lines.append(Line(len(short.moves), turns_of_the_waste(start, short.moves), short.seconds))
    return lines


def _rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text().splitlines(), delimiter="\t"))


def _mean_lengths(game: str, options: argparse.Namespace) -> Iterator[str]:
    decks = [row["deck"] for path in options.deals for row in _rows(path) if game in row]
    sources = decks if options.deals else [str(deal + 1) for deal in range(options.count)]
    work = partial(measure, game, options.nodes)
    with closing(ordered_map(work, sources[: options.count], jobs=options.jobs)) as measured:
        wins = [lines for lines in measured if lines]
    for budget, lines in zip(options.nodes, zip(*wins, strict=True), strict=bool(wins)):
        lengths = [line.moves for line in lines]
        milliseconds = 1000 * mean(line.seconds for line in lines)
        yield (
            f"| {game} | {len(lines)} | {budget:,} | {mean(lengths):.1f} | {max(lengths)} "
            f"| {milliseconds:.1f} ms |"
        )


def _excesses(path: Path, budgets: Sequence[int]) -> Iterator[str]:
    rows = _rows(path)
    shortest = [int(row["moves"]) for row in rows]
    measured = [measure(row["game"], budgets, row["deck"]) for row in rows]
    for budget, lines in zip(budgets, zip(*measured, strict=True), strict=True):
        ours = [line.moves - line.turns for line in lines]
        excesses = [mine / best - 1 for mine, best in zip(ours, shortest, strict=True)]
        yield (
            f"| {budget:,} | {sum(ours) / sum(shortest) - 1:.1%} | {max(excesses):.1%} "
            f"| {sum(excess <= 0 for excess in excesses)} of {len(rows)} |"
        )


def main() -> None:
    """Print the tables."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("games", nargs="*", default=[rules.name for rules in GAMES])
    add("--deals", type=Path, nargs="+", default=[], help="files of deals")
    add("--count", type=int, default=2000, help="most deals to try in each game")
    add("--nodes", type=int, nargs="+", default=[DEFAULT_BUDGET], help="budgets to measure")
    add("--shortest", type=Path, help="file of shortest lengths")
    add("--jobs", type=int, default=1, help="processes to use")
    options = parser.parse_args()
    print("| Game | Wins | Nodes | Mean moves | Longest | Mean CPU |\n|---|--:|--:|--:|--:|--:|")
    for game in options.games:
        for row in _mean_lengths(game, options):
            print(row, flush=True)
    if options.shortest:
        print("\n| Nodes | Excess | Worst | As short |\n|--:|--:|--:|--:|")
        print(*_excesses(options.shortest, options.nodes), sep="\n")


if __name__ == "__main__":
    main()
