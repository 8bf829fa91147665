"""Board text, as pysol-cards, Freecell Solver and Klondike-Solver write it, and KSolve reads it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import NAMES, SUITS, parse_card, rank_of, suit_of, write_cards
from winnable.engine.errors import NotationError, quoted
from winnable.engine.piles import CELL, HOME, STOCK, WASTE
from winnable.engine.view import UNSEEN, name_of
from winnable.formats.layout import (
    Layout,
    column_count,
    has_base,
    homes_in_order,
    role_name,
    suit_from,
)
from winnable.formats.lines import BACKWARD_LABELS, LABELS, LineError, head_of
from winnable.formats.unseen import parse_word, write_places
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Sequence

    from winnable.engine.piles import Role
    from winnable.engine.rules import Position, Rules
    from winnable.formats.views import Reading

_HOW_TO_HIDE = message("format.board.how-to-hide")


def write_board(position: Position, unseen: Collection[int] = ()) -> str:
    """Write a position, with a `Waste:` line and foundations only where it has them."""

    def marked(cards: Iterable[int]) -> list[int]:
        return [UNSEEN if card in unseen else card for card in cards]

    rules = position.rules
    tops = [NAMES[home[-1]] for home in homes_in_order(position)]
    founds = " ".join([top[1] + "-" + top[0] for top in tops])
    if rules.with_role(STOCK):
        waste = position.cards_in(WASTE)
        rows = ["Talon: " + write_places(marked(reversed(position.cards_in(STOCK))))]
        rows += ["Waste: " + write_places(marked(waste))] if waste else []
        rows += ["Foundations: " + founds] if founds else []
    else:
        cells = [write_cards(position.piles[cell]) or "-" for cell in rules.with_role(CELL)]
        rows = ["Founds: " + founds, "FC: " + " ".join(cells)]
    for column, down in enumerate(position.hidden):
        names = [name_of(card) for card in marked(position.piles[column])]
        rows.append(" ".join(["<" + name + ">" for name in names[:down]] + names[down:]) or ":")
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
            self._read_labelled(number, LABELS[head_of(line)], rest)

    def _read_labelled(self, number: int, role: Role, text: str) -> None:
        if role in self._roles:
            raise NotationError(message("format.board.second-line", piles=role_name(role)))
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
            words = [word if word.strip("*xX") else "-" for word in text.split()]
            cells = [[[card] for card in _cards(word)] or [[]] for word in words]
            self._layout.add_piles(number, CELL, [cell for word in cells for cell in word])
        else:
            cards = _cards(text)
            self._layout.add_piles(
                number, role, [list(reversed(cards)) if role == STOCK else cards]
            )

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
        elsewhere = set(self._layout.cards())
        best: list[int] = []
        best_fit = -52
        for base in range(13 if has_base(self._layout.rules) else 1):
            home = [
                card
                for top in self._tops
                for card in suit_from(suit_of(top), base, (rank_of(top) - base) % 13 + 1)
            ]
            fit = sum(-1 if card in elsewhere else 1 for card in home)
            if fit > best_fit or not best:
                best, best_fit = home, fit
        return best

    def _empty_columns(self) -> list[int]:
        """Choose the blank lines that stand for empty columns, those between columns first."""
        found = len(self._layout.columns)
        wanted = len(self._layout.rules.columns)
        if found >= wanted:
            return []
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
