"""Reads the moves that the kernel writes: four characters each, parted by spaces.

A move is always the same string object, which the engine looks up faster than a new one.
"""

from winnable.engine.cards import RANKS, SUITS
from winnable.engine.moves import DRAW, TARGETS, move_to


def _offsets(signs: str, step: int) -> bytes:
    return bytes(step * max(0, signs.find(chr(code))) for code in range(128))


_RANK, _SUIT, _TARGET = _offsets(RANKS, 1), _offsets(SUITS, len(RANKS)), _offsets(TARGETS, 1)
_MOVES = [move_to(card, target) for target in TARGETS for card in range(52)]
_DASH = ord("-")


def read_line(text: bytes) -> tuple[str, ...]:
    """Return the moves of a line."""
    moves = [DRAW] * ((len(text) + 1) // 5)
    for index in range(len(moves)):
        at = 5 * index
        if text[at + 2] == _DASH:
            card = _RANK[text[at]] + _SUIT[text[at + 1]]
            moves[index] = _MOVES[52 * _TARGET[text[at + 3]] + card]
    return tuple(moves)
