"""JSON as people save it, with `#` comments and trailing commas, made fit for `json.loads`.

MicroPython's `loads` has no hooks, so each string goes in with its place written in front. That
gives a card its line, and keeps both of two equal keys. The same `loads` overlooks a missing comma
or colon, which is harmless: the layout must still hold 52 cards in a possible arrangement.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from winnable.engine.errors import NotationError
from winnable.formats.cursor import Block
from winnable.formats.kinds import DECK, LINK, NUMBERED
from winnable.formats.lines import LineError
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence

    from winnable.formats.cursor import Cursor, Line

DEEPEST_NESTING = 20
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


class JsonValue:
    """A parsed value: a string has `text`, an array `items`, and an object lower-case `fields`.

    `number` is the line of its first string, or else of the key that it stands under.
    """

    def __init__(self, parsed: object, number: int) -> None:
        self.number = number
        self.text: str | None = None
        self.items: list[JsonValue] | None = None
        self.fields: list[tuple[str, JsonValue]] | None = None
        if isinstance(parsed, str):
            line, _, self.text = parsed.split(" ", 2)
            self.number = int(line)
        elif isinstance(parsed, list):
            self.items = [JsonValue(item, number) for item in parsed]
            self.number = self.items[0].number if self.items else number
        elif isinstance(parsed, dict):
            keys = [(JsonValue(key, number), key) for key in sorted(parsed)]
            self.fields = [
                ((name.text or "").lower(), JsonValue(parsed[key], name.number))
                for name, key in keys
            ]


def take_json(cursor: Cursor, first: Line) -> Block:
    """Take lines until the brackets close, or until a broken value would swallow another entry."""
    block, depth, last = Block(cursor, first), 0, first
    line: Line | None = first
    while line and not line.is_too_long and (line is first or _goes_on(cursor, first, last, line)):
        if line.text and not line.text.startswith(("#", "```")):
            block.take(line, line.text)
            depth, last = depth + _nesting_change(line.text), line
            if depth <= 0:
                break
        else:
            cursor.skip()
        line = cursor.peek()
    return block


def _goes_on(cursor: Cursor, first: Line, last: Line, line: Line) -> bool:
    awaits_value = last.text[-1] in "[,:"
    if line.text.startswith("{") and first.text.startswith("{"):
        return awaits_value and not ("piles" in first.text and "piles" in line.text)
    if last is not first or line.text[:1] in '"[' or line.kind not in (NUMBERED, DECK, LINK):
        return True
    # A list of numbers is no batch of deals.
    following = cursor.peek(1)
    is_last = following is not None and following.text.startswith("]")
    return awaits_value and (line.text.endswith(",") or is_last)


def _nesting_change(line: str) -> int:
    outside = "".join(_pieces(line)[::2])
    return sum(step * outside.count(sign) for sign, step in _STEPS.items())


def parse_json(rows: Sequence[tuple[int, str]]) -> JsonValue:
    """Read the one value on these numbered lines, or raise `NotationError`."""
    text = _without_trailing_commas("\n".join(_with_places(rows)))
    try:
        return JsonValue(json.loads(text), rows[0][0])
    # MicroPython lets a key be any value, and then fails to hash or sort it.
    except (ValueError, TypeError) as error:
        fault = message("format.json.broken")
        # Only CPython says where.
        row = getattr(error, "lineno", None)
        raise (LineError(rows[row - 1][0], fault) if row else NotationError(fault)) from None


def _pieces(line: str) -> list[str]:
    """Split a line at its quotes, so that every second piece is a string, and drop its comment."""
    pieces = line.replace("\\\\", "\\u005c").replace('\\"', "\\u0022").split('"')
    for at in range(0, len(pieces), 2):
        if "#" in pieces[at]:
            return pieces[:at] + [pieces[at].split("#")[0]]
    return pieces


def _with_places(rows: Sequence[tuple[int, str]]) -> list[str]:
    placed, depth = [], 0
    for number, line in rows:
        # JSON allows no tab in a string.
        pieces = _pieces(" ".join(line.split()))
        if len(pieces) % 2 == 0:
            raise LineError(number, message("format.json.open-quote"))
        for sign in "".join(pieces[::2]):
            depth += _STEPS.get(sign, 0)
            if depth > DEEPEST_NESTING:
                raise LineError(number, message("format.json.too-deep", depth=DEEPEST_NESTING))
        for at, piece in enumerate(pieces):
            # Padded, so that keys sort in the order written.
            pieces[at] = f"{number:012} {at:05} {piece}" if at % 2 else piece.lower()
        placed.append('"'.join(pieces))
    if depth > 0:
        raise LineError(rows[-1][0], message("format.json.open-bracket"))
    return placed


def _without_trailing_commas(text: str) -> str:
    parts = text.split(",")
    rest = [part if part.lstrip()[:1] in ("]", "}") else "," + part for part in parts[1:]]
    return parts[0] + "".join(rest)
