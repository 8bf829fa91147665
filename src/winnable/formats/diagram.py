"""The diagram of Klondike-Solver and KSolve: thirteen labelled piles, each top first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import NotationError
from winnable.engine.piles import STOCK, WASTE
from winnable.formats import kinds
from winnable.formats.cursor import Block
from winnable.formats.layout import Layout
from winnable.formats.lines import LineError, cards_in_word, is_number, starts_with_moves
from winnable.formats.unseen import parse_word
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.engine.rules import Rules
    from winnable.formats.cursor import Cursor, Line
    from winnable.formats.entry import Entry
    from winnable.formats.lines import Rows
    from winnable.formats.views import Reading

_WASTE, _COLUMNS, _STOCK, _HOMES = 0, range(1, 8), 8, range(9, 13)
_NAMES = ["waste"] + [f"tableau{column}" for column in _COLUMNS]
_NAMES += ["stock", "clubs", "diamonds", "spades", "hearts"]
_PLACES = {label: place for place, name in enumerate(_NAMES) for label in (name, str(place))}
_NO_PILES = (kinds.DECK, kinds.LINK, kinds.JSON, kinds.REMARK)
_MOST_STRAYS = 3
_MOST_LINES = 2 * len(_NAMES)


def take_diagram(cursor: Cursor, first: Line) -> list[Entry] | None:
    """Take the diagram at the cursor, if there is one.

    A damaged one is taken whole too, since its `9:` to `12:` would pass for deal numbers.
    """
    # A plain number is no pile unless cards above it have shown that the colons are lost.
    may_start = ":" in first.text or (first.kind != kinds.NUMBERED and is_number(first.text[:1]))
    if not may_start or _pile(first.content)[0] is None:
        return None
    length = _length(cursor, has_colons=":" in first.content)
    if not length:
        return None
    block = Block(cursor, first)
    for _ in range(length):
        line = cursor.peek()
        if line:
            block.take(line, line.content)
    return [block.entry(read_diagram)]


def _length(cursor: Cursor, *, has_colons: bool) -> int:
    """Count the lines up to the diagram's last pile, or give 0 if these are records or a board."""
    places: list[int] = []
    length, strays, is_sure = 0, 0, False
    for ahead, line in cursor.filled():
        place, cards = _pile(line.content)
        is_record = line.kind in _NO_PILES or starts_with_moves(cards)
        if place is None or is_record or has_colons != (":" in line.content):
            is_sure = is_sure or line.content.lower().startswith("minimum moves")
            strays += 1
            is_over = line.kind in _NO_PILES or _HOMES[-1] in places
            if is_over or strays > _MOST_STRAYS or not is_sure:
                break
        elif len(places) > _MOST_LINES or (places and place <= 1 and place < places[-1]):
            break
        else:
            places.append(place)
            length, strays = ahead + 1, 0
            is_sure = is_sure or _is_only_in_diagrams(line, cards)
    return length if is_sure and len(places) > 1 else 0


def _is_only_in_diagrams(line: Line, cards: str) -> bool:
    if not is_number(line.content[0]):
        return line.kind != kinds.LABELLED
    return line.content.startswith("0:") or any(map(cards_in_word, cards.split(None, 1)[:1]))


def _pile(line: str) -> tuple[int | None, str]:
    """Return the place of the pile that a line's label names, if any, and its cards."""
    label, _, cards = line.partition(":" if ":" in line else " ")
    place = _PLACES.get(label.replace(" ", "").rstrip(".").lower())
    return place, line if place is None else cards


def read_diagram(rules: Rules, rows: Rows) -> Reading:
    """Read a diagram. A pile that it leaves out is empty."""
    if len(rules.columns) != len(_COLUMNS):
        raise NotationError(message("format.diagram.other-game", title=rules.title))
    piles = _piles(rows)
    layout = Layout(rules, message("format.diagram.how-to-hide"))
    for place in range(len(_NAMES)):
        number, marked = piles.get(place, (rows[0][0], []))
        marked.reverse()
        cards = [card for card, _ in marked]
        if place in _COLUMNS:
            layout.add_column(number, marked)
        elif place in _HOMES:
            layout.add_home(number, cards)
        else:
            layout.add_piles(number, WASTE if place == _WASTE else STOCK, [cards])
    return layout.record_or_deal()


def _piles(rows: Rows) -> dict[int, tuple[int, list[tuple[int, bool]]]]:
    """Return each pile's line, and its cards with whether they are face down."""
    texts: dict[int, tuple[int, str]] = {}
    last = _WASTE
    for number, line in rows:
        place, text = _pile(line)
        if place in texts:
            raise LineError(number, message("format.diagram.twice"))
        if place is None:
            # The line above was wrapped, perhaps within a card.
            texts[last] = (texts[last][0], texts[last][1] + text)
        else:
            texts[place], last = (number, text), place
    return {place: (number, _cards(number, text)) for place, (number, text) in texts.items()}


def _cards(number: int, text: str) -> list[tuple[int, bool]]:
    words = text.replace("-", " -").split()
    try:
        return [(card, word[0] == "-") for word in words for card in parse_word(word.lstrip("-"))]
    except NotationError as error:
        raise LineError(number, error.message) from None
