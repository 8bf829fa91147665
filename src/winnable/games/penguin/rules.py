"""Penguin: every card face up, seven flippers, and foundations that start at the beak's rank."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import NAMES, rank_of, suit_of
from winnable.engine.piles import CELL, COLUMN, HOME, Pile, columns, homes
from winnable.engine.rules import Position, Rules, laid_out
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence

    from winnable.engine.cards import Cards
    from winnable.locales.message import Message

_ROWS = 7
_PLACES = [list(range(column, 49, 7)) for column in range(7)]
_CHILDREN = tuple((13 * suit_of(card) + (card - 1) % 13,) for card in range(52))


class Penguin(Rules):
    """Columns build down by suit, wrapping from Ace to King."""

    routes = {COLUMN: (COLUMN, HOME, CELL), CELL: (COLUMN, HOME)}
    base_name = message("penguin.beak")
    base_badge = "beak"

    def __init__(self) -> None:
        flippers = [
            Pile(letter, CELL, message("penguin.flipper", name=letter)) for letter in "abcdefg"
        ]
        # The longest column is six dealt cards under a whole suit.
        super().__init__(
            "penguin", message("penguin.title"), columns(7, longest=19) + homes() + flippers
        )

    def deal(self, deck: Sequence[int]) -> Position:
        beak = deck[0]
        cards = list(deck)
        dealt: list[Cards] = [()] * 11
        for suit in range(4):
            card = 13 * suit + beak % 13
            if card != beak:
                cards.remove(card)
                dealt[suit] = (card,)
        return Position(self, laid_out(cards, _PLACES) + tuple(dealt), (0,) * 7, beak)

    def children(self, card: int) -> Cards:
        return _CHILDREN[card]

    def openers(self, position: Position) -> Cards:
        rank = (self.base_rank(position) - 1) % 13
        return (rank, 13 + rank, 26 + rank, 39 + rank)

    def is_safe_home(self, position: Position, card: int) -> bool:
        # A card's only child is home before it, except the beak's, which goes home last.
        return card != position.base

    def impossibility(self, position: Position) -> Message | None:
        beak = position.base
        if beak is None:
            return message("penguin.no-beak")
        if any(position.hidden):
            return message("position.none-face-down", title=self.title)
        for suit, home in enumerate(self.homes):
            if suit != suit_of(beak) and not position.piles[home]:
                return message("penguin.base-not-home", card=NAMES[13 * suit + rank_of(beak)])
        for column in self.columns:
            fault = self._broken_run(position, column, _ROWS - 1)
            if fault:
                return fault
        return self._stray_beak(position, beak) or super().impossibility(position)

    def _stray_beak(self, position: Position, beak: int) -> Message | None:
        column = position.pile_of(beak)
        if column not in self.columns:
            return None
        depth = position.piles[column].index(beak)
        if depth == 0 and column == 0:
            return None
        if depth and beak in self.children(position.piles[column][depth - 1]):
            return self._broken_run(position, column, depth)
        return message("penguin.stray-beak", card=NAMES[beak])
