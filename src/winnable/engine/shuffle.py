"""Deal numbers. Links and catalogs depend on this shuffle, so it never changes."""

from __future__ import annotations

from winnable.engine.errors import NotationError
from winnable.locales.message import message

LAST_DEAL = 2**53 - 1
# Named so that shuffle.pxd can make them machine words.
_MASK = 0xFFFFFFFFFFFFFFFF
_STEP = 0x9E3779B97F4A7C15
_MIX_1 = 0xBF58476D1CE4E5B9
_MIX_2 = 0x94D049BB133111EB


def no_such_deal(deal: str) -> NotationError:
    """Return the error for a number outside the range."""
    return NotationError(message("notation.no-such-deal", deal=deal, last=str(LAST_DEAL)))


def shuffle(deal: int) -> list[int]:
    """Return the deck of a deal number: a Fisher-Yates shuffle driven by SplitMix64."""
    if not 1 <= deal <= LAST_DEAL:
        raise no_such_deal(str(deal))
    deck = list(range(52))
    state = deal
    for i in range(51, 0, -1):
        state = (state + _STEP) & _MASK
        mixed = ((state ^ (state >> 30)) * _MIX_1) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * _MIX_2) & _MASK
        j = (mixed ^ (mixed >> 31)) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return deck
