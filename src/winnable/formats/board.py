"""Board text, as pysol-cards, Freecell Solver and Klondike-Solver write it, and KSolve reads it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import NAMES, SUITS, parse_card, rank_of, suit_of, write_cards
from winnable.engine.errors import NotationError, quoted
from winnable.engine.piles import CELL, HOME, RESERVE, STOCK, WASTE
from winnable.engine.position import deals_base_home
from winnable.engine.record import dealt_deck
from winnable.engine.view import UNSEEN, name_of
from winnable.formats.layout import (
    Layout,
    column_count,
    fresh_deck,
    has_base,
    has_few_rows,
    homes_in_order,
    pile_count,
    role_name,
    suit_from,
)
from winnable.formats.lines import (
    BACKWARD_LABELS,
    BASE,
    LABELS,
    LineError,
    count_cards,
    head_of,
    rank_first,
)
from winnable.formats.unseen import parse_word, write_places
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Sequence

    from winnable.engine.piles import Role
    from winnable.engine.rules import Position, Rules
    from winnable.formats.views import Reading

_HOW_TO_HIDE = message("format.board.how-to-hide")
_CELL_WIDTH = 4


def write_board(position: Position, unseen: Collection[int] = ()) -> str:
    """Write a position, with a `Waste:` line and foundations only where it has them."""

    def marked(cards: Iterable[int]) -> list[int]:
        return [UNSEEN if card in unseen else card for card in cards]

    def bracketed(pile: int) -> str:
        names, down = [name_of(c) for c in marked(position.piles[pile])], position.face_down(pile)
        return " ".join(["<" + name + ">" for name in names[:down]] + names[down:])

    rules = position.rules
    tops = [NAMES[home[-1]] for home in homes_in_order(position)]
    founds = " ".join([top[1] + "-" + top[0] for top in tops])
    if rules.with_role(STOCK):
        waste = position.cards_in(WASTE)
        rows = ["Talon: " + write_places(marked(reversed(position.cards_in(STOCK))))]
        rows += ["Waste: " + write_places(marked(waste))] if waste else []
        rows += ["Reserve: " + bracketed(pile) for pile in rules.with_role(RESERVE)]
        rows += ["Foundations: " + founds] if founds else []
        # Among unseen cards, the tops do not tell where the foundations start.
        rows += [] if position.base is None else ["Base: " + NAMES[position.base]]
    else:
        cells = [write_cards(position.piles[cell]) or "-" for cell in rules.with_role(CELL)]
        rows = ["Founds: " + founds] if founds else []
        # A deal that is all in the columns is written as just those, as its generators do.
        rows += ["FC: " + " ".join(cells)] if founds or not fresh_deck(position) else []
    rows += [bracketed(column) or ":" for column in rules.columns]
    return "\n".join([row.rstrip() for row in rows])


def read_board(rules: Rules, rows: Sequence[tuple[int, str]]) -> Reading:
    """Read a board from its numbered lines, blank ones included."""
    is_backward = any(head_of(line) in BACKWARD_LABELS for _, line in rows)
    reader = _Reader(rules, is_top_first=is_backward)
    for number, line in rows:
        try:
            reader.read_line(number, line)
        except NotationError as error:
            raise LineError(number, error.message) from None
    deck = reader.deck_in_rows()
    if deck:
        return dealt_deck(rules, deck)
    layout = reader.finish()
    # KSolve's problems are all fresh deals.
    if is_backward and layout.looks_dealt():
        layout.hide_as_dealt()
    return layout.record_or_deal()


class _Reader:
    def __init__(self, rules: Rules, *, is_top_first: bool) -> None:
        self._layout = Layout(rules, _HOW_TO_HIDE)
        self._is_top_first = is_top_first
        self._roles: list[str] = []
        self._tops: list[int] = []
        self._cells: list[list[int]] = []
        # For each blank line, the number of columns above it.
        self._blanks: list[int] = []

    def read_line(self, number: int, line: str) -> None:
        layout = self._layout
        label, colon, rest = line.partition(":")
        if not line:
            self._blanks.append(len(layout.columns))
        elif not (colon and label):
            cards = _marked_cards(rest if colon else line)
            layout.add_column(number, cards[::-1] if self._is_top_first else cards)
        elif head_of(line) not in LABELS:
            raise NotationError(message("format.board.unknown-label", label=quoted(label)))
        else:
            if not layout.columns:
                self._blanks = []
            role = LABELS[head_of(line)]
            if role == BASE:
                self._read_base(rest.strip())
            else:
                self._read_labelled(number, role, rest)

    def _read_base(self, text: str) -> None:
        layout = self._layout
        rules = layout.rules
        if not deals_base_home(rules):
            raise NotationError(message("format.board.no-base", title=rules.title))
        if layout.base is not None:
            raise NotationError(message("format.board.second-line", piles=rules.base_name))
        cards = _cards(text) if count_cards(rank_first(text)) else []
        if len(cards) != 1:
            raise NotationError(message("format.board.not-a-base", text=quoted(text)))
        layout.base = cards[0]

    def _read_labelled(self, number: int, role: Role, text: str) -> None:
        if role in self._roles:
            piles = role_name(self._layout.rules, role)
            raise NotationError(message("format.board.second-line", piles=piles))
        self._roles.append(role)
        if role == STOCK and "==>" in text:
            # Klondike-Solver lists the waste before the arrow, the card that plays first.
            waste, _, text = text.replace("<==", " ").partition("==>")
            if waste.strip():
                self._read_labelled(number, WASTE, write_places(reversed(_cards(waste))))
        if role == HOME:
            self._tops = _foundation_tops(text)
        elif role == CELL:
            # A cell shows its card, so a cross or a star there marks an empty one.
            words = [word if word.strip("*xX") else "-" for word in _cell_words(text)]
            cells = [[[card] for card in _cards(word)] or [[]] for word in words]
            self._cells = [cell for word in cells for cell in word]
            self._layout.add_piles(number, CELL, self._cells)
        elif role == RESERVE and text.endswith(">"):
            # It may have been listed from the top.
            raise NotationError(message("format.board.reserve-top"))
        else:
            cards = _cards(text)
            self._layout.add_piles(
                number, role, [list(reversed(cards)) if role == STOCK else cards]
            )

    def deck_in_rows(self) -> list[int]:
        """Return the deck if the lines are a fresh deal's rows, and too few to be its columns."""
        layout = self._layout
        width, deck = len(layout.rules.columns), layout.cards()
        rows = [deck[at : at + width] for at in range(0, 52, width)]
        is_bare = not (self._tops or any(layout.hidden) or UNSEEN in deck)
        return deck if is_bare and has_few_rows(width) and rows == layout.columns else []

    def finish(self) -> Layout:
        layout = self._layout
        layout.home = self._home_cards()
        layout.check_cards()
        for column in reversed(self._empty_columns()):
            layout.columns.insert(column, [])
            layout.hidden.insert(column, 0)
        return layout

    def _home_cards(self) -> list[int]:
        """Fill the foundations up to their tops, from the rank that best completes the deck."""
        layout = self._layout
        if layout.base is not None:
            return self._homes_from(rank_of(layout.base)) or [layout.base]
        elsewhere = set(layout.cards())
        homes = [self._homes_from(base) for base in range(13 if has_base(layout.rules) else 1)]
        if self._tops and UNSEEN in elsewhere and deals_base_home(layout.rules):
            if self._tops in homes and len(self._tops + layout.cards()) == 52:
                return self._tops
            # The number of `??` would tell the rank, but one too few would then change the game.
            homes = [home for home in homes if elsewhere.isdisjoint(home)] or [self._tops]
            if len(homes) > 1:
                raise NotationError(message("format.board.unclear-base"))
        best: list[int] = []
        best_fit = -52
        for home in homes:
            fit = sum(-1 if card in elsewhere else 1 for card in home)
            if fit > best_fit or not best:
                best, best_fit = home, fit
        return best

    def _homes_from(self, base: int) -> list[int]:
        return [
            card
            for top in self._tops
            for card in suit_from(suit_of(top), base, (rank_of(top) - base) % 13 + 1)
        ]

    def _empty_columns(self) -> list[int]:
        """Choose the blank lines that stand for empty columns, those between columns first."""
        found = len(self._layout.columns)
        wanted = len(self._layout.rules.columns)
        if found >= wanted:
            return []
        # More cells mean another game, whose last column must not be made up from a blank line.
        if 0 < len(self._layout.rules.with_role(CELL)) < len(self._cells):
            raise NotationError(pile_count(self._layout.rules, CELL))
        between = [above for above in self._blanks if 0 < above < found]
        outside = [above for above in self._blanks if above not in between]
        short = wanted - found
        if len(between) > short:
            raise NotationError(
                message("format.board.unclear-columns", columns=found, blanks=len(between))
            )
        # A won game has no column to count from, and needs none.
        if len(self._blanks) < short and found:
            fault = column_count(found, self._layout.rules)
            raise NotationError(message("format.board.mark-empty-columns", cause=fault))
        return sorted(between + outside[: short - len(between)]) if found else [0] * short


