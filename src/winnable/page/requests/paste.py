"""The request that opens a player's own deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.games import rules_of
from winnable.engine.saves import PASTED
from winnable.formats.reading import read_deal
from winnable.page.requests.seat import earlier_attempt, seated

if TYPE_CHECKING:
    from winnable.page.requests import Reply
    from winnable.page.sitting import Sitting


def deal(sitting: Sitting, game: str, text: str) -> Reply:
    """Open a deal in any format that the command line reads, keeping this attempt."""
    record = read_deal(rules_of(game), text)
    sitting.shelf.keep_clock(sitting.attempt)
    sitting.open_record(record, PASTED)
    return dict(seated(sitting), offer=earlier_attempt(sitting))
