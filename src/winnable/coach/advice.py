"""What the coach says about the position on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.wording import advise, mark, name_move, points
from winnable.engine.verdicts import UNKNOWN, WINNABLE
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.coach.fair_player import Plan
    from winnable.coach.hints import Hint
    from winnable.coach.history import History
    from winnable.engine.rules import Position
    from winnable.engine.verdicts import Verdict
    from winnable.locales.message import Message
    from winnable.protocol.coach import Advice, Outlook


def plain_advice(outlook: Outlook = "", text: Message | None = None) -> Advice:
    """Make advice with no marks and no button."""
    return {
        "outlook": outlook,
        "text": text,
        "hint": "",
        "chance": None,
        "peeked": False,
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


def on_hint(position: Position, unseen: frozenset[int], hint: Hint, outlook: Outlook) -> Advice:
    """Point out the first move of a hint, with its reason."""
    text = advise(position, unseen, hint.line)
    advice = plain_advice(outlook, message("coach.peeked", advice=text) if hint.peeked else text)
    advice["hint"] = hint.line[0]
    advice["chance"] = None if hint.chance is None else points(hint.chance)
    advice["peeked"] = hint.peeked
    advice["mark"] = mark(position, hint.line[0])
    advice["offer"] = "show" if outlook == WINNABLE else ""
    return advice


def on_chance(plan: Plan | None) -> Advice:
    """Give the outlook as far as it can be told without a look at the hidden cards."""
    if plan is None:
        return plain_advice(UNKNOWN, message("coach.solver-failed"))
    advice = plain_advice(UNKNOWN, None if plan.moves else message("coach.no-way-on"))
    advice["chance"] = points(plan.chance) if plan.moves else None
    return advice


def spoken(advice: Advice, *, could_peek: bool = True) -> list[Message]:
    """Return what a screen reader hears of advice."""
    said = [advice["text"]] if advice["text"] else []
    if advice["chance"] is not None:
        said.append(
            message("coach.chance" if could_peek else "real.chance", chance=advice["chance"])
        )
    return said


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
