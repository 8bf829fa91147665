"""Makes a position from piles or from its line, and refuses one that play cannot produce."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import check_deck, parse_card, parse_cards
from winnable.engine.errors import NotationError
from winnable.engine.rules import Position
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence

    from winnable.engine.rules import Rules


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
        raise NotationError(message("position.impossible", cause=fault))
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
