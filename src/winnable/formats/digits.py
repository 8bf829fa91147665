"""The 156-digit deck of Klondike-Solver and MinimalKlondike."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import rank_of, suit_of
from winnable.engine.errors import NotationError
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence

LENGTH = 156
# Any more digits are meant as a deck, not as a deal number.
LONGEST_NUMBER = 30


def write_digits(deck: Sequence[int]) -> str:
    """Write a deck: for each card its rank from 01 to 13, then its suit from 1 to 4."""
    return "".join([f"{rank_of(card) + 1:02d}{suit_of(card) + 1}" for card in deck])


def read_digits(digits: str) -> list[int]:
    """Read cards from ASCII digits. The caller checks that they are a whole deck."""
    if len(digits) % 3 or len(digits) > 2 * LENGTH:
        raise NotationError(message("format.digits.length", count=len(digits), wanted=LENGTH))
    deck: list[int] = []
    for at in range(0, len(digits), 3):
        rank, suit = int(digits[at : at + 2], 10), int(digits[at + 2])
        if not (1 <= rank <= 13 and 1 <= suit <= 4):
            raise NotationError(
                message(
                    "format.digits.not-a-card", digits=digits[at : at + 3], number=len(deck) + 1
                )
            )
        deck.append(13 * (suit - 1) + rank - 1)
    return deck
