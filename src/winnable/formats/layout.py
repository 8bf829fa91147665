"""What every layout format lists, and the record that it amounts to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import rank_of, suit_of
from winnable.engine.errors import NotationError
from winnable.engine.piles import CELL, HOME, RESERVE, STOCK
from winnable.engine.position import deals_base_home
from winnable.engine.record import Record, dealt_deck
from winnable.engine.rules import Position
from winnable.engine.view import UNSEEN, name_of
from winnable.formats.lines import LineError
from winnable.formats.unseen import check_places, must_show, view_from
from winnable.formats.views import ViewRecord
from winnable.locales.message import message

if TYPE_CHECKING:
    from typing import Final

    from winnable.engine.cards import Cards
    from winnable.engine.piles import Role
    from winnable.engine.rules import Rules
    from winnable.formats.views import Reading
    from winnable.locales.message import Message


# What a game calls its piles, if not by their role.
_OWN_NAMES = {("penguin", CELL): message("format.flippers")}


def role_name(rules: Rules, role: Role) -> Message:
    """Name the stock, the waste, the reserve, the cells or the foundations."""
    return _OWN_NAMES.get((rules.name, role)) or message("format.role." + role)


def has_base(rules: Rules) -> bool:
    """Tell whether the deal decides which rank starts the foundations."""
    return bool(rules.base_name)


def hides_cards(rules: Rules) -> bool:
    """Tell whether the deal leaves any card of a column face down."""
    return any(rules.deal(range(52)).hidden)


def has_few_rows(columns: int) -> bool:
    """Tell whether a deck fills fewer rows than columns, so that its rows can be told from them."""
    return columns * (columns - 1) >= 52


def column_count(found: int, rules: Rules) -> Message:
    """Say that a layout has the wrong number of columns."""
    return message("format.column-count", count=found, wanted=len(rules.columns))


def pile_count(rules: Rules, role: Role) -> Message:
    """Say that a game has fewer piles of a role than a layout lists."""
    number, name = len(rules.with_role(role)), role_name(rules, role)
    if number:
        return message("format.few-piles", title=rules.title, number=number, piles=name)
    return message("format.no-piles", title=rules.title, piles=name)


def homes_in_order(position: Position) -> list[Cards]:
    """Return the foundations that hold cards, the base card's last: that tells its suit."""
    homes = [position.piles[home] for home in position.rules.homes if position.piles[home]]
    return [home for home in homes if home[0] != position.base] + [
        home for home in homes if home[0] == position.base
    ]


def fresh_deck(position: Position) -> list[int] | None:
    """Return a deck that deals `position`, or None if play has begun."""
    rules = position.rules
    deck = _in_rows([list(position.piles[column]) for column in rules.columns])
    deck += reversed(position.cards_in(STOCK))
    home, reserve = list(position.cards_in(HOME)), list(position.cards_in(RESERVE))
    deck = reserve + home + deck if reserve else deck + home
    return deck if len(deck) == 52 and rules.deal(deck) == position else None


def _in_rows(columns: list[list[int]]) -> list[int]:
    rows = range(max(len(column) for column in columns))
    return [column[row] for row in rows for column in columns if row < len(column)]


