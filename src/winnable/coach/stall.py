"""Notices a player who is getting nowhere."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.piles import RESERVE, STOCK, WASTE

if TYPE_CHECKING:
    from winnable.engine.rules import Position


def is_stalled(positions: list[Position]) -> bool:
    """Tell whether no move is left, or a whole pass of the stock has brought no useful move."""
    present = positions[-1]
    rules = present.rules
    if not rules.can_draw(present):
        return not present.legal_moves()
    stock, waste = rules.with_role(STOCK)[0], rules.with_role(WASTE)[0]
    progress = _progress(present, stock, waste)
    pass_ended = False
    for position in reversed(positions):
        if _progress(position, stock, waste) != progress:
            return False
        if pass_ended and not position.piles[waste]:
            return True
        pass_ended = pass_ended or not position.piles[stock]
    return False


def _progress(position: Position, stock: int, waste: int) -> tuple[int, int, int]:
    """Count what a useful move changes: cards to dig out, still to be drawn, and at home."""
    piles = position.piles
    at_home = sum([len(piles[home]) for home in position.rules.homes])
    to_dig = sum(position.hidden) + len(position.cards_in(RESERVE))
    return to_dig, len(piles[stock]) + len(piles[waste]), at_home
