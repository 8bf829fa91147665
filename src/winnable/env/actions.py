"""Numbers for a game's moves."""

import operator
from typing import SupportsIndex

from winnable.engine.errors import IllegalMoveError, WinnableError
from winnable.engine.moves import DRAW, move_to, parse_move
from winnable.engine.piles import STOCK
from winnable.engine.rules import Rules


class Actions:
    """Each card to each place that a move can name, and then `draw` if there is a stock."""

    def __init__(self, rules: Rules) -> None:
        roles = {role for reached in rules.routes.values() for role in reached}
        targets = dict.fromkeys(pile.target for pile in rules.piles if pile.role in roles)
        self._moves = [move_to(card, target) for card in range(52) for target in targets]
        if rules.with_role(STOCK):
            self._moves.append(DRAW)
        self._numbers = {move: number for number, move in enumerate(self._moves)}

    def __len__(self) -> int:
        return len(self._moves)

    def move_of(self, action: SupportsIndex) -> str:
        """Return the move that has this number."""
        number = operator.index(action)
        if not 0 <= number < len(self._moves):
            raise WinnableError(f"no action {number}: they run from 0 to {len(self) - 1}")
        return self._moves[number]

    def action_of(self, move: str) -> int:
        """Return the number of a move, as people type it."""
        standard = parse_move(move)
        if standard not in self._numbers:
            raise IllegalMoveError(f"this game has no move {standard}")
        return self._numbers[standard]

    def mask(self, moves: list[str]) -> bytearray:
        """Return a byte for each action: 1 for these moves, and 0 for the others."""
        mask = bytearray(len(self._moves))
        for move in moves:
            mask[self._numbers[move]] = 1
        return mask
