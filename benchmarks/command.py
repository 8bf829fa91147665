"""Measuring `winnable solve` and `survey` as whole commands."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

# A child's peak memory starts at its parent's, so a small process in between does the measuring.
_METER = """
import resource, subprocess, sys, time
started = time.monotonic()
subprocess.run(sys.argv[1:], check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print([time.monotonic() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss])
"""
_MAXRSS_A_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10

Figures = dict[str, str]


class Cost(NamedTuple):
    """Seconds on the clock and of CPU; the largest process's MB; and what the command printed."""

    clock: float
    cpu: float
    peak: float
    answers: list[dict[str, Any]]


def run_solve(game: str, deals: Sequence[str], jobs: int) -> Cost:
    """Solve a file of these deal numbers or deck lines."""
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "deals.txt")
        source.write_text("\n".join(deals) + "\n")
        return _run("solve", game, source, "--jobs", jobs)


def run_survey(game: str, deals: range) -> Cost:
    """Survey these deal numbers, on every core."""
    return _run("survey", game, "--start", deals.start, "--deals", len(deals))


def _run(*arguments: object) -> Cost:
    command = [Path(sys.executable).with_name("winnable"), *map(str, arguments), "--json"]
    with tempfile.TemporaryFile("w+") as output:
        subprocess.run(
            [sys.executable, "-c", _METER, *map(str, command)], stdout=output, check=True
        )
        output.seek(0)
        *answers, (clock, cpu, peak) = map(json.loads, output)
    return Cost(clock, cpu, peak / _MAXRSS_A_MEGABYTE, answers)


def print_table(games: Sequence[str], columns: Sequence[Figures]) -> None:
    """Print a column of figures for each game, as Markdown."""
    print("| | " + " | ".join(games) + " |\n|---|" + "--:|" * len(columns))
    for name in max(columns, key=len):
        print(f"| {name} | " + " | ".join(column.get(name, "") for column in columns) + " |")
