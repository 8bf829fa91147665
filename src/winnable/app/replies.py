"""The two replies that most requests end with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.speech import describe_table
from winnable.app.state import page_state

if TYPE_CHECKING:
    from winnable.app.tab import Tab
    from winnable.locales.message import Message
    from winnable.protocol.replies import Reply


def save_and_reply(tab: Tab, said: list[Message]) -> Reply:
    """Save the attempt, and reply with its new state and what to announce."""
    tab.save()
    return {"state": page_state(tab), "said": said}


def reply_with_game(tab: Tab) -> Reply:
    """Reply with the attempt that has just been put on the table."""
    return {"state": page_state(tab), "said": describe_table(tab.session.position)}
