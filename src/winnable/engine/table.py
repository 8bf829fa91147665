# cython: wraparound=False, cdivision=True
"""Replays long lines on cards packed into bytes, by remembering what the rules have allowed.

A table judges no card. It repeats a move by itself only if `Rules.play` has already let that card
land on that card, and has let a card go between those two piles; a run must also be no longer than
`Rules.longest_run`. Any other move goes to `Rules.play`, which makes it or says why not.
The page has no use for this.
"""

from collections.abc import Iterable

from winnable.engine.cards import RANKS
from winnable.engine.errors import IllegalMoveError
from winnable.engine.moves import DRAW, parse_move
from winnable.engine.piles import CELL, HOME, STOCK, WASTE
from winnable.engine.record import illegal_at
from winnable.engine.rules import Position, Rules

# More than there are cards, or piles.
_ROOM = 64
_NONE = 63


def replay(position: Position, moves: Iterable[str]) -> Position:
    """Do what `record.replay` does: several times faster, once a few games have been played."""
    table = Table(position)
    table.play(tuple(moves))
    return table.position()


class _Precedents:
    """What a game has allowed. Entries are only ever added, so threads can share them."""

    def __init__(self, rules: Rules) -> None:
        # Each move's card and target, as one number.
        self.moves: dict[str, int] = {}
        self.routes = bytearray(2 * len(rules.piles) * _ROOM)
        self.landings_by_base = [bytearray(len(rules.piles) * _ROOM * _ROOM) for _ in RANKS]
        # Piles of one role take the same cards, except for the foundations.
        self.kinds = bytes(
            index if pile.role == HOME else rules.with_role(pile.role)[0]
            for index, pile in enumerate(rules.piles)
        )
        self.columns = len(rules.columns)
        self.stock, self.waste = rules.with_role(STOCK) + rules.with_role(WASTE) or (_NONE, _NONE)
        self.draw_count = rules.draw_count
        self.cells = bytes(rules.with_role(CELL))
        # By free cells, then empty columns.
        self.longest_runs = bytes(
            min(52, rules.longest_run(free, empty))
            for free in range(len(self.cells) + 1)
            for empty in range(self.columns)
        )
        self.limits_runs = rules.limits_runs
        # Where a game has a rule of its own, a precedent shows nothing.
        game = type(rules)
        self.picks_runs = game.run_start is not Rules.run_start
        self.refills = game.refill is not Rules.refill
        self.picks_cards = game.takes is not Rules.takes


# Rules are equal if their names are, so their class is part of the key.
_PRECEDENTS: dict[tuple[type[Rules], str], _Precedents] = {}


def _precedents(rules: Rules) -> _Precedents:
    key = (type(rules), rules.name)
    return _PRECEDENTS.get(key) or _PRECEDENTS.setdefault(key, _Precedents(rules))


