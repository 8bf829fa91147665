"""Time whole commands on a large batch, beside the peers' commands and searches.

    uv run python -m benchmarks.batches [GAME ...] [--start N] [--count 20000]
        [--lonelybot PROGRAM] [--freecell-solver PROGRAM LIBRARY]
        [--solvitaire PROGRAM [--decks FILE]]

The deals are numbered from `--start`: by lonelybot where it is the peer, else by Winnable.
Beside Solvitaire, `--decks` gives them instead, as the `deck` column of a tab-separated file.
`solve` reads them from a file, and runs both before and after the peer, in case the machine's
speed drifts. A verdict that is unknown, or a loss that a peer wins, makes the exit status 1.
"""

import argparse
import csv
import statistics
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks import peers
from benchmarks.command import Figures, print_table, run_solve, run_survey
from winnable.engine.record import numbered_deal, parse_source
from winnable.games.registry import GAMES, rules_of
from winnable.surveys.tally import duration

_BLOCK = 2000

Peer = Callable[[], peers.PeerRun]


def _decks(path: Path) -> list[str]:
    with path.open(newline="", encoding="utf-8") as file:
        return [row["deck"] for row in csv.DictReader(file, delimiter="\t")]


def _batch(game: str, numbers: range, options: argparse.Namespace) -> tuple[list[str], Peer | None]:
    if game.startswith("klondike") and options.lonelybot:
        decks = [peers.lonelybot_deck(options.lonelybot, seed) for seed in numbers]
        return decks, partial(peers.lonelybot, options.lonelybot, options.timeout, game, numbers)
    if game == "canfield" and options.solvitaire:
        sources = _decks(options.decks) if options.decks else [str(number) for number in numbers]
        starts = [parse_source(rules_of(game), source).start for source in sources]
        return sources, partial(peers.solvitaire, options.solvitaire, options.timeout, starts)
    peer = None
    if game in ("penguin", "freecell") and options.freecell_solver:
        deals = [numbered_deal(rules_of(game), number).start for number in numbers]
        program, library = options.freecell_solver
        if game == "penguin":
            peer = partial(peers.freecell_solver_on_penguin, program, library, deals)
        else:
            peer = partial(peers.freecell_solver, program, library, deals, numbers.start)
    return [str(number) for number in numbers], peer


def _times(who: str, seconds: Sequence[float]) -> Figures:
    return {
        f"{who}, total": duration(sum(seconds)),
        f"{who}, median": duration(statistics.median(seconds)),
        f"{who}, slowest": duration(max(seconds)),
    }


def _against(theirs: peers.PeerRun, seconds: Sequence[float], cpu: float) -> Figures:
    blocks = [
        sum(theirs.seconds[at : at + _BLOCK]) / sum(seconds[at : at + _BLOCK])
        for at in range(0, len(seconds), _BLOCK)
    ]
    return _times("Peer's search", theirs.seconds) | {
        "Peer's time-outs": str(theirs.verdicts.count("unknown")),
        "Peer's whole command": duration(theirs.cpu),
        "**Search, faster than the peer's**": f"**{sum(theirs.seconds) / sum(seconds):,.1f}×**",
        f"The same in each {_BLOCK:,} deals": f"{min(blocks):,.1f}× to {max(blocks):,.1f}×",
        "**Whole command, faster than the peer's**": f"**{theirs.cpu / cpu:,.1f}×**",
    }


def _lengths(theirs: Sequence[int], answers: Sequence[dict[str, Any]]) -> Figures:
    both = [(len(a["moves"]), n) for a, n in zip(answers, theirs, strict=True) if a["moves"] and n]
    return {
        "Moves in a win, mean": f"{statistics.mean(ours for ours, _ in both):.1f}",
        "Moves in the peer's": f"{statistics.mean(other for _, other in both):.1f}",
        "Wins shorter than the peer's": f"{statistics.mean(a < b for a, b in both):.1%}",
    }


def _measure(game: str, options: argparse.Namespace, faults: list[str]) -> Figures:
    numbers = range(options.start, options.start + options.count)
    sources, peer = _batch(game, numbers, options)
    before = run_solve(game, sources, 1)
    theirs = peer() if peer else None
    after = run_solve(game, sources, 1)
    survey = run_survey(game, numbers)

    cpu = (before.cpu + after.cpu) / 2
    pairs = zip(before.answers, after.answers, strict=True)
    seconds = [(first["seconds"] + second["seconds"]) / 2 for first, second in pairs]
    for index, answer in enumerate(after.answers):
        ours, other = answer["verdict"], theirs.verdicts[index] if theirs else "unknown"
        remark = f"{game} {sources[index]} is {ours}, and to the peer {other}"
        if ours == "unknown" or (ours, other) == ("unwinnable", "winnable"):
            faults.append(remark)
        elif other not in (ours, "unknown"):
            # Our win has been replayed, so it stands.
            print(remark, file=sys.stderr)
    return _times("Search", seconds) | {
        "`solve`, whole command": duration(cpu),
        "`solve`, a deal outside the search": duration((cpu - sum(seconds)) / len(sources)),
        "`solve` over its search": f"{cpu / sum(seconds):.2f}×",
        "`survey` over its search": f"{survey.cpu / survey.answers[0]['seconds']['search']:.2f}×",
        **(_against(theirs, seconds, cpu) if theirs else {}),
        **(_lengths(theirs.lengths, after.answers) if theirs and theirs.lengths else {}),
    }


def main() -> int:
    """Print the table, and return the exit status."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("games", nargs="*", default=[rules.name for rules in GAMES])
    add("--start", type=int, default=1, help="first deal number")
    add("--count", type=int, default=20_000, help="deals in each game")
    add("--lonelybot", metavar="PROGRAM", help="path of lonelybot's lonecli")
    add("--timeout", type=float, default=60, help="seconds a deal, for lonelybot and Solvitaire")
    add("--freecell-solver", nargs=2, metavar=("PROGRAM", "LIBRARY"), help="its two paths")
    add("--solvitaire", metavar="PROGRAM", help="its path")
    add("--decks", type=Path, metavar="FILE", help="the deals to give it")
    options = parser.parse_args()
    faults: list[str] = []
    print_table(options.games, [_measure(game, options, faults) for game in options.games])
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
