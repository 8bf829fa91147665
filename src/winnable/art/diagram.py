"""A position as a picture, laid out from the roles of its piles."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from winnable.art.deck import HEIGHT, WIDTH, definitions_for
from winnable.art.paint import FELT, GOLD, PAPER
from winnable.engine.cards import NAMES, RANKS, SUITS, named, parse_card, rank_of
from winnable.engine.piles import CELL, COLUMN, HOME, RESERVE, STOCK, WASTE
from winnable.engine.rules import Position
from winnable.engine.visibility import showing
from winnable.locales.english import in_english
from winnable.locales.message import message

_MARGIN = 16
_PITCH = WIDTH + 12
_LABEL = 30
_FACE_UP, _FACE_DOWN, _FAN = 37, 13, 45
MARK, _RING = "#8fbfa9", "#ffa914"


@dataclass(frozen=True)
class _Spot:
    """Where a card lies, or (with no card) an empty pile."""

    x: int
    y: int
    pile: int
    card: int | None = None
    face_up: bool = False


class Diagram:
    """A position's picture. Its `markup` refers to the sprite for the cards."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._origins = dict(_origins(position))
        self._spots = [
            spot for pile, (x, y) in self._origins.items() for spot in _spread(position, pile, x, y)
        ]
        self.width = max(spot.x for spot in self._spots) + WIDTH + _MARGIN
        self.height = max(spot.y for spot in self._spots) + HEIGHT + _MARGIN
        self.shown = [spot.card for spot in self._spots if spot.face_up and spot.card is not None]

    def markup(self, cards: Iterable[int] = (), piles: Iterable[int] = ()) -> str:
        """Draw the table, ringing those of `cards` that show and the last place of `piles`."""
        tops = {spot.pile: spot for spot in self._spots}
        wanted = set(cards)
        ringed = {spot for spot in self._spots if spot.face_up and spot.card in wanted}
        ringed |= {tops[pile] for pile in piles}
        parts = [f'<rect width="{self.width}" height="{self.height}" rx="14" fill="{FELT}"/>']
        rings = []
        for spot, over in zip(self._spots, [*self._spots[1:], None], strict=True):
            parts.append(self._empty(spot) if spot.card is None else self._card(spot, spot.card))
            if spot in ringed:
                rings.append(_ring(spot, over))
            elif ringed and spot.card is not None:
                parts.append(_outline(spot, f'fill="{FELT}" opacity=".24"'))
        return "".join(parts + rings) + self._labels()

    def _card(self, spot: _Spot, card: int) -> str:
        name = f"large-{NAMES[card]}" if spot.face_up else "card-back"
        drawing = _use(name, spot.x, spot.y, WIDTH, HEIGHT)
        if card == self._position.base:
            drawing += _use(self._position.rules.base_badge, spot.x + 38, spot.y + 6, 25, 25, GOLD)
        return drawing

    def _empty(self, spot: _Spot) -> str:
        """An empty pile, marked with what may start it."""
        rules = self._position.rules
        role = rules.piles[spot.pile].role
        drawing = _outline(spot, f'fill="none" stroke="{MARK}" stroke-width="2"')
        if role in (COLUMN, HOME):
            wanted = rules.takes(self._position, spot.pile)
            ranks = {RANKS[rank_of(card)] for card in wanted}
            marks = [f"rank-{ranks.pop()}"] if len(ranks) == 1 else []
            if role == HOME:
                marks.append(f"suit-{SUITS[rules.homes.index(spot.pile)]}")
            for row, mark in enumerate(marks):
                y = spot.y + 75 - 25 * len(marks) + 50 * row
                drawing += _use(mark, spot.x + 30, y, 40, 40, MARK)
        return drawing

    def _labels(self) -> str:
        """Name the piles that moves name, and count the stock and any reserve."""
        rules, texts = self._position.rules, []
        for index, (x, y) in self._origins.items():
            pile = rules.piles[index]
            counted = f"{pile.name} {len(self._position.piles[index])}"
            label = {
                COLUMN: pile.name,
                CELL: pile.name,
                WASTE: pile.name,
                STOCK: counted,
                RESERVE: counted,
            }.get(pile.role)
            if label:
                texts.append(f'<text x="{x + WIDTH // 2}" y="{y - 9}">{label}</text>')
        if rules.with_role(RESERVE):
            # All four foundations may have covered their first cards.
            x, y = self._origins[rules.homes[2]]
            rank = message("rank." + RANKS[rules.base_rank(self._position)])
            legend = in_english(message("table.legend.home", rank=rank))
            texts.append(f'<text x="{x - (_PITCH - WIDTH) // 2}" y="{y - 9}">{legend}</text>')
        return (
            f'<g fill="{PAPER}" font-family="system-ui,sans-serif" font-size="22"'
            f' text-anchor="middle">{"".join(texts)}</g>'
        )


