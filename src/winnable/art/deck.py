"""The deck as SVG symbols: three faces for each card, the backs, and the marks for empty piles."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

from winnable.art import jacks, kings, ornaments, queens
from winnable.art.backs import BACKS
from winnable.art.glyphs import RANKS, SUITS
from winnable.art.paint import EDGE, GOLD, INK, PAPER, RED, SUIT, flat, line, pen
from winnable.art.shapes import join
from winnable.engine.rules import Rules
from winnable.games.registry import GAMES, family_of

WIDTH, HEIGHT = 100, 140

_INK = {"C": INK, "D": RED, "H": RED, "S": INK}
_TINT = {"C": "#e2efe6", "D": "#fdeccb", "H": "#fce4dc", "S": "#e1eaf6"}
_COURTS = {
    rank + suit: figure
    for rank, court in (("J", jacks), ("Q", queens), ("K", kings))
    for suit, figure in zip(
        "CDHS", (court.clubs, court.diamonds, court.hearts, court.spades), strict=True
    )
}

# Pip centres, from the middle of the card. Those below the middle stand on their heads.
_FOUR = [(x, y) for y in (-39, 39) for x in (-18, 18)]
_SIX = [*_FOUR, (-18, 0), (18, 0)]
_EIGHT = [*_FOUR, *((x, y) for y in (-13, 13) for x in (-18, 18))]
_PIPS = {
    "2": [(0, -39), (0, 39)],
    "3": [(0, -39), (0, 0), (0, 39)],
    "4": _FOUR,
    "5": [*_FOUR, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -20)],
    "8": [*_SIX, (0, -20), (0, 20)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -26), (0, 26)],
}

_PAPER = (
    '<rect x=".4" y=".4" width="99.2" height="139.2" rx="6.6"'
    f' fill="{PAPER}" stroke="{EDGE}" stroke-width=".8"/>'
)
_SWEEP = "M99 62v71q0 6-6 6H18C18 94 50 62 99 62"


def _use(name: str, x: float = 0, y: float = 0, scale: float = 1) -> str:
    if (x, y, scale) == (0, 0, 1):
        return f'<use href="#{name}"/>'
    return f'<use href="#{name}" transform="matrix({scale} 0 0 {scale} {x} {y})"/>'


def _both_ends(name: str, x: float, y: float, scale: float) -> str:
    return _use(name, x, y, scale) + _use(name, WIDTH - x, HEIGHT - y, -scale)


def _classic_face(rank: str, suit: str) -> str:
    if rank == "A":
        picture = _use(f"ace-{suit}", 50, 71)
    elif rank in _PIPS:
        pips = join(SUITS[suit].at(50 + x, 70 + y, 0.2, 180 * (y > 0)) for x, y in _PIPS[rank])
        picture = f'<path d="{pips}"/>'
    else:
        picture = (
            f'<rect x="22" y="4" width="56" height="132" rx="20" fill="{_TINT[suit]}"/>'
            + _both_ends(f"court-{rank}{suit}", 50, 0, 0.5)
            + f'<circle cx="50" cy="70" r="5.5" fill="{PAPER}" stroke="{GOLD}" stroke-width="1.5"/>'
            + _use(f"pip-{suit}", 50, 70, 0.07)
        )
    return _use(f"blank-{suit}") + picture + _both_ends(f"glyph-{rank}", 12, 13.5, 0.18)


def _large_face(rank: str, suit: str) -> str:
    if rank == "A":
        picture = _use(f"ace-{suit}", 54, 96)
    elif rank in _PIPS:
        picture = _use(f"pip-{suit}", 57, 97, 0.66)
    else:
        picture = (
            f'<circle cx="52" cy="98" r="40" fill="{_TINT[suit]}"/>'
            + _use(f"court-{rank}{suit}", 51, 46, 0.64)
            # A plinth hides the open hem, and keeps the corners round.
            + f'<path fill="{GOLD}" d="M0 132h100v1q0 7-7 7H7q-7 0-7-7z"/>'
        )
    index = _use(f"glyph-{rank}", 21 if rank == "T" else 17, 18.5, 0.31)
    return _use(f"large-blank-{suit}") + picture + index


def _print_face(rank: str, suit: str) -> str:
    """Large print. The strip along the top and the left half each hold a whole rank and suit."""
    picture = _use(f"court-{rank}{suit}", 65, 83, 0.4) if rank in "JQK" else ""
    return _use(f"print-blank-{suit}") + picture + _use(f"glyph-{rank}", 27, 27, 0.48)


def _parts() -> Iterator[tuple[str, str]]:
    """What several symbols share."""
    for card, figure in _COURTS.items():
        yield f"court-{card}", pen(INK, 1.5, *figure())
    yield "wreath", ornaments.wreath()
    for suit in SUITS:
        pip = f"pip-{suit}"
        yield pip, f'<path d="{SUITS[suit]}"/>'
        yield f"ace-{suit}", _use("wreath") + _use(pip, scale=0.54) + ornaments.inlay(suit)
        corners = _both_ends(pip, 12, 31, 0.12) + _both_ends(pip, 88, 12.5, 0.14)
        yield f"blank-{suit}", _PAPER + corners
        yield f"large-blank-{suit}", _PAPER + _use(pip, 79, 18.5, 0.29) + _use(pip, 16, 49, 0.21)
        suits = _use(pip, 75, 27, 0.45) + _use(pip, 26, 86, 0.45)
        yield f"print-blank-{suit}", _PAPER + flat(_TINT[suit], _SWEEP) + suits
    for rank, glyph in RANKS.items():
        yield f"glyph-{rank}", pen(SUIT, 16, line(glyph))


def _symbols() -> Iterator[tuple[str, str, str]]:
    """The id, attributes and content of each symbol."""
    card = f'viewBox="0 0 {WIDTH} {HEIGHT}"'
    for prefix, face in (("card", _classic_face), ("large", _large_face), ("print", _print_face)):
        for suit in SUITS:
            inked = f'{card} color="var(--suit-{suit},{_INK[suit]})" fill="{SUIT}"'
            for rank in RANKS:
                yield f"{prefix}-{rank}{suit}", inked, face(rank, suit)
    for name, draw in BACKS.items():
        yield f"back-{name}", card, _PAPER + draw()
    yield "card-back", card, _use(f"back-{next(iter(BACKS))}")
    mark = f'viewBox="0 0 100 100" fill="{SUIT}"'
    for suit in SUITS:
        yield f"suit-{suit}", mark, _use(f"pip-{suit}", 50, 50)
    for rank in RANKS:
        yield f"rank-{rank}", mark, _use(f"glyph-{rank}", 50, 50)
    for rules in GAMES:
        if rules.base_badge:
            svg = files(f"winnable.games.{family_of(rules).name}") / f"{rules.base_badge}.svg"
            # The lines inside its <svg> element.
            yield rules.base_badge, mark, "".join(svg.read_text("utf-8").splitlines()[1:-1])


@cache
def _definitions() -> dict[str, str]:
    parts = {name: _named(name, element) for name, element in _parts()}
    return parts | {
        name: f'<symbol id="{name}" {attributes}>{content}</symbol>'
        for name, attributes, content in _symbols()
    }


def _named(name: str, content: str) -> str:
    return f'<g id="{name}">{content}</g>'


def definitions_for(drawing: str) -> str:
    """The definitions that a drawing refers to, with those that they refer to in turn."""
    needed: dict[str, str] = {}
    unread = [drawing]
    while unread:
        for name in re.findall(r'href="#([\w-]+)"', unread.pop()):
            if name not in needed:
                needed[name] = _definitions()[name]
                unread.append(needed[name])
    return "".join(needed.values())


def sprite(games: Sequence[Rules] = GAMES) -> str:
    """One `<svg>` of definitions, to inline in a page or to serve as a file.

    Cards are 100 by 140: `#card-7H`, `#large-7H` (large index), `#print-7H` (large print), each
    back, such as `#back-waves`, and `#card-back`, which refers to the one in use. Their colours
    follow `--suit-C`, `--suit-D`, `--suit-H`, `--suit-S` and `--card-back`. Marks are 100 square,
    in the current colour: `#suit-H`, `#rank-7` and each game's badge for its base card.
    """
    unused = {rules.base_badge for rules in GAMES} - {rules.base_badge for rules in games}
    definitions = [text for name, text in _definitions().items() if name not in unused]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0" aria-hidden="true">'
        f"<defs>{''.join(definitions)}</defs></svg>"
    )
