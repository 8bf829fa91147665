"""What the coach says about the position on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.speech import counted
from winnable.coach.known_positions import LOST, UNKNOWN, WINNABLE
from winnable.coach.wording import advise, deed, mark

if TYPE_CHECKING:
    from winnable.coach.history import Trail

THINKING = "thinking"

_VERDICTS = {
    WINNABLE: "You can still win from here.",
    LOST: "No win is left from here.",
    UNKNOWN: "The solver could not decide this position.",
}
_STANDINGS = {
    WINNABLE: "This deal can be won: the solver has found a way.",
    LOST: "This deal cannot be won: the solver has ruled out every line.",
    UNKNOWN: "The solver could not decide whether this deal can be won.",
}
NEVER_WINNABLE = "There was never a win in this game, so no move of yours lost it."
OUT_OF_ORDER = "The solver could not be started. You can play on without it."


class Advice:
    """An `outlook`, some `text`, or both, with the marks and buttons that go with them."""

    def __init__(self, outlook: str = "", text: str = "") -> None:
        self.outlook = outlook
        self.text = text
        self.hint = ""
        # The move to make, and the move that lost the game.
        self.mark: dict[str, str] | None = None
        self.blunder: dict[str, str] | None = None
        self.offer = ""

    def view(self) -> dict[str, object]:
        """Describe it for the page (see web/coach/protocol.ts)."""
        return {
            "outlook": self.outlook,
            "text": self.text,
            "hint": self.hint,
            "mark": self.mark,
            "blunder": self.blunder,
            "offer": self.offer,
        }


def verdict_text(verdict: str) -> str:
    """Put a position's verdict in words."""
    return _VERDICTS[verdict]


def on_standing(verdict: str) -> Advice:
    """Say what became of a deal that is not in the catalog."""
    advice = Advice(text=_STANDINGS[verdict])
    advice.offer = "show" if verdict == WINNABLE else ""
    return advice


def on_line(trail: Trail, line: list[str]) -> Advice:
    """Hint at the first move of a line that wins from the end of `trail`."""
    advice = Advice(WINNABLE, advise(trail.positions, line))
    advice.hint = line[0]
    advice.mark = mark(trail.positions[-1], line[0])
    advice.offer = "show"
    return advice


def on_rewind(trail: Trail, low: int, high: int) -> Advice:
    """Explain a rewind, given the last index proved winnable (or -1) and the first proved lost."""
    if low < 0:
        doubt = "The solver could not decide whether this game was ever winnable."
        return Advice(UNKNOWN, "Rewound to the start. " + doubt)
    done = f"Rewound {counted(trail.end - low, 'move')}."
    if high - low > 1:
        doubt = f"One of the next {high - low} lost the game; the solver could not decide which."
        return Advice(WINNABLE, f"{done} {doubt}")
    position, move = trail.positions[low], trail.moves[low]
    advice = Advice(WINNABLE, f"{done} {deed(position, move)} here lost the game.")
    advice.blunder = mark(position, move)
    return advice
