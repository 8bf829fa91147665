"""Solvitaire's JSON, which lonelybot prints too."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from winnable.engine.cards import NAMES, parse_card
from winnable.engine.errors import NotationError, WinnableError
from winnable.engine.piles import CELL, COLUMN, HOME, RESERVE, STOCK, WASTE
from winnable.engine.view import UNSEEN
from winnable.formats import kinds
from winnable.formats.json_text import parse_json, take_json
from winnable.formats.layout import Layout, hides_cards, homes_in_order
from winnable.formats.lines import LineError, tidy
from winnable.formats.unseen import is_unseen
from winnable.formats.views import whole
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence

    from winnable.engine.rules import Position, Rules
    from winnable.formats.cursor import Cursor, Line
    from winnable.formats.entry import Entry
    from winnable.formats.json_text import JsonValue
    from winnable.formats.views import Reading

_HOW_TO_HIDE = message("format.json.how-to-hide")
_ROLES = {
    "tableau piles": COLUMN,
    "stock": STOCK,
    "waste": WASTE,
    "foundations": HOME,
    "foundation": HOME,
    "cells": CELL,
    "reserve": RESERVE,
}


def write_solvitaire(position: Position) -> str:
    """Write a position on one line."""
    rules = position.rules
    columns = [_names(position.piles[column], down) for column, down in enumerate(position.hidden)]
    fields: dict[str, object] = {"tableau piles": columns}
    # Solvitaire needs a reserve named even when it is empty.
    for role in (RESERVE, STOCK):
        if rules.with_role(role):
            fields[role] = _names(position.cards_in(role))
    cells = ["".join(_names(position.piles[cell])) for cell in rules.with_role(CELL)]
    others = {
        "waste": _names(position.cards_in(WASTE)),
        # Solvitaire refuses this key, whatever it holds.
        "cells": cells if any(cells) else [],
        "foundations": _names([card for home in homes_in_order(position) for card in home]),
    }
    fields.update({name: cards for name, cards in others.items() if cards})
    text = json.dumps(fields)
    if not any(position.hidden) and whole(read_solvitaire(rules, [(1, text)])).start != position:
        raise WinnableError("Solvitaire would read these face-up columns as a fresh deal")
    return text


def _names(cards: Sequence[int], down: int = 0) -> list[str]:
    names = [NAMES[card].replace("T", "10") for card in cards]
    return [name[:-1] + name[-1].lower() for name in names[:down]] + names[down:]


def take_solvitaire(cursor: Cursor, first: Line) -> list[Entry] | None:
    """Take the JSON at the cursor, if there is any."""
    return [take_json(cursor, first).entry(read_solvitaire)] if first.kind == kinds.JSON else None


def read_solvitaire(rules: Rules, rows: Sequence[tuple[int, str]]) -> Reading:
    """Read one JSON object from its numbered lines."""
    fields = _fields(parse_json(rows))
    columns = _items(fields[COLUMN])
    try:
        return _read(rules, fields, columns)
    except NotationError:
        # Solvitaire prints a deal's columns from the longest to the shortest.
        dealt = rules.deal(range(52)).piles[: len(rules.columns)]
        sizes = [len(column.items or []) for column in columns]
        if sizes == list(map(len, dealt)) or sizes[::-1] != list(map(len, dealt)):
            raise
    return _read(rules, fields, columns[::-1])


def _read(rules: Rules, fields: dict[str, JsonValue], columns: list[JsonValue]) -> Reading:
    layout = Layout(rules, _HOW_TO_HIDE)
    # Case means nothing in a game that has no face-down cards.
    hides = hides_cards(rules)
    for column in columns:
        cards = [(card, hides and lower) for card, lower in _marked_cards(_items(column))]
        layout.add_column(column.number, cards)
    for role in (STOCK, WASTE):
        if role in fields:
            layout.add_piles(fields[role].number, role, [_cards(_items(fields[role]))])
    if CELL in fields:
        layout.add_piles(fields[CELL].number, CELL, _piles(fields[CELL]))
    if RESERVE in fields and rules.with_role(RESERVE):
        layout.add_piles(fields[RESERVE].number, RESERVE, _pile_or_piles(fields[RESERVE]))
    if HOME in fields:
        for home in _pile_or_piles(fields[HOME]):
            layout.add_home(fields[HOME].number, home)
    if layout.looks_dealt():
        layout.hide_as_dealt()
    return layout.record()


def _fields(root: JsonValue) -> dict[str, JsonValue]:
    """Return the members that hold cards, by role."""
    fields: dict[str, JsonValue] = {}
    for name, value in root.fields or []:
        role = _ROLES.get(name.strip().replace("_", " "))
        if role in fields:
            raise LineError(value.number, message("format.json.given-twice", name=name.strip()))
        if role:
            fields[role] = value
    if COLUMN not in fields:
        fault = message("format.json.no-columns")
        if root.items and root.items[0].fields:
            fault = message(
                "format.with-advice", cause=fault, advice=message("format.json.no-list")
            )
        raise NotationError(fault)
    return fields


def _items(value: JsonValue) -> list[JsonValue]:
    # Solvitaire prints an empty pile so.
    if value.text == "":
        return []
    if value.items is None:
        raise LineError(value.number, message("format.json.not-a-pile"))
    return value.items


def _piles(value: JsonValue) -> list[list[int]]:
    """Read a list whose members are each a card or a pile."""
    return [_cards([item] if item.items is None else item.items) for item in _items(value)]


def _pile_or_piles(value: JsonValue) -> list[list[int]]:
    """Read a list of cards, as Solvitaire takes it, or a list of piles, as it prints it."""
    items = _items(value)
    return [_cards(items)] if all(item.items is None for item in items) else _piles(value)


def _cards(values: list[JsonValue]) -> list[int]:
    return [card for card, _ in _marked_cards(values)]


def _marked_cards(values: list[JsonValue]) -> list[tuple[int, bool]]:
    """Read cards, each with whether its suit is a lower-case letter."""
    cards = []
    for value in values:
        if value.text is None:
            raise LineError(value.number, message("format.json.not-a-card"))
        name = tidy(value.text)
        if is_unseen(name):
            cards.append((UNSEEN, False))
        elif name:
            try:
                cards.append((parse_card(name), name[-1] in "cdhs"))
            except NotationError as error:
                raise LineError(value.number, error.message) from None
    return cards
