"""`winnable catalog`."""

from pathlib import Path
from typing import Annotated

import typer

from winnable.catalogs.catalog import Catalog, CatalogError, Entry, levels_named, shipped
from winnable.cli.options import Game, Json
from winnable.cli.output import print_json
from winnable.engine.errors import NotationError
from winnable.games.levels import LEVELS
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
    """List the certified deals of a game. `--json` adds the winning moves, and the fair ones."""
    game = rules_of(game).name
    levels = levels_named(level)
    deals = shipped() if file is None else Catalog(file)
    deals.require(game)
    for number, entry in enumerate(deals.stream(game)):
        if not number and not as_json:
            print(f"{'deal':>6}  {'level':6}  moves  simulated wins  fair")
        if entry.level in levels:
            try:
                _print_entry(entry, as_json=as_json)
            except NotationError as error:
                raise CatalogError(f"{deals.path}: {game} deal {entry.deal}: {error}") from None


def _print_entry(entry: Entry, *, as_json: bool) -> None:
    deal, level, wins, moves = entry.deal, entry.level, entry.wins, entry.moves
    if as_json:
        print_json({"deal": deal, "level": level, "wins": wins, "moves": moves, "fair": entry.fair})
    else:
        print(f"{deal:6}  {level:6}  {len(moves):5}  {wins:13}%  {'yes' if entry.fair else 'no'}")
