"""What the coach says about the position on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.wording import advise, mark, name_move
from winnable.engine.verdicts import UNKNOWN, WINNABLE
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.coach.history import History
    from winnable.engine.verdicts import Verdict
    from winnable.locales.message import Message
    from winnable.protocol.coach import Advice, Outlook


def plain_advice(outlook: Outlook = "", text: Message | None = None) -> Advice:
    """Make advice with no marks and no button."""
    return {
        "outlook": outlook,
        "text": text,
        "hint": "",
        "mark": None,
        "blunder": None,
        "offer": "",
    }


def verdict_text(verdict: str) -> Message:
    """Put a position's verdict in words."""
    return message("coach.position." + verdict)


def on_deal(verdict: Verdict) -> Advice:
    """Say what became of a deal that is not in the catalog."""
    advice = plain_advice(text=message("coach.deal." + verdict))
    advice["offer"] = "show" if verdict == WINNABLE else ""
    return advice


def on_line(history: History, line: list[str]) -> Advice:
    """Hint at the first move of a line that wins from the end of `history`."""
    advice = plain_advice(WINNABLE, advise(history.positions, line))
    advice["hint"] = line[0]
    advice["mark"] = mark(history.positions[-1], line[0])
    advice["offer"] = "show"
    return advice


def on_rewind(history: History, low: int, high: int) -> Advice:
    """Explain a rewind, given the last index proved winnable (or -1) and the first proved not."""
    if low < 0:
        return plain_advice(UNKNOWN, message("coach.rewound-to-start"))
    count = history.end - low
    if high - low > 1:
        return plain_advice(
            WINNABLE, message("coach.rewound-near", count=count, doubtful=high - low)
        )
    position, move = history.positions[low], history.moves[low]
    text = message("coach.rewound", count=count, move=name_move(position, move))
    advice = plain_advice(WINNABLE, text)
    advice["blunder"] = mark(position, move)
    return advice
