"""A guide's figure: a certified deal played through the engine, and a caption that is checked.

A caption makes its claims through `Figure`'s methods. Each one asks the engine, raises
`GuideError` if the claim is false, and returns the words for it, so words and rules cannot part.
"""

import re
from urllib.parse import urlencode

from winnable.app.attempt import GUIDE
from winnable.art.diagram import Diagram
from winnable.catalogs.catalog import shipped
from winnable.engine.cards import SUIT_SYMBOLS, named, parse_card, shown
from winnable.engine.errors import IllegalMoveError
from winnable.engine.moves import DRAW
from winnable.engine.piles import CELL, HOME, STOCK, WASTE
from winnable.engine.record import parse_record
from winnable.engine.rules import Position
from winnable.engine.session import Session
from winnable.engine.view import view_of
from winnable.games.registry import rules_of
from winnable.locales.english import in_english

CARD_IN_TEXT = re.compile(f"(?:10|[2-9AJQK])[{SUIT_SYMBOLS}]")


class GuideError(Exception):
    """A guide says something that the engine or the catalog contradicts."""


def _is_certified(game: str, deal: int) -> bool:
    # The guides use early deals, so this reads little of the catalog.
    return next((entry.deal for entry in shipped().stream(game) if entry.deal >= deal), 0) == deal


class Figure:
    """The position that a record reaches. Claims start there; `play` carries them forward."""

    def __init__(self, game: str, record: str) -> None:
        self.rules = rules_of(game)
        self.record = parse_record(self.rules, record)
        if not _is_certified(game, int(self.record.source)):
            raise self._fault("the deal is not in the catalog")
        self.position = self._now = self.record.position()
        self._diagram = Diagram(self.position)
        # Only the solver can check these, so they are kept for the tests.
        self.said_winnable = [self.position]
        self.said_unwinnable: list[Position] = []
        self._ringed_piles: set[int] = set()
        self._foretold: set[int] = set()
        self._last_mover: int | None = None

    @property
    def link(self) -> str:
        """The address, from the site's root, that opens this position on the table."""
        query = {"game": self.rules.name, "deal": self.record.source}
        if self.record.moves:
            query["moves"] = ",".join(self.record.moves)
        return "./?" + urlencode(query | {"from": GUIDE}, safe=",")

    def can(self, move: str) -> str:
        """Claim that a move is legal: `the 7♥ can go on the 8♠`."""
        self._after(move)
        return self._phrase(move, "can go")

    def cannot(self, move: str) -> str:
        """Claim that a move is illegal: `the 7♥ cannot go on the 8♦`."""
        phrase = self._phrase(move, "cannot go")
        try:
            self._now.play(move)
        except IllegalMoveError:
            return phrase
        raise self._fault(f"{move} is legal")

    def play(self, move: str) -> str:
        """Make a legal move, for later claims to follow on from: `the 7♥ goes on the 8♠`."""
        after = self._after(move)
        phrase = self._phrase(move, "goes")
        self._now = after
        self.said_winnable.append(after)
        return phrase

    def loses(self, move: str) -> str:
        """Claim that a legal move leaves no way to win."""
        self.said_unwinnable.append(self._after(move))
        return "that move loses the game"

    def room(self, move: str) -> int:
        """Count the most cards that could go at once to the column of a move."""
        return self.rules.room(self._now, self.rules.decode(move)[1])

    def can_finish(self) -> str:
        """Claim that auto-finish is offered."""
        waits = not self.rules.finishes_unseen and view_of(Session(self.record).positions).unseen
        if waits or not self.rules.can_finish(self._now):
            raise self._fault("auto-finish is not offered")
        return "Auto-finish is offered"

    def next_pass(self) -> str:
        """List the cards that come to the top of the waste in the next pass through the stock."""
        (stock,), (waste,) = self.rules.with_role(STOCK), self.rules.with_role(WASTE)
        position = self._now
        while position.piles[waste]:
            position = position.play(DRAW)
        tops = []
        while position.piles[stock]:
            position = position.play(DRAW)
            tops.append(position.piles[waste][-1])
        self._foretold.update(tops)
        return " ".join(map(shown, tops))

    def picture(self, caption: str) -> dict[str, object]:
        """Draw the position, ringing the cards that the caption names, and say where they lie."""
        mentioned = list(dict.fromkeys(map(parse_card, CARD_IN_TEXT.findall(caption))))
        cards = [card for card in mentioned if card in self._diagram.shown]
        if unseen := set(mentioned) - set(cards) - self._foretold:
            raise self._fault(f"the {in_english(named(min(unseen)))} cannot be seen")
        labels = [in_english(pile.label) for pile in self.rules.piles]
        places = [
            f"{in_english(named(card))}, {labels[self.position.pile_of(card)]}" for card in cards
        ]
        places += [f"{labels[pile]}, empty" for pile in sorted(self._ringed_piles)]
        return {
            "width": self._diagram.width,
            "height": self._diagram.height,
            "markup": self._diagram.markup(cards, self._ringed_piles),
            "highlighted": "; ".join(places),
        }

    def _after(self, move: str) -> Position:
        try:
            return self._now.play(move)
        except IllegalMoveError as error:
            raise self._fault(f"{move} is illegal: {error}") from None

    def _phrase(self, move: str, verb: str) -> str:
        card, target = self.rules.decode(move)
        pile, cards = self.rules.piles[target], self._now.piles[target]
        if not self.position.piles[target]:
            self._ringed_piles.add(target)
        if pile.role == HOME:
            place = f"home on the {shown(cards[-1])}" if cards else "home"
        elif pile.role == CELL:
            place = f"to {in_english(pile.label)}"
        else:
            place = f"on the {shown(cards[-1])}" if cards else "to the empty column"
        subject = "it" if card == self._last_mover else f"the {shown(card)}"
        self._last_mover = card
        return f"{subject} {verb} {place}"

    def _fault(self, cause: str) -> GuideError:
        return GuideError(f"figure of {self.rules.name} deal {self.record.source}: {cause}")