def _origins(position: Position) -> Iterator[tuple[int, tuple[int, int]]]:
    """Place each pile: foundations top right, columns last, and the rest where they fit."""
    rules = position.rules
    spare = [index for index, pile in enumerate(rules.piles) if pile.role not in (COLUMN, HOME)]
    reserves = rules.with_role(RESERVE)
    # A reserve stands left of the columns, under the stock and waste.
    indent = 3 if reserves else 0
    spare = [index for index in spare if index not in reserves]
    room = indent + len(rules.columns) - len(rules.homes)
    homes = list(enumerate(rules.homes, room))
    if len(spare) <= room:
        rows, y = [[*enumerate(spare), *homes]], _MARGIN // 2 + _LABEL
    else:
        rows, y = [homes, list(enumerate(spare))], _MARGIN
    for row in [*rows, [*enumerate(reserves, 1), *enumerate(rules.columns, indent)]]:
        for place, pile in row:
            yield pile, (_MARGIN + place * _PITCH, y)
        y += HEIGHT + _LABEL + 6


def _spread(position: Position, index: int, x: int, y: int) -> Iterator[_Spot]:
    """Place the cards of a pile that can be seen, deepest first."""
    pile, cards = position.rules.piles[index], position.piles[index]
    if not cards:
        yield _Spot(x, y, index)
    shown = showing(position, index)
    for card in cards[-pile.fan :]:
        face_up = card in shown
        yield _Spot(x, y, index, card, face_up)
        if pile.role == COLUMN:
            y += _FACE_UP if face_up else _FACE_DOWN
        else:
            x += _FAN


def _use(name: str, x: int, y: int, width: int, height: int, colour: str = "") -> str:
    ink = f' color="{colour}"' if colour else ""
    return f'<use href="#{name}" x="{x}" y="{y}" width="{width}" height="{height}"{ink}/>'


def _outline(spot: _Spot, paint: str) -> str:
    return f'<rect x="{spot.x}" y="{spot.y}" width="{WIDTH}" height="{HEIGHT}" rx="7" {paint}/>'


def _ring(spot: _Spot, over: _Spot | None) -> str:
    """Ring as much of a card as the next one leaves in view."""
    across, down = (over.x - spot.x, over.y - spot.y) if over and over.pile == spot.pile else (0, 0)
    return (
        f'<rect x="{spot.x - 1}" y="{spot.y - 1}" width="{(across or WIDTH) + 2}"'
        f' height="{(down or HEIGHT) + 2}" rx="7" fill="{GOLD}" fill-opacity=".13"'
        f' stroke="{_RING}" stroke-width="6"/>'
    )


def _in_words(position: Position) -> str:
    sentences = []
    for index, pile in enumerate(position.rules.piles):
        down = position.face_down(index)
        parts = [f"{down} face down"] if down else []
        parts += [in_english(named(card)) for card in showing(position, index)]
        sentences.append(f"{in_english(pile.label).capitalize()}: {', '.join(parts) or 'empty'}.")
    return " ".join(sentences)


def position_svg(position: Position, highlight: Iterable[int | str] = ()) -> str:
    """Draw a position as a self-contained SVG document, which names no face-down card.

    `highlight` lists cards, as numbers or in notation. Those that can be seen are ringed.
    """
    diagram = Diagram(position)
    markup = diagram.markup(
        parse_card(card) if isinstance(card, str) else card for card in highlight
    )
    # Only browsers know CSS variables, so each gives way to its fallback.
    definitions = re.sub(r"var\([\w-]+,(#\w+)\)", r"\1", definitions_for(markup))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {diagram.width} {diagram.height}"'
        f' width="{diagram.width * 3 // 4}" height="{diagram.height * 3 // 4}" role="img">'
        f"<title>{in_english(position.rules.title)}</title><desc>{_in_words(position)}</desc>"
        f"<defs>{definitions}</defs>{markup}</svg>"
    )
