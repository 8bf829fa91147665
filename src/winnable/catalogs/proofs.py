"""How a catalog spells a winning line: one character for most moves, two for the rest.

A card is a letter, `A` to `Z` then `a` to `z` in the order of its number. Alone, it goes home;
before a digit, to that column; before one of `!#$%&*+`, to that cell. A full stop is a draw.
"""

import re
from collections.abc import Iterable
from string import ascii_lowercase, ascii_uppercase

from winnable.engine.errors import NotationError, quoted
from winnable.engine.moves import DRAW, move_to

_MARKS = {"h": ""} | dict(zip("123456789abcdefg", "123456789!#$%&*+", strict=True))
_CODES = {DRAW: "."} | {
    move_to(card, target): letter + mark
    for card, letter in enumerate(ascii_uppercase + ascii_lowercase)
    for target, mark in _MARKS.items()
}
_MOVES = {code: move for move, code in _CODES.items()}
_CODE = re.compile(r"[A-Za-z][^A-Za-z.]?|.", re.DOTALL)


def pack(moves: Iterable[str]) -> str:
    """Spell moves, which must be in standard notation, as a proof."""
    return "".join([_CODES[move] for move in moves])


def unpack(proof: str) -> tuple[str, ...]:
    """Return the moves that a proof spells, or raise `NotationError`."""
    try:
        return tuple([_MOVES[code] for code in _CODE.findall(proof)])
    except KeyError as error:
        raise NotationError(f"{quoted(error.args[0])} in a proof is not a move") from None
