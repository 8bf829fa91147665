"""Checking a catalog with the engine alone. The solver plays no part."""

from collections.abc import Iterator
from itertools import zip_longest

from winnable.catalogs.catalog import Catalog, Coverage, Entry
from winnable.engine.errors import WinnableError
from winnable.engine.record import numbered_deal
from winnable.engine.table import replay
from winnable.games.registry import rules_of


def fault_in(game: str, entry: Entry) -> str:
    """Replay an entry's lines from its deal number. Say why one does not win, or return nothing."""
    name = f"{game} deal {entry.deal}"
    try:
        start = numbered_deal(rules_of(game), entry.deal).start
        if not replay(start, entry.moves).won:
            return f"{name}: the proof ends before the game is won"
        name += ", fair line"
        fair = entry.fair
        return (
            f"{name}: it ends before the game is won"
            if fair and not replay(start, fair).won
            else ""
        )
    except WinnableError as error:
        return f"{name}: {error}"


def gaps_in(catalog: Catalog, part: Coverage) -> Iterator[str]:
    """Say where the entries are not the deals that the catalog claims to cover."""
    name = " and ".join(part.games)
    found = 0
    for entries in zip_longest(*map(catalog.stream, part.games)):
        deals = {entry.deal for entry in entries if entry}
        if None in entries or len(deals) > 1:
            yield f"deal {min(deals)} is not proved in each of {name}"
            return
        found += 1
    if found != part.certified:
        yield f"{name}: found {found} deals, but the catalog claims {part.certified}"
    if part.certified + part.unwinnable + len(part.undecided) != part.last_deal:
        yield f"{name}: certified, unwinnable and undecided do not add up to {part.last_deal}"
