"""Run the kernel under gcc's address and undefined-behaviour sanitizers."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.build_kernel import GAME_FOLDERS, KERNEL, WARNINGS, kernel_sources
from tools.soundness import careless_positions
from winnable.engine.piles import STOCK
from winnable.engine.record import numbered_deal
from winnable.engine.view import View, unseen_at_start
from winnable.games.registry import GAMES
from winnable.solver.networks import network_path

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
                # Every other deal's player has been through the stock.
                seen = position.cards_in(STOCK) if deal % 2 else ()
                view = View(position, unseen_at_start(position).difference(seen))
                weights = network_path(rules).relative_to(GAME_FOLDERS)
                yield f"{rules.name} {position.line()} {view.line()} {weights}\n"


def main() -> int:
    """Build the kernel with its driver, run that, and return the exit status."""
    if undriven := _undriven():
        sys.exit(f"{DRIVER.name} never calls {', '.join(sorted(undriven))}")
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(scratch, "sanitize")
        sources = [DRIVER, *kernel_sources()]
        built = subprocess.run(["gcc", *WARNINGS, *FLAGS, "-I", KERNEL, *sources, "-o", program])
        if built.returncode:
            return built.returncode
        cases = "".join(_cases())
        return subprocess.run([program], input=cases, text=True, cwd=GAME_FOLDERS).returncode


if __name__ == "__main__":
    sys.exit(main())