class Table:
    """A position that changes as moves are made.

    It has each pile's size in `heights`, each card's `pile_of`, and `hidden` as a position has.
    They are only to be read.
    """

    def __init__(self, position: Position) -> None:
        rules = self._rules = position.rules
        self._base = position.base
        self._known = _precedents(rules)
        self.heights = bytearray(len(self._known.kinds))
        self.hidden = bytearray(self._known.columns)
        self.pile_of = bytearray(52)
        self._room = bytearray(_ROOM * len(self.heights))
        # Compiled, these are bare pointers, which `_load` makes safe.
        self._heights, self._hidden, self._pile_of = self.heights, self.hidden, self.pile_of
        self._cards, self._routes, self._kinds = self._room, self._known.routes, self._known.kinds
        self._landings = self._known.landings_by_base[rules.base_rank(position)]
        self._load(position)

    def _load(self, position: Position) -> None:
        piles, hidden = position.piles, position.hidden
        if len(piles) != len(self.heights):
            raise ValueError("the position has not the piles of its game")
        for index in range(self._known.columns):
            self._hidden[index] = hidden[index]
        count = 0
        for index in range(len(self.heights)):
            self._heights[index] = 0
            for card in piles[index]:
                count += 1
                if count > 52 or not 0 <= card < 52:
                    raise ValueError("the position has more than a deck")
                self._put(card, index)

    def position(self) -> Position:
        """Return the position as it now stands."""
        piles = []
        for index in range(len(self.heights)):
            start, end = _ROOM * index, _ROOM * index + self._heights[index]
            piles.append(tuple(self._room[start:end]) if end > start else ())
        return Position(self._rules, tuple(piles), tuple(self.hidden), self._base)

    def play(self, moves: tuple[str, ...]) -> None:
        """Make `moves` in turn. An illegal one raises `IllegalMoveError` with its number."""
        for index in range(len(moves)):
            move = moves[index]
            if not self._repeat(move):
                try:
                    self._ask(move)
                except IllegalMoveError as error:
                    raise illegal_at(index + 1, move, error) from None

    def _ask(self, move: str) -> None:
        """Let the rules make a move, and remember that they did."""
        known, before = self._known, self.position()
        after = self._rules.play(before, move)
        # Nothing is learnt from a position that holds a card twice.
        is_sound = len(set().union(*before.piles)) == sum(self.heights)
        if is_sound and not known.picks_cards and parse_move(move) == move != DRAW:
            card, target = self._rules.decode(move)
            source = self.pile_of[card]
            known.routes[self._route(source, target, self.top(source) == card)] = 1
            self._landings[self._landing(card, target, self._footing(target))] = 1
            known.moves[move] = _ROOM * card + target
        self._load(after)

    def _repeat(self, move: str) -> bool:
        """Make a move if it has a precedent, and tell whether it had."""
        known = self._known
        found = None if move is DRAW else known.moves.get(move)
        if found is None:
            return move == DRAW and self._draw()
        number = found
        card, target = number // _ROOM, number % _ROOM
        source = self._pile_of[card]
        height = self._heights[source]
        lone = self.top(source) == card
        depth = height - 1 if lone else self._run_depth(card, source)
        if (
            depth < 0
            or (depth == 0 and known.refills)
            or (not lone and known.limits_runs and height - depth > self._longest_run(target))
            or not self._routes[self._route(source, target, lone)]
            or not self._landings[self._landing(card, target, self._footing(target))]
        ):
            return False
        for at in range(depth, height):
            self._put(self._cards[_ROOM * source + at], target)
        self._heights[source] = depth
        if source < known.columns and depth and self._hidden[source] == depth:
            self._hidden[source] = depth - 1
        return True

    def _run_depth(self, card: int, source: int) -> int:
        """Return a face-up card's depth, if each card on it may land where it lies, or else -1."""
        known = self._known
        if source >= known.columns or known.picks_runs:
            return -1
        for depth in range(self._heights[source] - 2, self._hidden[source] - 1, -1):
            under = self._cards[_ROOM * source + depth]
            above = self._cards[_ROOM * source + depth + 1]
            if not self._landings[self._landing(above, source, under)]:
                break
            if under == card:
                return depth
        return -1

    def _longest_run(self, target: int) -> int:
        known = self._known
        free = empty = 0
        for pile in known.cells:
            free += not self._heights[pile]
        for pile in range(known.columns):
            empty += pile != target and not self._heights[pile]
        return known.longest_runs[free * known.columns + empty]

    def _draw(self) -> bool:
        source, target, count = self._known.stock, self._known.waste, self._known.draw_count
        if source == _NONE:
            return False
        if not self._heights[source]:
            source, target, count = target, source, _ROOM
        height = self._heights[source]
        left = max(0, height - count)
        for depth in range(height - 1, left - 1, -1):
            self._put(self._cards[_ROOM * source + depth], target)
        self._heights[source] = left
        return height > 0

    def _put(self, card: int, target: int) -> None:
        height = self._heights[target]
        self._cards[_ROOM * target + height] = card
        self._heights[target] = height + 1
        self._pile_of[card] = target

    def top(self, pile: int) -> int:
        """Return a pile's last card, or a number that is no card's."""
        height = self._heights[pile]
        return self._cards[_ROOM * pile + height - 1] if height else _NONE

    def _footing(self, pile: int) -> int:
        """Return all that `Rules.takes` asks of a pile: a column's top card, or else its height."""
        return self.top(pile) if pile < self._known.columns else self._heights[pile]

    def _route(self, source: int, target: int, lone: bool) -> int:
        return _ROOM * (2 * source + lone) + target

    def _landing(self, card: int, target: int, footing: int) -> int:
        return _ROOM * (_ROOM * self._kinds[target] + footing) + card
