"""The ways to get a position."""

import operator
import random
from collections.abc import Iterator
from os import PathLike

from winnable.api.position import Position
from winnable.catalogs.catalog import Catalog, Entry, levels_named, shipped
from winnable.engine.errors import WinnableError
from winnable.engine.record import Record, numbered_deal
from winnable.engine.rules import Rules
from winnable.formats.numbered import read_any
from winnable.formats.reading import checked_records, only_record
from winnable.formats.sources import Batch, file_batch, text_batch
from winnable.games.levels import Level
from winnable.games.registry import rules_of


def deal(game: str, number: int | None = None, *, level: Level | None = None) -> Position:
    """Lay out deal `number`, which may be unwinnable, or a random certified deal of `level`."""
    if number is None:
        number = random.choice(list(catalog(game, level=level)))
    elif level is not None:
        raise WinnableError("give a deal number or a level, not both")
    return Position(numbered_deal(rules_of(game), operator.index(number)))


def read(game: str, source: str | PathLike[str]) -> Position:
    """Read one record or layout, in any format. A `str` is the text itself, and a `Path` a file.

    Raises `NotationError` or `IllegalMoveError`, naming the cause and the line.
    """
    rules = rules_of(game)
    return Position(only_record(_records(rules, _open(rules, source))))


def read_all(game: str, source: str | PathLike[str]) -> Iterator[Position]:
    """Yield each position of a text, a file or a range (`"1..1000"`), raising at a bad one."""
    rules = rules_of(game)
    return map(Position, _records(rules, _open(rules, source)))


def catalog(
    game: str, file: str | PathLike[str] | None = None, *, level: Level | None = None
) -> dict[int, Entry]:
    """Return a game's certified deals by number, in order: those shipped, or those of `file`."""
    levels = levels_named(level)
    deals = shipped() if file is None else Catalog(file)
    deals.require(game)
    return {entry.deal: entry for entry in deals.entries(game) if entry.level in levels}


def _open(rules: Rules, source: str | PathLike[str]) -> Batch:
    return text_batch(rules, source) if isinstance(source, str) else file_batch(rules, source)


def _records(rules: Rules, batch: Batch) -> Iterator[Record]:
    return checked_records(rules, batch.entries, batch.origin, read_any)
