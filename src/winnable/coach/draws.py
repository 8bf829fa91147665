"""Where drawing alone can lead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.moves import DRAW
from winnable.engine.piles import STOCK

if TYPE_CHECKING:
    from collections.abc import Iterator

    from winnable.engine.rules import Position


def round_the_stock(position: Position) -> Iterator[Position]:
    """Yield a position and each that draws reach: the rest of this pass, then a whole one."""
    yield position
    passes = 0
    while passes < 2 and position.rules.can_draw(position):
        passes += not position.piles[position.rules.with_role(STOCK)[0]]
        position = position.play(DRAW)
        yield position
