"""Where every card lies."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import NAMES, check_deck, parse_card, parse_cards, write_cards
from winnable.engine.errors import NotationError
from winnable.engine.piles import COLUMN, STOCK
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from winnable.engine.cards import Cards
    from winnable.engine.piles import Role
    from winnable.engine.rules import Rules
    from winnable.locales.message import Message


class Position:
    """An immutable arrangement of the cards under one game's rules.

    `piles` follows `rules.piles` and lists each pile deepest card first. `hidden` counts the
    face-down cards of each column. `base` is the card whose rank starts the foundations, in a
    game that has one. Build positions with `rules.deal`, `arrange` or `play`, which check them.
    """

    __slots__ = ("base", "hidden", "piles", "rules")

    def __init__(
        self, rules: Rules, piles: tuple[Cards, ...], hidden: tuple[int, ...], base: int | None
    ) -> None:
        self.rules: Final = rules
        self.piles: Final = piles
        self.hidden: Final = hidden
        self.base: Final = base

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"<{self.rules.name} {self.line()}>"

    def _key(self) -> tuple[object, ...]:
        return (self.rules.name, self.piles, self.hidden, self.base)

    @property
    def won(self) -> bool:
        """Whether all 52 cards are home."""
        return all(len(self.piles[home]) == 13 for home in self.rules.homes)

    def legal_moves(self) -> list[str]:
        """List every move that the rules allow, useless ones included."""
        return self.rules.legal_moves(self)

    def play(self, move: str) -> Position:
        """Return the position after `move`, or raise `IllegalMoveError` saying why not."""
        return self.rules.play(self, move)

    def pile_of(self, card: int) -> int:
        """Return the index of the pile that holds `card`."""
        for index, pile in enumerate(self.piles):
            if card in pile:
                return index
        raise NotationError(message("notation.not-a-card", text=card))

    def cards_in(self, role: Role) -> Cards:
        """Return the cards of the piles that have `role`: none, if the game has no such pile."""
        return tuple(card for index in self.rules.with_role(role) for card in self.piles[index])

    def face_down(self, index: int) -> int:
        """Count the face-down cards of any pile."""
        role = self.rules.piles[index].role
        if role == STOCK:
            return len(self.piles[index])
        return self.hidden[index] if role == COLUMN else 0

    def line(self) -> str:
        """Write the position line: the piles joined by `/`, with `_` after face-down cards."""
        fields = [write_cards(pile) for pile in self.piles]
        for column, down in enumerate(self.hidden):
            if down:
                fields[column] = fields[column][: 2 * down] + "_" + fields[column][2 * down :]
        return ("" if self.base is None else NAMES[self.base] + "@") + "/".join(fields)


class ImpossiblePositionError(NotationError):
    """An arrangement of the cards that play cannot produce, for the reason in `fault`."""

    def __init__(self, fault: Message) -> None:
        super().__init__(message("position.impossible", cause=fault))
        self.fault = fault


def arrange(
    rules: Rules,
    piles: Sequence[Sequence[int]],
    hidden: Sequence[int] | None = None,
    base: int | None = None,
) -> Position:
    """Make a position from its piles, or raise `NotationError` if play cannot produce it."""
    if len(piles) != len(rules.piles):
        raise NotationError(
            message(
                "position.pile-count", title=rules.title, count=len(rules.piles), found=len(piles)
            )
        )
    check_deck([card for pile in piles for card in pile])
    down = (0,) * len(rules.columns) if hidden is None else tuple(hidden)
    position = Position(rules, tuple(tuple(pile) for pile in piles), down, base)
    fault = rules.impossibility(position)
    if fault:
        raise ImpossiblePositionError(fault)
    return position


def parse_position(rules: Rules, line: str) -> Position:
    """Read what `Position.line` writes."""
    marked = line.split("@", 1)
    base = parse_card(marked[0]) if len(marked) == 2 else None
    piles = []
    hidden = [0] * len(rules.columns)
    for index, field in enumerate(marked[-1].split("/")):
        parts = field.split("_", 1)
        if len(parts) == 2:
            if index >= len(hidden):
                raise NotationError(message("position.stray-mark"))
            hidden[index] = len(parse_cards(parts[0]))
        piles.append(parse_cards("".join(parts)))
    return arrange(rules, piles, hidden, base)
