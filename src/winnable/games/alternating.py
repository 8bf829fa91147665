"""What games share whose columns build down in alternating colours."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import is_red, rank_of, suit_of

if TYPE_CHECKING:
    from winnable.engine.cards import Cards
    from winnable.engine.rules import Position


def _other_colour(card: int) -> tuple[int, int]:
    return (0, 3) if is_red(card) else (1, 2)


def children(card: int) -> Cards:
    """Return the two cards of the other colour that are one rank down. Below an Ace are Kings."""
    return tuple([13 * suit + (card - 1) % 13 for suit in _other_colour(card)])


CHILDREN = tuple(children(card) if rank_of(card) else () for card in range(52))


def is_not_needed(position: Position, card: int) -> bool:
    """Tell whether all that could be built on `card`, and on that in turn, can go home instead."""
    heights = [len(position.piles[home]) for home in position.rules.homes]
    rank = (card - position.rules.base_rank(position)) % 13
    return heights[3 - suit_of(card)] >= rank - 2 and all(
        heights[suit] >= rank - 1 for suit in _other_colour(card)
    )
