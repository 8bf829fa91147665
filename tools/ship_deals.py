"""Put the games of a catalog that `winnable certify` made into the shipped catalog.

Every other game keeps its rows. A game that has no daily deals is given them, and a game that
has them keeps them.
"""

import argparse
import json
import random
from pathlib import Path

from winnable.catalogs.catalog import DATA, Catalog, Entry, write_catalog
from winnable.engine.errors import WinnableError
from winnable.games.registry import GAMES
from winnable.jobs.files import replacing

DAYS = 3653  # ten years


def daily_deals(catalog: Catalog, game: str, days: int) -> list[int]:
    """Return the game's first easy and medium deals, one for each day, shuffled."""
    deals = [entry.deal for entry in catalog.entries(game) if entry.level in ("easy", "medium")]
    if len(deals) < days:
        raise WinnableError(f"{game} has {len(deals):,} easy and medium deals for {days:,} days")
    return random.Random(game).sample(deals[:days], days)


def ship(made: Catalog, folder: Path = DATA, days: int = DAYS) -> None:
    """Add the games of `made` to the catalog and the daily deals in `folder`, or replace them."""
    old, daily_file = Catalog(folder / "catalog.zip"), folder / "daily.json"
    if made.settings != old.settings:
        raise WinnableError(f"{made.path} was made with {made.settings}, not {old.settings}")
    daily = json.loads(daily_file.read_text(encoding="ascii"))
    for game in made.games:
        deals = daily["games"].get(game) or daily_deals(made, game, days)
        if not all(made.find(game, deal) for deal in deals):
            raise WinnableError(f"{made.path} lacks some of the daily deals of {game}")
        daily["games"][game] = deals

    # In the order of `certify all`, which then makes the same bytes.
    parts = {part.games[0]: part for part in (*old.coverage, *made.coverage)}
    coverage = [parts[rules.name] for rules in GAMES if rules.name in parts]
    rows = {
        game: map(Entry.row, (made if game in made.games else old).entries(game))
        for part in coverage
        for game in part.games
    }
    with replacing(old.path) as file:
        write_catalog(file, coverage, rows, old.settings)
    with replacing(daily_file) as file:
        file.write(json.dumps(daily, separators=(",", ":")).encode() + b"\n")


def main() -> None:
    """Change the files in `catalogs/data/`."""
    parser = argparse.ArgumentParser("python -m tools.ship_deals", description=__doc__)
    parser.add_argument("file", help="a catalog, certified with the default options")
    try:
        ship(Catalog(parser.parse_args().file))
    except (WinnableError, OSError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
