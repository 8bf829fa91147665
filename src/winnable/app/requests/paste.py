"""The request that opens a player's own deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.attempt import PASTED
from winnable.app.kept_games import earlier_attempt
from winnable.app.replies import reply_with_game
from winnable.app.side.real_table import open_view
from winnable.formats.reading import read_deal
from winnable.formats.views import ViewRecord
from winnable.games.registry import rules_of

if TYPE_CHECKING:
    from winnable.app.tab import Tab
    from winnable.protocol.replies import Reply
    from winnable.protocol.requests import PasteDeal


def serve(tab: Tab, request: PasteDeal) -> Reply:
    """Open a deal or a view in any format that the command line reads, keeping this attempt."""
    record = read_deal(rules_of(request["game"]), request["text"])
    if isinstance(record, ViewRecord):
        return open_view(tab, record.view)
    tab.save_clock()
    tab.open(tab.profile.attempt_at(record, PASTED))
    reply = reply_with_game(tab)
    reply["offer"] = earlier_attempt(tab)
    return reply
