"""A position, and the one path by which any game offers, checks and makes a move in it.

`Position` and `Rules` share a file because each is defined in terms of the other.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import NAMES, suit_of
from winnable.engine.errors import IllegalMoveError, NotationError
from winnable.engine.moves import DRAW, move_to, moved_card, parse_move
from winnable.engine.piles import CELL, COLUMN, HOME, RESERVE, STOCK, WASTE
from winnable.engine.shuffle import LAST_DEAL, shuffle
from winnable.locales.message import any_of, message

if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Sequence
    from typing import Any, Final

    from winnable.engine.cards import Cards
    from winnable.engine.piles import Pile, Role
    from winnable.locales.message import Message

_ANY_CARD = frozenset(range(52))


def laid_out(cards: Sequence[int], places: Iterable[Iterable[int]]) -> tuple[Cards, ...]:
    """Return a pile for each of the `places`, which say where in `cards` its own are."""
    return tuple([tuple([cards[at] for at in pile]) for pile in places])


class Position:
    """An immutable arrangement of the cards under one game's rules.

    `piles` follows `rules.piles` and lists each pile deepest card first. `hidden` counts the
    face-down cards of each column. `base` is the card whose rank starts the foundations, in a
    game that has one. Get one from `rules.deal` or `play`, or else pass it to `check_possible`.
    """

    __slots__ = ("base", "hidden", "piles", "rules")

    def __init__(
        self, rules: Rules, piles: tuple[Cards, ...], hidden: tuple[int, ...], base: int | None
    ) -> None:
        self.rules: Final = rules
        self.piles: Final = piles
        self.hidden: Final = hidden
        self.base: Final = base

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"<{self.rules.name} {self.line()}>"

    def _key(self) -> tuple[object, ...]:
        return (self.rules.name, self.piles, self.hidden, self.base)

    @property
    def won(self) -> bool:
        """Whether all 52 cards are home."""
        return all(len(self.piles[home]) == 13 for home in self.rules.homes)

    def legal_moves(self) -> list[str]:
        """List every move that the rules allow, useless ones included."""
        return self.rules.legal_moves(self)

    def play(self, move: str) -> Position:
        """Return the position after `move`, or raise `IllegalMoveError` saying why not."""
        return self.rules.play(self, move)

    def pile_of(self, card: int) -> int:
        """Return the index of the pile that holds `card`."""
        for index, pile in enumerate(self.piles):
            if card in pile:
                return index
        raise NotationError(message("notation.not-a-card", text=card))

    def cards_in(self, role: Role) -> Cards:
        """Return the cards of the piles that have `role`: none, if the game has no such pile."""
        return tuple(card for index in self.rules.with_role(role) for card in self.piles[index])

    def face_down(self, index: int) -> int:
        """Count the face-down cards of any pile."""
        role = self.rules.piles[index].role
        if role == STOCK:
            return len(self.piles[index])
        if role == RESERVE:
            return max(0, len(self.piles[index]) - 1)
        return self.hidden[index] if role == COLUMN else 0

    @property
    def buried(self) -> int:
        """How many face-down cards play has still to turn up. The stock's are not among them."""
        return sum(self.hidden) + sum(map(self.face_down, self.rules.with_role(RESERVE)))

    def line(self) -> str:
        """Write the position line: the piles joined by `/`, with `_` after face-down cards."""
        return _line(self)


def _line(position: Position) -> str:
    parts = [] if position.base is None else [NAMES[position.base], "@"]
    hidden = position.hidden
    for index, pile in enumerate(position.piles):
        down = hidden[index] if index < len(hidden) else 0
        for card in pile:
            parts.append(NAMES[card])
            down -= 1
            if not down:
                parts.append("_")
        parts.append("/")
    return "".join(parts)[:-1]


