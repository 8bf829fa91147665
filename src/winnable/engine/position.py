"""Reads a position's line, and refuses a position that play cannot produce."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import check_deck, parse_card, parse_cards
from winnable.engine.errors import NotationError
from winnable.engine.piles import HOME
from winnable.engine.rules import Position
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Callable

    from winnable.engine.rules import Rules


def check_possible(position: Position) -> Position:
    """Return a position, or raise `NotationError` if play cannot produce it."""
    check_deck([card for pile in position.piles for card in pile])
    fault = position.rules.impossibility(position)
    if fault:
        raise NotationError(message("position.impossible", cause=fault))
    return position


def parse_position(rules: Rules, line: str) -> Position:
    """Read what `Position.line` writes."""
    return check_possible(parse_piles(rules, line, parse_cards))


def parse_piles(rules: Rules, line: str, parse: Callable[[str], list[int]]) -> Position:
    """Read a position line's piles with `parse`, and check only that all the piles are there."""
    marked = line.split("@", 1)
    base = parse_card(marked[0]) if len(marked) == 2 else None
    piles = []
    hidden = [0] * len(rules.columns)
    for index, field in enumerate(marked[-1].split("/")):
        parts = field.split("_", 1)
        if len(parts) == 2:
            if index >= len(hidden):
                raise NotationError(message("position.stray-mark"))
            hidden[index] = len(parse(parts[0]))
        piles.append(tuple(parse("".join(parts))))
    if len(piles) != len(rules.piles):
        raise NotationError(
            message(
                "position.pile-count", title=rules.title, count=len(rules.piles), found=len(piles)
            )
        )
    if base is None and deals_base_home(rules):
        # Any foundation tells the rank, and the suit does not affect play.
        for home in [piles[home] for home in rules.homes if piles[home]]:
            base = home[-1] // 13 * 13 + (home[-1] - len(home) + 1) % 13
    return Position(rules, tuple(piles), tuple(hidden), base)


def deals_base_home(rules: Rules) -> bool:
    """Tell whether the deal sets a base card, and puts it on its foundation."""
    if not rules.base_name:
        return False
    dealt = rules.deal(range(52))
    return dealt.base in dealt.cards_in(HOME)
