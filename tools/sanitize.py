"""Run the kernel under gcc's address and undefined-behaviour sanitizers."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.build_kernel import KERNEL, WARNINGS, kernel_sources
from tools.soundness import careless_positions
from winnable.engine.record import numbered_deal
from winnable.games.registry import GAMES

DRIVER = Path(__file__).with_suffix(".c")
FLAGS = [
    "-O1",
    "-g",
    "-D_DEFAULT_SOURCE",
    "-fsanitize=address,undefined,bounds-strict",
    "-fno-sanitize-recover=all",
]
DEALS = range(1, 11)


def _undriven() -> set[str]:
    headers = "".join(header.read_text() for header in KERNEL.rglob("*.h"))
    exported = set(re.findall(r"^EXPORT .*?(wn_\w+)\(", headers, re.MULTILINE))
    return exported - set(re.findall(r"wn_\w+", DRIVER.read_text()))


def _cases() -> Iterator[str]:
    for rules in GAMES:
        for deal in DEALS:
            start = numbered_deal(rules, deal).start
            for position in [start, *list(careless_positions(rules.name, deal))[1::2]]:
                yield f"{rules.name} {position.line()}\n"


def main() -> int:
    """Build the kernel with its driver, run that, and return the exit status."""
    if undriven := _undriven():
        sys.exit(f"{DRIVER.name} never calls {', '.join(sorted(undriven))}")
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(scratch, "sanitize")
        sources = [DRIVER, *kernel_sources()]
        built = subprocess.run(["gcc", *WARNINGS, *FLAGS, "-I", KERNEL, *sources, "-o", program])
        cases = "".join(_cases())
        return built.returncode or subprocess.run([program], input=cases, text=True).returncode


if __name__ == "__main__":
    sys.exit(main())
