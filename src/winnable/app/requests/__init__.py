"""What the page may ask. Each function takes the sitting and the request's arguments."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.state import page_state

if TYPE_CHECKING:
    from winnable.app.tab import Sitting

    Reply = dict[str, object]


def changed(sitting: Sitting, said: str = "") -> Reply:
    """Save the attempt, and reply with its new state and what to announce."""
    sitting.keep()
    return {"state": page_state(sitting), "said": said}
