"""What the page shows of the games in progress that are not on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.links import deal_query

if TYPE_CHECKING:
    from winnable.app.saves import SaveSummary
    from winnable.app.tab import Tab
    from winnable.protocol.replies import KeptGame, Offer


def kept_game(save: SaveSummary) -> KeptGame:
    """Describe a saved game."""
    return {
        "key": save.key,
        "deal": save.deal if save.deal.isdigit() else "",
        "daily": save.daily,
        "moves": save.count,
        "counts": save.started and not save.part_played,
    }


def earlier_attempt(tab: Tab) -> Offer | None:
    """Offer an attempt that is under way from the position that has just been opened."""
    for save in tab.other_saves():
        if save.under_way and (save.link or deal_query(save.game, save.deal)) == tab.attempt.link:
            return {"game": kept_game(save), "earlier": True}
    return None
