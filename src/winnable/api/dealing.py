"""The ways to get a position or a view."""

import operator
import random
from collections.abc import Callable, Iterator
from os import PathLike
from typing import TypeVar

from winnable.api.position import Position
from winnable.api.view import View
from winnable.catalogs.catalog import Catalog, Entry, levels_named, shipped
from winnable.engine.errors import NotationError, WinnableError
from winnable.engine.record import Record, numbered_deal
from winnable.formats.reading import only_one, read_each, read_entry
from winnable.formats.sources import file_batch, text_batch
from winnable.formats.views import ViewRecord, view_after
from winnable.games.levels import Level
from winnable.games.registry import rules_of

_Made = TypeVar("_Made")


def deal(game: str, number: int | None = None, *, level: Level | None = None) -> Position:
    """Lay out deal `number`, which may be unwinnable, or a random certified deal of `level`."""
    if number is None:
        number = random.choice(list(catalog(game, level=level)))
    elif level is not None:
        raise WinnableError("give a deal number or a level, not both")
    return Position(numbered_deal(rules_of(game), operator.index(number)))


def read(game: str, source: str | PathLike[str]) -> Position:
    """Read one record or layout, in any format. A `str` is the text itself, and a `Path` a file.

    Raises `NotationError` or `IllegalMoveError`, naming the cause and the line. A view is refused.
    """
    return only_one(read_all(game, source))


def read_all(game: str, source: str | PathLike[str]) -> Iterator[Position]:
    """Yield each position of a text, a file or a range (`"1..1000"`), raising at a bad one."""
    return _read_each(game, source, _position)


def read_view(game: str, source: str | PathLike[str]) -> View:
    """Read one view, or what has been seen in anything that `read` takes."""
    return only_one(read_views(game, source))


def read_views(game: str, source: str | PathLike[str]) -> Iterator[View]:
    """Yield the view of each entry of a text, a file or a range, raising at a bad one."""
    return _read_each(game, source, lambda reading: View(view_after(reading)))


def catalog(
    game: str, file: str | PathLike[str] | None = None, *, level: Level | None = None
) -> dict[int, Entry]:
    """Return a game's certified deals by number, in order: those shipped, or those of `file`."""
    levels = levels_named(level)
    deals = shipped() if file is None else Catalog(file)
    deals.require(game)
    return {entry.deal: entry for entry in deals.entries(game) if entry.level in levels}


def _read_each(
    game: str, source: str | PathLike[str], make: Callable[[Record | ViewRecord], _Made]
) -> Iterator[_Made]:
    rules = rules_of(game)
    batch = text_batch(rules, source) if isinstance(source, str) else file_batch(rules, source)
    return read_each(batch.entries, batch.origin, lambda entry: make(read_entry(rules, entry)))


def _position(reading: Record | ViewRecord) -> Position:
    if isinstance(reading, ViewRecord):
        raise NotationError(
            "this is a view, with unseen cards (??): name every card, "
            "or give it to read_view or 'winnable advise'"
        )
    return Position(reading)
