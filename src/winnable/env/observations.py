"""What a player has seen, as an array."""

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from winnable.engine.rules import Position, Rules

# A card that has been seen is its number plus one.
EMPTY = 0
UNSEEN = 53

# Before translation, a byte that is no card.
_GAP = b"\xff"
_CODES = bytes(range(1, 53)).ljust(256, bytes([EMPTY]))


def observation_space(rules: Rules) -> Box[np.int8]:
    """Return the space: a row for each pile, as long as any pile can grow."""
    # A waste grows no longer than the stock is dealt, and a foundation holds a suit.
    dealt = rules.deal(range(52)).piles
    longest = max(13, *map(len, dealt), *(pile.fan for pile in rules.piles))
    return Box(EMPTY, UNSEEN, (len(rules.piles), longest), np.int8)


def card_codes(unseen: frozenset[int]) -> bytes:
    """Return the table with which `observe` hides these cards."""
    codes = bytearray(_CODES)
    for card in unseen:
        codes[card] = UNSEEN
    return bytes(codes)


def observe(position: Position, codes: bytes, shape: tuple[int, ...]) -> NDArray[np.int8]:
    """List each pile deepest card first. Bytes do this several times as fast as NumPy would."""
    rows = bytearray().join([bytes(pile).ljust(shape[1], _GAP) for pile in position.piles])
    return np.ndarray(shape, np.int8, rows.translate(codes))
