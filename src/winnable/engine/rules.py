"""What all games share: the one path by which a move is offered, checked and made."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import NAMES, rank_of, suit_of
from winnable.engine.errors import IllegalMoveError
from winnable.engine.moves import DRAW, move_to, moved_card, parse_move
from winnable.engine.piles import CELL, COLUMN, HOME
from winnable.engine.position import Position

if TYPE_CHECKING:
    from collections.abc import Collection, Sequence
    from typing import Final

    from winnable.engine.cards import Cards
    from winnable.engine.piles import Pile

_ANY_CARD = frozenset(range(52))


class Rules:
    """A game. Its piles start with the columns, then the four foundations.

    A game supplies `deal`, `children` and `openers`, and overrides whatever else differs.
    """

    # The roles that a card may move to, by the role of the pile that it leaves.
    routes: dict[str, tuple[str, ...]]
    scored = False

    def __init__(self, name: str, title: str, piles: Sequence[Pile]) -> None:
        self.name: Final = name
        self.title: Final = title
        self.piles: Final = tuple(piles)
        self.columns: Final = self.with_role(COLUMN)
        self.homes: Final = self.with_role(HOME)
        self._roles = tuple(pile.role for pile in piles)
        self._decoded: dict[str, tuple[int, int]] = {}
        self._reaches: dict[int, list[int]] = {}

    def with_role(self, role: str) -> tuple[int, ...]:
        """Return the indexes of the piles that have `role`."""
        return tuple(index for index, pile in enumerate(self.piles) if pile.role == role)

    def deal(self, deck: Sequence[int]) -> Position:
        """Lay out 52 different cards, given in dealing order."""
        raise NotImplementedError

    def children(self, card: int) -> Cards:
        """Return the cards that may lie on `card` in a column."""
        raise NotImplementedError

    def openers(self, position: Position) -> Cards:
        """Return the cards that an empty column takes."""
        raise NotImplementedError

    def can_draw(self, position: Position) -> bool:
        """Tell whether a tap of the stock is a move."""
        return False

    def draw(self, position: Position) -> Position:
        """Tap the stock."""
        raise IllegalMoveError(f"{self.title} has no stock")

    def points(self, before: Position, move: str, after: Position) -> int:
        """Return what a move scores, before the score is clamped at zero."""
        return 0

    def is_safe_home(self, position: Position, card: int) -> bool:
        """Tell whether sending `card` home now is sure to keep any win."""
        return False

    def base_rank(self, position: Position) -> int:
        """Return the rank that starts the foundations."""
        return 0 if position.base is None else rank_of(position.base)

    def takes(self, position: Position, target: int) -> Collection[int]:
        """Return the cards that may land on a pile."""
        pile = position.piles[target]
        role = self._roles[target]
        if role == COLUMN:
            return self.children(pile[-1]) if pile else self.openers(position)
        if role == HOME and len(pile) < 13:
            suit = target - self.homes[0]
            return (13 * suit + (self.base_rank(position) + len(pile)) % 13,)
        return _ANY_CARD if role == CELL and not pile else ()

    def run_start(self, position: Position, source: int) -> int:
        """Return the depth of the deepest card that can be lifted, or the length if none can."""
        pile = position.piles[source]
        role = self._roles[source]
        if not pile or role not in self.routes:
            return len(pile)
        depth = len(pile) - 1
        if role == COLUMN:
            while depth > position.hidden[source] and pile[depth] in self.children(pile[depth - 1]):
                depth -= 1
        return depth

    def legal_moves(self, position: Position) -> list[str]:
        """List every move that `play` accepts."""
        moves = [DRAW] if self.can_draw(position) else []
        for card, targets in self.lifts(position):
            moves += [move_to(card, self.piles[target].target) for target in targets]
        return moves

    def lifts(self, position: Position) -> list[tuple[int, list[int]]]:
        """List every card that can be lifted, with the indexes of the piles that take it."""
        wanted = [self.takes(position, target) for target in range(len(self.piles))]
        lifts = []
        for source, pile in enumerate(position.piles):
            for card in pile[self.run_start(position, source) :]:
                reach = self._reach(source, card == pile[-1])
                lifts.append((card, [target for target in reach if card in wanted[target]]))
        return lifts

    def _reach(self, source: int, lone: bool) -> list[int]:
        """Return the piles that a card or a run may go to from `source`, if they take it."""
        key = 2 * source + lone
        if key not in self._reaches:
            self._reaches[key] = [
                target
                for target in range(len(self.piles))
                if not self._route_fault(source, target, lone=lone)
            ]
        return self._reaches[key]

    def decode(self, move: str) -> tuple[int, int]:
        """Return the card that leads a move, and the index of the pile that it goes to."""
        decoded = self._decoded.get(move)
        if decoded is None:
            standard = parse_move(move)
            card = moved_card(standard)
            names = [pile.target for pile in self.piles]
            if standard[3:] not in names:
                raise IllegalMoveError(f"{self.title} has no pile {standard[3:]}")
            target = names.index(standard[3:])
            decoded = (card, self.homes[suit_of(card)] if target in self.homes else target)
            self._decoded[standard] = decoded
        return decoded

    def play(self, position: Position, move: str) -> Position:
        """Return the position after `move`, or raise `IllegalMoveError` saying why not."""
        if move == DRAW or (move not in self._decoded and parse_move(move) == DRAW):
            return self.draw(position)
        card, target = self.decode(move)
        source = position.pile_of(card)
        piles = list(position.piles)
        depth = piles[source].index(card)
        run = piles[source][depth:]
        if len(run) > 1 and depth < self.run_start(position, source):
            state = "face down" if depth < position.face_down(source) else "covered"
            raise IllegalMoveError(f"{NAMES[card]} is {state}")
        fault = self._route_fault(source, target, lone=len(run) == 1)
        if fault:
            raise IllegalMoveError(fault.format(NAMES[card], self.piles[source].label))
        if card not in self.takes(position, target):
            raise IllegalMoveError(self._misfit(position, card, target))
        piles[source] = piles[source][:depth]
        piles[target] += run
        hidden = position.hidden
        if source < len(hidden) and depth and hidden[source] == depth:
            hidden = hidden[:source] + (depth - 1,) + hidden[source + 1 :]
        return Position(self, tuple(piles), hidden, position.base)

    def _route_fault(self, source: int, target: int, *, lone: bool) -> str:
        """Return a template, over card and source, for why no card may go this way."""
        if source == target:
            return "{0} is already there"
        if self._roles[target] not in self.routes.get(self._roles[source], ()):
            return "{0} cannot go there from where it lies ({1})"
        if not lone and self._roles[target] != COLUMN:
            return "{0} is covered, and only a column takes more than one card"
        return ""

    def _misfit(self, position: Position, card: int, target: int) -> str:
        label = self.piles[target].label
        wanted = self.takes(position, target)
        if not wanted:
            return label + " is full"
        return f"{label} takes {' or '.join(NAMES[other] for other in wanted)}, not {NAMES[card]}"

    def home_moves(self, position: Position) -> list[str]:
        """List the legal moves that send a card home."""
        wanted = [card for home in self.homes for card in self.takes(position, home)]
        return [
            move_to(pile[-1], "h")
            for source, pile in enumerate(position.piles)
            if pile and pile[-1] in wanted and HOME in self.routes.get(self._roles[source], ())
        ]

    def can_finish(self, position: Position) -> bool:
        """Tell whether auto-finish is sure to win from here."""
        return bool(self.finish_line(position))

    def finish_line(self, position: Position) -> list[str]:
        """Return the moves of auto-finish, or none if it would not win."""
        line: list[str] = []
        while True:
            moves = self.home_moves(position)
            if not moves:
                return line if position.won else []
            for move in moves:
                position = self.play(position, move)
                line.append(move)

    def impossibility(self, position: Position) -> str:
        """Say why play cannot produce an arrangement of the 52 cards, or return nothing."""
        base = self.base_rank(position)
        for suit, home in enumerate(self.homes):
            for height, card in enumerate(position.piles[home]):
                if card != 13 * suit + (base + height) % 13:
                    return f"{NAMES[card]} is out of order on the {self.piles[home].label}"
        for cell in self.with_role(CELL):
            if len(position.piles[cell]) > 1:
                return self.piles[cell].label + " holds more than one card"
        return ""

    def _broken_run(self, position: Position, column: int, start: int) -> str:
        """Name the first card beyond depth `start` that does not belong on the card under it."""
        pile = position.piles[column]
        for depth in range(start + 1, len(pile)):
            if pile[depth] not in self.children(pile[depth - 1]):
                place = self.piles[column].label
                return f"{NAMES[pile[depth]]} cannot lie on {NAMES[pile[depth - 1]]} in {place}"
        return ""
