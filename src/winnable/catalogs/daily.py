"""The daily deals. They are stored apart from the catalog, so that no catalog can change them."""

import json

from winnable.catalogs.catalog import DATA
from winnable.games.registry import rules_of


def schedule(game: str) -> list[int]:
    """Return a game's daily deals: a date's is at its days since 1970-01-01, modulo the length."""
    stored = json.loads((DATA / "daily.json").read_text(encoding="ascii"))
    return list(stored["games"].get(rules_of(game).name, ()))
