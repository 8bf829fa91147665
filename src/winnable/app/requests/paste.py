"""The request that opens a player's own deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.requests.menu import earlier_attempt, seated
from winnable.engine.saves import PASTED
from winnable.formats.reading import read_deal
from winnable.games.registry import rules_of

if TYPE_CHECKING:
    from winnable.app.requests import Reply
    from winnable.app.tab import Sitting


def deal(sitting: Sitting, game: str, text: str) -> Reply:
    """Open a deal in any format that the command line reads, keeping this attempt."""
    record = read_deal(rules_of(game), text)
    sitting.shelf.keep_clock(sitting.attempt)
    sitting.open_record(record, PASTED)
    return dict(seated(sitting), offer=earlier_attempt(sitting))
