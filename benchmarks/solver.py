"""Time the solver beside its peers, and check every verdict.

    uv run python -m benchmarks.solver [GAME ...] [--deals FILE ...] [--check FILE ...]
        [--lonelybot PROGRAM] [--freecell-solver LIBRARY]

A file is tab-separated, with a heading row. Its `deck` column holds deck lines, and a column
named after a game holds that game's verdicts. Rows whose `kind` is not `random` are checked but
not timed. Without files, the deals are the numbers from 1. A wrong or unknown verdict, or a
difference in WebAssembly, makes the exit status 1.
"""

import argparse
import csv
import statistics
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.command import run_solve
from benchmarks.peers import Peer, freecell_solver, lonelybot
from tools.wasm import job, run_wasm
from winnable.engine.record import parse_source
from winnable.engine.rules import Position
from winnable.games.registry import GAMES, rules_of
from winnable.solver import DEFAULT_MEMORY, solve
from winnable.solver.native import kernel
from winnable.solver.search import Limits, search

GAME_NAMES = [rules.name for rules in GAMES]

Figures = dict[str, str]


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


def _duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def _times(who: str, seconds: Sequence[float]) -> Figures:
    return {
        f"{who}, total": _duration(sum(seconds)),
        f"{who}, median": _duration(statistics.median(seconds)),
        f"{who}, slowest": _duration(max(seconds)),
    }


def _check(deals: Sequence[Deal], faults: list[str]) -> list[str]:
    """Solve and replay every deal within the default limits, and return the verdicts."""
    verdicts: list[str] = [solve(deal.position).verdict for deal in deals]
    for deal, verdict in zip(deals, verdicts, strict=True):
        if verdict == "unknown" or deal.verdict not in (None, verdict):
            faults.append(f"{deal.position.rules.name} {deal.source} is {verdict}")
    return verdicts


def _search(game: str, deals: Sequence[Deal], peer: Peer | None, faults: list[str]) -> Figures:
    verdicts = _check(deals, faults)
    positions = [deal.position for deal in deals if deal.timed]
    ours = [search(kernel.wn_begin, position, Limits(), 0) for position in positions]
    total = sum(outcome.seconds for outcome in ours)
    figures = {
        "Deals timed, and checked": f"{len(positions):,}, {len(deals):,}",
        "Nodes": f"{sum(outcome.nodes for outcome in ours):,}",
        **_times("Search", [outcome.seconds for outcome in ours]),
    }
    answers, seconds = run_wasm(map(job, positions), DEFAULT_MEMORY)
    if answers != [outcome[:3] for outcome in ours]:
        faults.append(f"{game} differs in WebAssembly")
    figures["WebAssembly over native"] = f"{seconds / total:.2f}×"
    if peer:
        theirs, times = zip(*map(peer, positions), strict=True)
        pairs = zip(verdicts[: len(theirs)], theirs, strict=True)
        differ = sum(their not in (our, "unknown") for our, their in pairs)
        figures |= _times("Peer", times)
        figures["Peer's other verdicts, and time-outs"] = f"{differ}, {theirs.count('unknown')}"
        figures["**Faster than the peer**"] = f"**{sum(times) / total:.1f}×**"
    return figures


def _command(game: str, deals: Sequence[Deal], batch_seconds: float) -> Figures:
    sources = [deal.source for deal in deals if deal.timed]
    whole = run_solve(game, sources, 1)
    figures = {
        "Whole command": _duration(whole.clock),
        "Python, a deal": _duration((whole.cpu - whole.search) / len(sources)),
    }
    if batch_seconds:
        # The same deals ten times over, so that the hardest sets the same peak in both batches.
        size = max(2, round(len(sources) * batch_seconds / 10 / whole.clock))
        batch = (sources * (size // len(sources) + 1))[:size]
        small = run_solve(game, batch, 1)
        one, two = (run_solve(game, batch * 10, jobs) for jobs in (1, 2))
        figures["Large batch, deals"] = f"{10 * size:,}"
        figures["Two jobs over one"] = f"{one.clock / two.clock:.2f}×"
        figures["Peak memory, a tenth and all"] = f"{small.peak:.0f} MB, {one.peak:.0f} MB"
    return figures


def _peer(game: str, options: argparse.Namespace) -> Peer | None:
    if game == "penguin":
        return freecell_solver(options.freecell_solver) if options.freecell_solver else None
    return lonelybot(options.lonelybot, options.peer_timeout) if options.lonelybot else None


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("games", nargs="*", default=GAME_NAMES)
    add("--deals", type=Path, nargs="+", default=[], help="files to time and check")
    add("--check", type=Path, nargs="+", default=[], help="files only to check")
    add("--count", type=int, default=2000, help="most deals to time in each game")
    add("--lonelybot", help="path of lonelybot's lonecli")
    add("--peer-timeout", type=float, default=60, help="seconds that lonelybot gets for a deal")
    add("--freecell-solver", help="path of libfreecell-solver")
    add("--batch-seconds", type=float, default=30, help="length of the large batch; 0 for none")
    return parser.parse_args()


def main() -> int:
    """Print the table, and return the exit status."""
    options = _options()
    faults: list[str] = []
    columns = []
    # A bad file or peer must fail now, not minutes into the run.
    runs = [(game, _deals(game, options), _peer(game, options)) for game in options.games]
    for game, deals, peer in runs:
        figures = _search(game, deals, peer, faults)
        columns.append(figures | _command(game, deals, options.batch_seconds))
    print("| | " + " | ".join(options.games) + " |\n|---|" + "--:|" * len(columns))
    for name in max(columns, key=len):
        print(f"| {name} | " + " | ".join(column.get(name, "") for column in columns) + " |")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
