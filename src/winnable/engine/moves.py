"""Move notation. A move is its own text: `draw`, `7H-3`, `AS-h` or `9C-a`."""

from __future__ import annotations

from winnable.engine.cards import BY_NAME, NAMES, parse_card
from winnable.engine.errors import NotationError, quoted
from winnable.locales.message import message

DRAW = "draw"
TARGETS = "123456789abcdefgh"


def move_to(card: int, target: str) -> str:
    """Write the move that `card` leads to a pile's `target`."""
    return NAMES[card] + "-" + target


def moved_card(move: str) -> int:
    """Return the card that leads a move other than `draw`."""
    return BY_NAME[move[:2]]


def parse_move(text: str) -> str:
    """Read one move as people type it, and return its standard spelling."""
    if text.lower() == DRAW:
        return DRAW
    parts = text.split("-")
    if len(parts) == 2 and len(parts[1]) == 1 and parts[1].lower() in TARGETS:
        card = BY_NAME.get(parts[0])
        try:
            return move_to(parse_card(parts[0]) if card is None else card, parts[1].lower())
        except NotationError:
            pass
    raise NotationError(message("notation.not-a-move", text=quoted(text)))
