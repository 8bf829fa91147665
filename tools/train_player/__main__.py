"""Train a game's fair player from nothing, and replace its weights file.

It learns on shuffles of its own, and fits its odds on the deals from 1,000,000,000. One machine
gets the same file from the same seed; another may round differently.
"""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from tools import forecasts
from tools.train_player.gain import fit_gain, with_gain
from tools.train_player.harness import Harness
from tools.train_player.learning import train
from winnable.cli.progress import progress
from winnable.engine.view import hides_cards
from winnable.games.registry import GAMES, rules_of
from winnable.jobs.parallel import ordered_map
from winnable.solver.networks import network_of, network_path

FIRST_FITTED_DEAL = 10**9
FITTING_SHARE = 0.2


def main() -> None:
    """Train, fit the gain, and write the file."""
    parser = argparse.ArgumentParser("python -m tools.train_player", description=__doc__)
    add = parser.add_argument
    add("game", choices=[rules.name for rules in GAMES if hides_cards(rules)])
    add("--seed", type=int, default=1)
    add("--games", type=int, default=1_000_000, help="to learn from, or 0 to keep the network")
    add("--fit", type=int, default=3000, help="games to fit the odds on, or 0")
    add("--effort", type=float, default=1, help="of those games")
    options = parser.parse_args()
    if min(options.seed, options.games, options.fit) < 0:
        parser.error("--seed, --games and --fit must be 0 or more")
    rules = rules_of(options.game)
    path, network = network_path(rules), with_gain(network_of(rules), 0)
    if options.games:
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
            progress("Learning", options.games) as advance,
        ):
            network = train(Harness(Path(scratch)), rules, options.games, options.seed, advance)
    path.write_bytes(network)
    network_of.cache_clear()
    if options.fit:
        play = partial(forecasts.play, rules.name, options.effort, FITTING_SHARE)
        deals = range(FIRST_FITTED_DEAL, FIRST_FITTED_DEAL + options.fit)
        gain = fit_gain([forecast for _, made in ordered_map(play, deals) for forecast in made])
        path.write_bytes(with_gain(network, gain))
        print(f"The gain is {gain}.")
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
