"""A position drawn in text, for people to read."""

import os
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import zip_longest
from typing import TextIO

from winnable.engine.cards import is_red, shown
from winnable.engine.piles import CELL, RESERVE, STOCK, WASTE
from winnable.engine.rules import Position, Rules
from winnable.engine.view import UNSEEN_NAME
from winnable.locales.english import in_english

_WIDTH = 6
_CARDS_A_LINE = 12
_RED, _FAINT, _BOLD = "31", "2", "1"


def wants_colour(stream: TextIO | None) -> bool:
    """Tell whether `stream` is a terminal whose user has not turned colour off."""
    refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return stream is not None and stream.isatty() and not refused


def face(card: int, *, colour: bool = False) -> str:
    """Write a card as it is printed: `10♥`."""
    text = shown(card)
    return _styled(text, _RED) if colour and is_red(card) else text


@cache
def faces(*, colour: bool) -> tuple[str, ...]:
    """Return the `face` of every card."""
    return tuple(face(card, colour=colour) for card in range(52))


def write_text(position: Position, *, colour: bool = False, unseen: Collection[int] = ()) -> str:
    """Draw every card but the `unseen`, the face-down ones of a column in angle brackets."""
    return _Drawing(position, colour, unseen).text()


def _masked(texts: Sequence[str], unseen: Collection[int], mask: str) -> Sequence[str]:
    """Return a text for each card, with `mask` for those that are `unseen`."""
    if not unseen:
        return texts
    return [mask if card in unseen else text for card, text in enumerate(texts)]


def _styled(text: str, style: str) -> str:
    return f"\x1b[{style}m{text}\x1b[0m"


@cache
def _cells(*, face_down: bool, colour: bool) -> tuple[str, ...]:
    """Return every card as a pile shows it."""
    cells = []
    for card in range(52):
        cell = (f"<{face(card)}>" if face_down else f"{face(card)} ").rjust(_WIDTH - 1) + " "
        style = ";".join([_FAINT] * face_down + [_RED] * is_red(card))
        cells.append(_styled(cell, style) if colour and style else cell)
    return tuple(cells)


@cache
def _headings(rules: Rules, *, colour: bool) -> tuple[str, list[str]]:
    """Return the game's title, and what stands above each pile."""
    texts = [in_english(rules.title), *(f"{pile.name:>3}   " for pile in rules.piles)]
    title, *names = [_styled(text, _BOLD) if colour else text for text in texts]
    return title, names


class _Drawing:
    def __init__(self, position: Position, colour: bool, unseen: Collection[int]) -> None:
        self._position = position
        self._rules = position.rules
        self._colour = colour
        self._title, self._names = _headings(position.rules, colour=colour)
        self._faces = _masked(faces(colour=colour), unseen, UNSEEN_NAME)
        blank = f"<{UNSEEN_NAME}> ".rjust(_WIDTH)
        blank = _styled(blank, _FAINT) if colour else blank
        self._up = _masked(_cells(face_down=False, colour=colour), unseen, blank)
        self._down = _masked(_cells(face_down=True, colour=colour), unseen, blank)

    def text(self) -> str:
        rows = [self._title + self._base_note(), *self._upper_rows(), ""]
        rows += self._piles_side_by_side(self._rules.columns)
        return "\n".join(map(str.rstrip, rows))

    def _base_note(self) -> str:
        base = self._position.base
        if base is None:
            return ""
        note = f", {in_english(self._rules.base_name)} {face(base, colour=self._colour)}"
        openers = self._rules.openers(self._position)
        if len(openers) == 52:
            return note
        return f"{note} (an empty column takes any {face(openers[0])[:-1]})"

    def _upper_rows(self) -> list[str]:
        position, rules = self._position, self._rules
        homes = [position.piles[home] for home in rules.homes]
        rows = self._listed("Home", [home[-1] for home in homes if home])
        if rules.with_role(STOCK):
            rows += self._listed("Stock", reversed(position.cards_in(STOCK)))
            rows += self._listed("Waste", position.cards_in(WASTE))
        for reserve in rules.with_role(RESERVE):
            cards = [self._faces[card] for card in position.piles[reserve]] or ["-"]
            rows.append(" ".join(["Reserve", *(f"<{card}>" for card in cards[:-1]), cards[-1]]))
        if rules.with_role(CELL):
            rows += ["", *self._piles_side_by_side(rules.with_role(CELL))]
        return rows

    def _listed(self, label: str, cards: Iterable[int]) -> list[str]:
        listed = [self._faces[card] for card in cards] or ["-"]
        indent = len("Reserve ") if self._rules.with_role(RESERVE) else _WIDTH + 1
        return [
            ("" if at else label).ljust(indent) + " ".join(listed[at : at + _CARDS_A_LINE])
            for at in range(0, len(listed), _CARDS_A_LINE)
        ]

    def _piles_side_by_side(self, indexes: Iterable[int]) -> list[str]:
        piles = [self._pile(index) for index in indexes]
        return list(map("".join, zip_longest(*piles, fillvalue=" " * _WIDTH)))

    def _pile(self, index: int) -> list[str]:
        cards, cells = self._position.piles[index], [self._names[index]]
        if not cards:
            return [*cells, "  -   "]
        down = self._position.face_down(index)
        for depth, card in enumerate(cards):
            cells.append(self._down[card] if depth < down else self._up[card])
        return cells
