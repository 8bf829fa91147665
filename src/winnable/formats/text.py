"""A position drawn in text, for people to read."""

import os
from collections.abc import Collection, Iterable
from itertools import zip_longest
from typing import TextIO

from winnable.engine.cards import is_red, shown
from winnable.engine.piles import CELL, STOCK, WASTE
from winnable.engine.rules import Position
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


def write_text(position: Position, *, colour: bool = False, unseen: Collection[int] = ()) -> str:
    """Draw every card but the `unseen`, the face-down ones of a column in angle brackets."""
    return _Drawing(position, colour, unseen).text()


def _styled(text: str, style: str) -> str:
    return f"\x1b[{style}m{text}\x1b[0m"


class _Drawing:
    def __init__(self, position: Position, colour: bool, unseen: Collection[int]) -> None:
        self._position = position
        self._rules = position.rules
        self._colour = colour
        self._unseen = unseen

    def text(self) -> str:
        rows = [
            self._style(in_english(self._rules.title), _BOLD) + self._base_note(),
            *self._upper_rows(),
            "",
        ]
        rows += self._piles_side_by_side(self._rules.columns)
        return "\n".join(row.rstrip() for row in rows)

    def _base_note(self) -> str:
        base = self._position.base
        if base is None:
            return ""
        opener = face(self._rules.openers(self._position)[0])[:-1]
        name = in_english(self._rules.base_name)
        return f", {name} {face(base, colour=self._colour)} (an empty column takes any {opener})"

    def _upper_rows(self) -> list[str]:
        position, rules = self._position, self._rules
        homes = [position.piles[home] for home in rules.homes]
        rows = self._listed("Home", [home[-1] for home in homes if home])
        if rules.with_role(STOCK):
            rows += self._listed("Stock", reversed(position.cards_in(STOCK)))
            rows += self._listed("Waste", position.cards_in(WASTE))
        if rules.with_role(CELL):
            rows += ["", *self._piles_side_by_side(rules.with_role(CELL))]
        return rows

    def _listed(self, label: str, cards: Iterable[int]) -> list[str]:
        faces = [self._face(card) for card in cards] or ["-"]
        return [
            ("" if at else label).ljust(_WIDTH + 1) + " ".join(faces[at : at + _CARDS_A_LINE])
            for at in range(0, len(faces), _CARDS_A_LINE)
        ]

    def _piles_side_by_side(self, indexes: Iterable[int]) -> list[str]:
        piles = [self._pile(index) for index in indexes]
        return ["".join(row) for row in zip_longest(*piles, fillvalue=" " * _WIDTH)]

    def _pile(self, index: int) -> list[str]:
        down = self._position.face_down(index)
        cards = self._position.piles[index]
        cells = [self._cell(card, face_down=depth < down) for depth, card in enumerate(cards)]
        name = self._style(f"{self._rules.piles[index].name:>3}   ", _BOLD)
        return [name, *(cells or ["  -   "])]

    def _face(self, card: int) -> str:
        return UNSEEN_NAME if card in self._unseen else face(card, colour=self._colour)

    def _cell(self, card: int, *, face_down: bool) -> str:
        if card in self._unseen:
            return self._style(f"<{UNSEEN_NAME}> ".rjust(_WIDTH), _FAINT)
        text = f"<{face(card)}>" if face_down else f"{face(card)} "
        cell = text.rjust(_WIDTH - 1) + " "
        if face_down:
            return self._style(cell, f"{_FAINT};{_RED}" if is_red(card) else _FAINT)
        return self._style(cell, _RED) if is_red(card) else cell

    def _style(self, text: str, style: str) -> str:
        return _styled(text, style) if self._colour else text
