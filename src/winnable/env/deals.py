"""Chooses the game that an episode starts from."""

from contextlib import suppress
from numbers import Integral
from typing import Any

from numpy.random import Generator

from winnable.engine.errors import NotationError, WinnableError, quoted
from winnable.engine.record import Record, dealt_deck, numbered_deal, parse_record
from winnable.engine.rules import Rules


def choose_deal(
    rules: Rules, seed: int | None, options: dict[str, Any], random: Generator
) -> Record:
    """Return the deal of `options`, else the one that `seed` numbers, else a shuffle."""
    for name in options:
        # A misspelt name would otherwise deal at random, unnoticed.
        if name != "deal":
            raise WinnableError(f"unknown option {quoted(str(name))}: the only one is 'deal'")
    if (deal := options.get("deal")) is not None:
        if not isinstance(deal, str | Integral):
            kind = type(deal).__name__
            raise WinnableError(f"the deal must be a deal number or a record's text, not a {kind}")
        return parse_record(rules, str(deal))
    if seed is not None:
        with suppress(NotationError):
            return numbered_deal(rules, seed)
    return dealt_deck(rules, random.permutation(52).tolist())