class Rules:
    """A game. Its piles start with the columns, then the four foundations.

    A game supplies `deal`, `children` and `openers`, and overrides whatever else differs.
    """

    # The roles that a card may move to, by the role of the pile that it leaves.
    routes: dict[Role, tuple[Role, ...]] = {}
    # If its deal numbers are another program's, that program's prefix: `ms` of `ms:1`.
    numbering = ""
    last_deal = LAST_DEAL
    scored = False
    # If the deal sets a base card: what the game calls it, and the SVG in its folder that marks it.
    base_name: Message | str = ""
    base_badge = ""
    # Whether a column that ends in a card of the base rank takes that card's children.
    builds_on_base = True
    # Whether auto-finish is offered while the stock has cards that the player has not seen.
    finishes_unseen = True

    def __init__(
        self, name: str, title: Message, piles: Sequence[Pile], draw_count: int = 0
    ) -> None:
        self.name: Final = name
        self.title: Final = title
        self.piles: Final = tuple(piles)
        # How many cards a tap turns, if there is a stock.
        self.draw_count: Final = draw_count
        self._roles = tuple(pile.role for pile in piles)
        self._with_role = {
            role: tuple(index for index, each in enumerate(self._roles) if each == role)
            for role in set(self._roles)
        }
        self.columns: Final = self.with_role(COLUMN)
        self.homes: Final = self.with_role(HOME)
        self.limits_runs: Final = self.longest_run(0, 0) < 52
        self._first_home = len(self.columns)
        self._talon = self.with_role(STOCK) + self.with_role(WASTE)
        self._children = [self.children(card) for card in range(52)]
        self._builds_on_base = self.builds_on_base
        self._decoded: dict[str, tuple[int, int]] = {}
        self._reaches: list[bytes | None] = [None] * (2 * len(piles))

    def __eq__(self, other: object) -> bool:
        # A copy, as comes back from another process, is the same game.
        return isinstance(other, Rules) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __getstate__(self) -> dict[str, object]:
        # Once compiled, what rules.pxd lists is not in `__dict__`.
        return self.__dict__ | {"draw_count": self.draw_count}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        Rules.__init__(self, self.name, self.title, self.piles, state.get("draw_count", 0))

    def with_role(self, role: Role) -> tuple[int, ...]:
        """Return the indexes of the piles that have `role`."""
        return self._with_role.get(role, ())

    def deck(self, deal: int) -> list[int]:
        """Return the cards of a deal number in dealing order, or raise `NotationError`."""
        if not 1 <= deal <= self.last_deal:
            raise self.no_such_deal(str(deal))
        return self.shuffle(deal)

    def no_such_deal(self, deal: str) -> NotationError:
        """Return the error for a number outside the range."""
        return NotationError(message("notation.no-such-deal", deal=deal, last=str(self.last_deal)))

    def shuffle(self, deal: int) -> list[int]:
        """Return the deck of a number up to `last_deal`. Once released, it never changes."""
        return shuffle(deal)

    def deal(self, deck: Sequence[int]) -> Position:
        """Lay out 52 different cards, given in dealing order."""
        raise NotImplementedError

    def children(self, card: int) -> Cards:
        """Return the cards that may lie on `card` in a column."""
        raise NotImplementedError

    def openers(self, position: Position) -> Cards:
        """Return the cards that an empty column takes, which only the base rank may decide."""
        raise NotImplementedError

    def longest_run(self, free_cells: int, empty_columns: int) -> int:
        """Return the most cards that move as one. A column that they land in is not counted."""
        return 52

    def room(self, position: Position, target: int) -> int:
        """Return the most cards that may go to the column `target` in one move."""
        if not self.limits_runs:
            return 52
        piles = position.piles
        free = [cell for cell in self.with_role(CELL) if not piles[cell]]
        empty = [column for column in self.columns if not piles[column] and column != target]
        return self.longest_run(len(free), len(empty))

    def refill(self, piles: list[Cards], source: int) -> None:
        """Change `piles` as the game does by itself when a move has emptied the column `source`."""

    def can_draw(self, position: Position) -> bool:
        """Tell whether a tap of the stock is a move."""
        return any(position.piles[index] for index in self._talon)

    def points(self, before: Position, move: str, after: Position) -> int:
        """Return what a move scores, before the score is clamped at zero."""
        return 0

    def is_safe_home(self, position: Position, card: int) -> bool:
        """Tell whether sending `card` home now is sure to keep any win."""
        return False

    def base_rank(self, position: Position) -> int:
        """Return the rank that starts the foundations."""
        return 0 if position.base is None else position.base % 13

    def takes(self, position: Position, target: int) -> Collection[int]:
        """Return the cards that may land on a pile."""
        pile = position.piles[target]
        suit = target - self._first_home
        if suit < 0:
            return self._children_in(position, pile[-1]) if pile else self.openers(position)
        if suit < 4 and len(pile) < 13:
            return (13 * suit + (self.base_rank(position) + len(pile)) % 13,)
        return _ANY_CARD if self._roles[target] == CELL and not pile else ()

    def _children_in(self, position: Position, card: int) -> Cards:
        if not self._builds_on_base and card % 13 == self.base_rank(position):
            return ()
        return self._children[card]

    def run_start(self, position: Position, source: int) -> int:
        """Return the depth of the deepest card that can be lifted, or the length if none can."""
        pile = position.piles[source]
        role = self._roles[source]
        if not pile or role not in self.routes:
            return len(pile)
        depth = len(pile) - 1
        if role == COLUMN:
            down = position.hidden[source]
            while depth > down and pile[depth] in self._children[pile[depth - 1]]:
                depth -= 1
        return depth

    def legal_moves(self, position: Position) -> list[str]:
        """List every move that `play` accepts."""
        moves = [DRAW] if self.can_draw(position) else []
        wanted = [self.takes(position, target) for target in range(len(self.piles))]
        # Few cards have a place to go, and skipping the rest is up to twice as fast as `lifts`.
        placed: set[int] = set()
        placed.update(*wanted)
        for source, pile in enumerate(position.piles):
            if placed.isdisjoint(pile):
                continue
            for card in pile[self.run_start(position, source) :]:
                if card in placed:
                    for target in self._takers(position, source, card, wanted):
                        moves.append(move_to(card, self.piles[target].target))
        return moves

    def lifts(self, position: Position) -> list[tuple[int, list[int]]]:
        """List every card that can be lifted, with the indexes of the piles that take it."""
        wanted = [self.takes(position, target) for target in range(len(self.piles))]
        return [
            (card, self._takers(position, source, card, wanted))
            for source, pile in enumerate(position.piles)
            for card in pile[self.run_start(position, source) :]
        ]

    def _takers(
        self, position: Position, source: int, card: int, wanted: list[Collection[int]]
    ) -> list[int]:
        """Return where a card that can be lifted may go, given what each pile takes."""
        pile = position.piles[source]
        lone = card == pile[-1]
        takers = [target for target in self._reach(source, lone) if card in wanted[target]]
        if lone or not self.limits_runs:
            return takers
        length = len(pile) - pile.index(card)
        return [target for target in takers if length <= self.room(position, target)]

    def _reach(self, source: int, lone: bool) -> bytes:
        """Return the piles that a card or a run may go to from `source`, if they take it."""
        key = 2 * source + lone
        reach = self._reaches[key]
        if reach is None:
            reach = self._reaches[key] = bytes(
                [
                    target
                    for target in range(len(self.piles))
                    if not self._route_fault(0, source, target, lone=lone)
                ]
            )
        return reach

    def decode(self, move: str) -> tuple[int, int]:
        """Return the card that leads a move, and the index of the pile that it goes to."""
        decoded = self._decoded.get(move)
        if decoded is None:
            standard = parse_move(move)
            card = moved_card(standard)
            names = [pile.target for pile in self.piles]
            if standard[3:] not in names:
                raise IllegalMoveError(message("move.no-pile", title=self.title, pile=standard[3:]))
            target = names.index(standard[3:])
            decoded = (card, self.homes[suit_of(card)] if target in self.homes else target)
            self._decoded[standard] = decoded
        return decoded

    def play(self, position: Position, move: str) -> Position:
        """Return the position after `move`, or raise `IllegalMoveError` saying why not."""
        piles, hidden = list(position.piles), position.hidden
        if move == DRAW:
            self._draw(piles)
        else:
            hidden = self._move(position, piles, move)
        return Position(self, tuple(piles), hidden, position.base)

    def _move(self, position: Position, piles: list[Cards], move: str) -> tuple[int, ...]:
        """Check a move, make it in the position's `piles`, and return what `hidden` becomes."""
        decoded = self._decoded.get(move)
        if decoded is None and parse_move(move) == DRAW:
            self._draw(piles)
            return position.hidden
        card, target = decoded or self.decode(move)
        # Most moves are of a top card, and those are quick to find.
        for source in range(len(piles)):
            pile = piles[source]
            top = pile[-1] if pile else -1
            if top == card:
                depth, lone = len(pile) - 1, True
                break
        else:
            source = position.pile_of(card)
            pile = piles[source]
            depth, lone = pile.index(card), False
            if depth < self.run_start(position, source):
                if depth < position.face_down(source):
                    raise IllegalMoveError(message("move.face-down", card=NAMES[card]))
                raise IllegalMoveError(message("move.covered", card=NAMES[card]))
        if target not in self._reach(source, lone) or card not in self.takes(position, target):
            fault = self._route_fault(card, source, target, lone=lone)
            raise IllegalMoveError(fault or self._misfit(position, card, target))
        if not lone and self.limits_runs:
            self._check_room(position, len(pile) - depth, target)
        piles[source] = pile[:depth]
        piles[target] += pile[depth:]
        hidden = position.hidden
        if source < len(hidden) and not depth:
            self.refill(piles, source)
        elif source < len(hidden) and hidden[source] == depth:
            hidden = hidden[:source] + (depth - 1,) + hidden[source + 1 :]
        return hidden

    def _check_room(self, position: Position, length: int, target: int) -> None:
        room = self.room(position, target)
        if length > room:
            raise IllegalMoveError(message("move.long-run", length=length, room=room))

    def _draw(self, piles: list[Cards]) -> None:
        if not self._talon:
            raise IllegalMoveError(message("move.no-stock", title=self.title))
        stock, waste = self._talon
        cards, count = piles[stock], self.draw_count
        if cards:
            piles[stock] = cards[:-count]
            piles[waste] += tuple(reversed(cards[-count:]))
        elif piles[waste]:
            piles[stock], piles[waste] = tuple(reversed(piles[waste])), ()
        else:
            raise IllegalMoveError(message("move.no-cards-to-draw"))

    def _route_fault(self, card: int, source: int, target: int, *, lone: bool) -> Message | None:
        """Say why no card may go this way. `card` is only named."""
        if source == target:
            return message("move.same-pile", card=NAMES[card])
        if self._roles[target] not in self.routes.get(self._roles[source], ()):
            return message("move.no-route", card=NAMES[card], pile=self.piles[source].label)
        if not lone and self._roles[target] != COLUMN:
            return message("move.run-off-columns", card=NAMES[card])
        return None

    def _misfit(self, position: Position, card: int, target: int) -> Message:
        label = self.piles[target].label
        wanted = [NAMES[other] for other in self.takes(position, target)]
        if not wanted and not self._builds_on_base and target in self.columns:
            return message("move.on-base", card=NAMES[position.piles[target][-1]])
        if not wanted:
            return message("move.pile-full", pile=label)
        return message("move.misfit", pile=label, wanted=any_of(wanted), card=NAMES[card])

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

    def impossibility(self, position: Position) -> Message | None:
        """Say why play cannot produce an arrangement of the 52 cards, if it cannot."""
        base = self.base_rank(position)
        for suit, home in enumerate(self.homes):
            for height, card in enumerate(position.piles[home]):
                if card != 13 * suit + (base + height) % 13:
                    label = self.piles[home].label
                    return message("position.out-of-order", card=NAMES[card], pile=label)
        for cell in self.with_role(CELL):
            if len(position.piles[cell]) > 1:
                return message("position.crowded-cell", pile=self.piles[cell].label)
        return None

    def _odd_stock(self, position: Position, dealt: int) -> Message | None:
        """Say why a stock that is `dealt` so many cards cannot be as it is, if it cannot."""
        stock, waste = len(position.cards_in(STOCK)), len(position.cards_in(WASTE))
        if stock + waste > dealt:
            return message("position.large-stock", count=stock + waste, dealt=dealt)
        if stock + waste == dealt and stock and waste % self.draw_count:
            return message("position.uneven-waste", size=waste)
        return None

    def _broken_run(self, position: Position, column: int, start: int) -> Message | None:
        """Name the first card beyond depth `start` that does not belong on the card under it."""
        pile = position.piles[column]
        for depth in range(start + 1, len(pile)):
            if pile[depth] not in self._children_in(position, pile[depth - 1]):
                card, under = NAMES[pile[depth]], NAMES[pile[depth - 1]]
                label = self.piles[column].label
                return message("position.broken-run", card=card, under=under, pile=label)
        return None
