"""What a player can see. Whatever must not give a hidden card away asks here."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from winnable.engine.cards import Cards
    from winnable.engine.rules import Position


def face_up(position: Position, pile: int) -> Cards:
    """Return a pile's face-up cards, deepest first. The player has seen them all."""
    return position.piles[pile][position.face_down(pile) :]


def showing(position: Position, pile: int) -> Cards:
    """Return those of a pile's face-up cards that no other hides completely."""
    return face_up(position, pile)[-position.rules.piles[pile].fan :]