def _cell_words(text: str) -> list[str]:
    """Split the cells' line. Freecell Solver gives each a field, and leaves an empty one blank."""
    fields = [text[at : at + _CELL_WIDTH] for at in range(0, len(text), _CELL_WIDTH)]
    words = [field.strip() for field in fields]
    is_aligned = all(
        field == " " * (_CELL_WIDTH - len(word)) + word and len(word) < _CELL_WIDTH
        for field, word in zip(fields, words)
    )
    has_own_words = [word for word in words if word] == text.split()
    return words if is_aligned and has_own_words and "-" not in text else text.split()


def _marked_cards(text: str) -> list[tuple[int, bool]]:
    """Read cards, each with whether it stands in angle brackets."""
    cards: list[tuple[int, bool]] = []
    face_down = False
    for word in text.replace("<", " < ").replace(">", " > ").split():
        if word in ("<", ">"):
            if face_down == (word == "<"):
                raise NotationError(
                    message("format.board.stray-bracket", bracket=word, advice=_HOW_TO_HIDE)
                )
            face_down = not face_down
        elif word.strip("-"):
            cards += [(card, face_down) for card in parse_word(word)]
    if face_down:
        raise NotationError(message("format.board.open-bracket", advice=_HOW_TO_HIDE))
    return cards


def _cards(text: str) -> list[int]:
    return [card for card, _ in _marked_cards(text)]


def _foundation_tops(text: str) -> list[int]:
    tops: list[int] = []
    for word in text.split():
        suit, dash, rank = word.partition("-")
        if word == "-" or (rank == "0" and suit in list(SUITS + SUITS.lower())):
            continue
        try:
            top = parse_card(rank + suit if dash else word)
        except NotationError:
            raise NotationError(message("format.board.not-a-top", text=quoted(word))) from None
        if suit_of(top) in [suit_of(other) for other in tops]:
            raise NotationError(message("format.board.second-foundation", text=quoted(word)))
        tops.append(top)
    return tops