class Layout:
    """The cards that a reader has found, each pile deepest card first. Some may be `UNSEEN`.

    `how_to_hide` says how the format marks a face-down card, for messages.
    """

    def __init__(self, rules: Rules, how_to_hide: Message) -> None:
        self.rules: Final = rules
        self.columns: list[list[int]] = []
        self.hidden: list[int] = []
        # Every card at home, in the order listed.
        self.home: list[int] = []
        # The base card, if the text names it.
        self.base: int | None = None
        self._others: dict[int, list[int]] = {}
        self._how_to_hide = how_to_hide
        self._fault: LineError | None = None
        self._is_marked = False

    def add_column(self, number: int, cards: list[tuple[int, bool]]) -> None:
        """Add the column on line `number`, given each card and whether it is face down."""
        self._is_marked = self._is_marked or any(face_down for _, face_down in cards)
        # An unseen card is face down without saying so. Where it cannot be, the view says why.
        cards = [(card, face_down and card != UNSEEN) for card, face_down in cards]
        for depth, (card, face_down) in enumerate(cards[:-1]):
            if card == UNSEEN:
                cards[depth] = (card, True)
            elif not face_down:
                break
        down = len([card for card, face_down in cards if face_down])
        self.columns.append([card for card, _ in cards])
        self.hidden.append(down)
        late = [card for card, face_down in cards[down:] if face_down]
        if late or (cards and down == len(cards)):
            name = name_of(late[0] if late else cards[-1][0])
            fault = message(
                "format.face-down-on-face-up" if late else "format.face-down-last",
                card=name,
                column=len(self.columns),
            )
            self._fault = self._fault or LineError(number, self._with_advice(fault))

    def add_piles(self, number: int, role: Role, piles: list[list[int]]) -> None:
        """Fill the stock, the waste, the reserve or the cells from line `number`."""
        places = self.rules.with_role(role)
        if any(piles[len(places) :]):
            raise LineError(number, pile_count(self.rules, role))
        self._others.update(zip(places, piles))

    def add_home(self, number: int, cards: list[int]) -> None:
        """Add cards at home from line `number`. An unseen one follows from the card on it."""
        cards = list(cards)
        if cards[-1:] == [UNSEEN]:
            raise LineError(number, must_show(role_name(self.rules, HOME)).message)
        for height in range(len(cards) - 2, -1, -1):
            if cards[height] == UNSEEN:
                cards[height] = _before(cards[height + 1])
        self.home += cards

    def cards(self) -> list[int]:
        """List every card found."""
        piles = self.columns + [self.home] + list(self._others.values())
        return [card for pile in piles for card in pile]

    def check_cards(self) -> None:
        """Refuse anything but the 52 cards, of which a base card's three mates may go unsaid."""
        found = self.cards()
        if not self.home and found and has_base(self.rules) and not deals_base_home(self.rules):
            missing = [card for card in range(52) if card not in found]
            mates = len(missing) == 3 and len({rank_of(card) for card in missing}) == 1
            rank = rank_of(missing[0] if mates else found[0])
            if mates or len([card for card in found if rank_of(card) == rank]) == 1:
                self.home = [card for card in missing if rank_of(card) == rank]
        check_places(self.cards())

    def looks_dealt(self) -> bool:
        """Tell whether every pile has the size that the deal gives it, and none of its marks."""
        dealt = self.rules.deal(range(52))
        sizes = [len(dealt.piles[column]) for column in self.rules.columns]
        stock = [card for i in self.rules.with_role(STOCK) for card in self._others.get(i, [])]
        return (
            any(dealt.hidden)
            and not self._is_marked
            and [len(column) for column in self.columns] == sizes
            and len(stock) == len(dealt.cards_in(STOCK))
        )

    def hide_as_dealt(self) -> None:
        """Turn down the cards that the deal leaves face down."""
        self.hidden = list(self.rules.deal(range(52)).hidden)

    def record_or_deal(self) -> Reading:
        """Return the `record`, or a fresh deal where the marks have been left off one."""
        if not self.looks_dealt():
            return self.record()
        # Play can leave face-up columns of these sizes, but hardly with unseen cards in them.
        if UNSEEN not in self.cards():
            try:
                return self.record()
            except NotationError:
                pass
        self.hide_as_dealt()
        return self.record()

    def record(self) -> Reading:
        """Return a view if a card is unseen, else a record: from a deck line if it is fresh."""
        self.check_cards()
        rules = self.rules
        if len(self.columns) != len(rules.columns):
            raise NotationError(column_count(len(self.columns), rules))
        if self._fault:
            raise self._fault
        base_card = self._base_card() if has_base(rules) else None
        base = 0 if base_card is None else rank_of(base_card)
        piles = self.columns + [
            [card for card in suit_from(suit, base, 13) if card in self.home] for suit in range(4)
        ]
        piles += [self._others.get(index, []) for index in range(len(piles), len(rules.piles))]
        view = view_from(Position(rules, tuple(map(tuple, piles)), tuple(self.hidden), base_card))
        position = view.position
        cause = rules.impossibility(position)
        if cause:
            fault = message("position.impossible", cause=cause)
            # A card that seems to break a run may be meant to be face down.
            unmarked = hides_cards(rules) and cause["id"] == "position.broken-run"
            raise NotationError(self._with_advice(fault) if unmarked else fault)
        if view.unseen:
            return ViewRecord(view)
        deck = fresh_deck(position)
        return dealt_deck(rules, deck) if deck else Record(position.line(), position)

    def _with_advice(self, fault: Message) -> Message:
        return message("format.with-advice", cause=fault, advice=self._how_to_hide)

    def _base_card(self) -> int | None:
        if self.base is not None:
            return self.base
        if not self.home:
            return None if deals_base_home(self.rules) else self.cards()[0]
        starts = [card for card in self.home if _before(card) not in self.home]
        rank = rank_of((starts or self.home)[0])
        suits = [suit_of(card) for card in self.home]
        # Once the base card is home its suit no longer affects play, and only the order tells it.
        empty = [suit for suit in range(4) if suit not in suits]
        return 13 * (empty[0] if empty and not deals_base_home(self.rules) else suits[-1]) + rank


def suit_from(suit: int, base: int, count: int) -> list[int]:
    """List `count` cards of a suit upward from rank `base`, wrapping from King to Ace."""
    return [13 * suit + (base + step) % 13 for step in range(count)]


def _before(card: int) -> int:
    return 13 * suit_of(card) + (card - 1) % 13
