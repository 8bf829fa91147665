"""`winnable catalog`."""

from pathlib import Path
from typing import Annotated

import typer

from winnable.catalogs.catalog import LEVELS, Catalog, CatalogError, Entry, shipped
from winnable.cli.options import Game, Json
from winnable.cli.output import print_json
from winnable.engine.errors import NotationError, WinnableError, quoted
from winnable.games.registry import rules_of


def catalog(
    game: Game,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A catalog; by default the shipped one.")
    ] = None,
    level: Annotated[
        str | None, typer.Option("--level", metavar="LEVEL", help=", ".join(LEVELS) + ".")
    ] = None,
    as_json: Json = False,
) -> None:
    """List the certified deals of a game. `--json` adds the winning moves."""
    game = rules_of(game).name
    if level is not None and level.lower() not in LEVELS:
        raise WinnableError(f"unknown level {quoted(level)} (choose from {', '.join(LEVELS)})")
    deals = shipped() if file is None else Catalog(file)
    if game not in deals.games:
        raise WinnableError(f"{deals.path} has no {game} deals, only {', '.join(deals.games)}")
    for number, entry in enumerate(deals.stream(game)):
        if not number and not as_json:
            print(f"{'deal':>6}  {'level':6}  moves  simulated wins")
        if level is None or entry.level == level.lower():
            try:
                _print_entry(entry, as_json=as_json)
            except NotationError as error:
                raise CatalogError(f"{deals.path}: {game} deal {entry.deal}: {error}") from None


def _print_entry(entry: Entry, *, as_json: bool) -> None:
    deal, level, wins, moves = entry.deal, entry.level, entry.wins, entry.moves
    if as_json:
        print_json({"deal": deal, "level": level, "wins": wins, "moves": moves})
    else:
        print(f"{deal:6}  {level:6}  {len(moves):5}  {wins:13}%")
