"""How one attempt ended, as one short line of text: a lifetime of these must fit in storage.

The line is the time in milliseconds (11 hex digits), the attempt's tag (10), a letter for the
ending and the deal; then, after commas and in hex, the score, seconds, moves and daily date if any.
Lines sort by time. They stay text because the page's interpreter is slow to make objects.
"""

from __future__ import annotations

import json
import re
from binascii import hexlify
from hashlib import sha256
from typing import TYPE_CHECKING

from winnable.app.stored_json import SaveError, check_version, field, versioned
from winnable.games.registry import GAME_NAMES, LEFT_OUT
from winnable.locales.message import message

if TYPE_CHECKING:
    from typing import Any

    from winnable.app.attempt import Attempt
    from winnable.protocol.replies import Result

VERSION = 1
WON, WON_ASSISTED, LOST, LOST_ASSISTED = "WALH"
TAG_AT, ENDING_AT = 11, 21
FIELDS = "version game deal when won assisted score seconds moves daily".split()  # noqa: SIM905

# Twice as fast as an f-string on MicroPython.
_FORMAT = "%011x%s%s%s,%x,%x,%x,"
_HEX = "[0-9a-f]"
_LINE = re.compile(_HEX * ENDING_AT + "[WALH][0-9A-Z@/_]*" + f",{_HEX}+" * 3 + f",{_HEX}*$")
_LONGEST_LINE = 200
_KINDS = [int, str, str, int, bool, bool, int, int, int, int]


def tag(key: str) -> str:
    """Shorten an attempt's key. With the deal, it tells one attempt from another."""
    return hexlify(sha256(key.encode()).digest()[:5]).decode()


def dump(attempt: Attempt, now: int) -> str:
    """Write how an attempt ended as JSON, the form that it has until it is archived."""
    session = attempt.session
    return json.dumps(
        {
            "version": VERSION,
            "game": session.rules.name,
            "deal": session.record.source,
            "when": now,
            "won": attempt.won,
            "assisted": attempt.assisted,
            "score": session.score or 0,
            "seconds": session.seconds,
            "moves": session.count,
            "daily": attempt.daily,
        }
    )


def load(key: str, text: str) -> tuple[str, str]:
    """Read what `dump` wrote of the attempt with this key, and return its game and its line."""
    return from_fields(key, list(map(versioned(text, VERSION).get, FIELDS)))


def from_fields(key: str, values: list[Any]) -> tuple[str, str]:
    """As `load`, given the values of `FIELDS`."""
    if [type(value) for value in values] != _KINDS or values[0] != VERSION:
        data = dict(zip(FIELDS, values))
        check_version(data, VERSION)
        for name, kind in zip(FIELDS, _KINDS):
            field(data, name, kind)
        raise SaveError(message("stored.not-result"))
    _, game, deal, when, won, assisted, score, seconds, moves, daily = values
    ending = (WON_ASSISTED if assisted else WON) if won else LOST_ASSISTED if assisted else LOST
    line = _FORMAT % (when, tag(key), ending, deal, score, seconds, moves)
    if daily:
        line += f"{daily:x}"
    if game not in GAME_NAMES + LEFT_OUT or not is_line(line):
        raise SaveError(message("stored.not-result"))
    return game, line


def is_line(text: str) -> bool:
    """Tell whether text is one result."""
    return len(text) <= _LONGEST_LINE and _LINE.match(text) is not None


def is_won(line: str) -> bool:
    """Tell whether a result is a win."""
    return line[ENDING_AT] in (WON, WON_ASSISTED)


def identity(line: str) -> bytes:
    """Return what two results of one attempt have in common, in bytes as they are quick to cut."""
    raw = line.encode()
    return raw[TAG_AT:ENDING_AT] + raw[ENDING_AT + 1 : raw.index(b",")]


def daily_of(line: str) -> int:
    """Return the day whose daily deal was played, or 0."""
    return 0 if line.endswith(",") else int(line.split(",")[4], 16)


def moves_of(line: str) -> int:
    """Return the count of moves at which the attempt ended."""
    return int(line.split(",")[3], 16)


def brief(line: str) -> Result:
    """Return what the page shows of a result."""
    score, seconds, moves = (int(number, 16) for number in line.split(",")[1:4])
    return {
        "won": is_won(line),
        "assisted": line[ENDING_AT] in (WON_ASSISTED, LOST_ASSISTED),
        "score": score,
        "seconds": seconds,
        "moves": moves,
    }
