"""Auto-finish in a game with a stock: a win by foundation moves and stock taps alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.moves import DRAW, move_to
from winnable.engine.piles import RESERVE, STOCK, WASTE

if TYPE_CHECKING:
    from collections.abc import Sequence

    from winnable.engine.cards import Cards
    from winnable.engine.rules import Position

    Heights = tuple[int, ...]
    # Foundation heights, cards in the waste, the moves that led here, and the step before them.
    Step = tuple[Heights, int, Sequence[str], "Step | None"]

_WON = (13, 13, 13, 13)


def finish_by_taps(position: Position, *, fewest_turns: bool, most_states: int = 0) -> list[str]:
    """Return a winning line, or none. Any line comes sooner than the one of fewest turns.

    Given `most_states`, it gives up after so many.
    """
    if position.buried:
        return []
    heights = tuple(len(position.piles[home]) for home in position.rules.homes)
    drawn = len(position.cards_in(WASTE))
    return _Search(position).line(heights, drawn, most_states, fewest_turns=fewest_turns)


def _shifted(cards: Cards, ranks: int) -> list[int]:
    return [card - card % 13 + (card + ranks) % 13 for card in cards]


class _Search:
    """Searches face-up columns and a *talon*: the waste, then the stock in drawing order.

    A column card goes home as soon as it can, which costs nothing, so the foundation heights
    and the size of the waste describe a state. The only choice is in Draw 3, where leaving a
    waste card for later changes what the next pass offers.
    """

    def __init__(self, position: Position) -> None:
        rules = position.rules
        # Ranks count from the base here, as if every foundation started with its Ace.
        self._base = base = rules.base_rank(position)
        talon = position.cards_in(WASTE) + tuple(reversed(position.cards_in(STOCK)))
        self._talon = _shifted(talon, -base)
        # A reserve's last card stays free to play, even if a column takes it.
        piles = rules.columns + rules.with_role(RESERVE)
        columns = [_shifted(position.piles[pile], -base) for pile in piles]
        self._draw_count = rules.draw_count
        self._left: dict[int, list[int]] = {}
        # Each column card, and the card on it; the last of a column stands for itself.
        self._cover = {
            card: column[min(depth + 1, len(column) - 1)]
            for column in columns
            for depth, card in enumerate(column)
        }

    def line(self, heights: Heights, drawn: int, most: int, *, fewest_turns: bool) -> list[str]:
        heights, moves = self._send_home(heights, -1)
        steps: list[Step] = [(heights, drawn, moves, None)]
        next_pass: list[Step] = []
        seen: set[int] = set()
        while steps and not 0 < most <= len(seen):
            step = steps.pop()
            heights, drawn = step[0], step[1]
            if heights == _WON:
                return _moves_to(step)
            state = _number(heights) * 53 + drawn
            if state not in seen:
                seen.add(state)
                self._expand(step, steps, next_pass if fewest_turns else steps)
            if not steps:
                steps, next_pass = next_pass, []
        return []

    def _expand(self, step: Step, this_pass: list[Step], next_pass: list[Step]) -> None:
        heights, drawn = step[0], step[1]
        number = _number(heights)
        if number not in self._left:
            self._left[number] = [card for card in self._talon if card % 13 >= heights[card // 13]]
        left = self._left[number]
        top = left[drawn - 1] if drawn else -1
        plays = top >= 0 and top % 13 == heights[top // 13]
        if not plays or self._draw_count > 1:
            if drawn < len(left):
                this_pass.append((heights, min(drawn + self._draw_count, len(left)), (DRAW,), step))
            else:
                next_pass.append((heights, 0, (DRAW,), step))
        if plays:
            raised, moves = self._send_home(heights, top)
            this_pass.append((raised, drawn - 1, moves, step))

    def _send_home(self, heights: Heights, waste_card: int) -> tuple[Heights, list[str]]:
        """Send home `waste_card` (-1 for none), then every column card that can follow."""
        raised = list(heights)
        moves = []
        idle = 0
        suit = max(waste_card, 0) // 13
        while idle < 4:
            card = 13 * suit + raised[suit]
            if raised[suit] < 13 and (card == waste_card or self._is_exposed(card, raised)):
                raised[suit] += 1
                moves.append(move_to(13 * suit + (card + self._base) % 13, "h"))
                idle = 0
            else:
                suit = (suit + 1) % 4
                idle += 1
        return tuple(raised), moves

    def _is_exposed(self, card: int, heights: list[int]) -> bool:
        cover = self._cover.get(card)
        return cover is not None and (cover == card or cover % 13 < heights[cover // 13])


def _number(heights: Heights) -> int:
    """Make a key. MicroPython hashes a tuple by its sum, on which nearly all of these collide."""
    return ((heights[0] * 14 + heights[1]) * 14 + heights[2]) * 14 + heights[3]


def _moves_to(step: Step | None) -> list[str]:
    moves: list[str] = []
    while step is not None:
        moves[:0] = list(step[2])
        step = step[3]
    return moves
