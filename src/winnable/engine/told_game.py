"""A game with real cards, which is known only as far as its player has told of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import BY_NAME, NAMES
from winnable.engine.errors import IllegalMoveError
from winnable.engine.moves import DRAW, moved_card, parse_move
from winnable.engine.rules import Position
from winnable.engine.view import View, is_settled
from winnable.engine.visibility import showing
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.engine.rules import Rules

# Far more than a game takes, and few enough to replay at once.
MOST_ENTRIES = 2000


def blank_deal(rules: Rules) -> View:
    """Return a deal of which no card has been named. Any base card is the first to name."""
    return View(rules.deal(range(52)), range(52))


def _with_base(rules: Rules, card: int) -> View:
    """Return a deal of which only the base card has been named. It decides where it lies."""
    # In the deck of a blank deal, each card's number is its place.
    deck = list(range(52))
    place = rules.deal(deck).base or 0
    deck[place], deck[card] = card, place
    return View(rules.deal(deck), set(range(52)) - {card})


def unnamed(view: View) -> list[int]:
    """List the stand-ins that lie where a card is showing, by pile and the deepest first."""
    piles = range(len(view.rules.piles))
    return [card for pile in piles for card in showing(view.position, pile) if card in view.unseen]


def play_seen(position: Position, unseen: frozenset[int], move: str) -> Position:
    """Make a move in a view's position. The rules' own refusal would say where a stand-in lies."""
    if move != DRAW and moved_card(move) in unseen:
        raise IllegalMoveError(message("format.view.not-seen", card=NAMES[moved_card(move)]))
    return position.play(move)


class ToldGame:
    """`views[i]` is the game after `entries[:i]`, each of which is a move or a card that showed."""

    def __init__(self, start: View) -> None:
        self.views = [start]
        self.entries: list[str] = []
        # The entries that redo would make, the next one last.
        self.undone: list[str] = []

    @property
    def start(self) -> View:
        """Where the game began."""
        return self.views[0]

    @property
    def view(self) -> View:
        """The game now. It may wait for cards to be named."""
        return self.views[-1]

    @property
    def moves(self) -> int:
        """How many of the entries are moves."""
        return len([entry for entry in self.entries if entry not in BY_NAME])

    def enter(self, entry: str) -> None:
        """Make a move or name a card. A refused one raises `WinnableError`, and changes nothing."""
        if len(self.entries) >= MOST_ENTRIES:
            raise IllegalMoveError(message("move.too-many", count=MOST_ENTRIES))
        entry = entry if entry in BY_NAME else parse_move(entry)
        view = self._named(BY_NAME[entry]) if entry in BY_NAME else self._played(entry)
        if is_settled(view.unseen) and unnamed(view):
            view = View(view.position, ())
        self.views.append(view)
        self.entries.append(entry)
        self.undone = []

    def undo(self) -> None:
        """Take back the last entry."""
        if not self.entries:
            raise IllegalMoveError(message("move.no-undo"))
        self.views.pop()
        self.undone.append(self.entries.pop())

    def redo(self) -> None:
        """Make the last undone entry again."""
        if not self.undone:
            raise IllegalMoveError(message("move.no-redo"))
        undone = self.undone
        self.enter(undone[-1])
        self.undone = undone[:-1]

    def _played(self, move: str) -> View:
        if unnamed(self.view):
            raise IllegalMoveError(message("real.name-first"))
        return View(play_seen(self.view.position, self.view.unseen, move), self.view.unseen)

    def _named(self, card: int) -> View:
        view, waiting = self.view, unnamed(self.view)
        if not waiting:
            raise IllegalMoveError(message("real.none-to-name"))
        if card not in view.unseen:
            raise IllegalMoveError(message("real.seen-already", card=NAMES[card]))
        if view.position.base in view.unseen:
            return _with_base(view.rules, card)
        swap = {card: waiting[0], waiting[0]: card}
        old = view.position
        piles = tuple(tuple([swap.get(each, each) for each in pile]) for pile in old.piles)
        return View(Position(old.rules, piles, old.hidden, old.base), view.unseen - {card})
