"""Microsoft's FreeCell numbers as players type them: `Game #617`, `FreeCell 617`, `ms617`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from winnable.formats.lines import (
    MICROSOFT,
    SAMPLE_LENGTH,
    content,
    head_of,
    is_number,
    starts_with_moves,
    tidy,
)

if TYPE_CHECKING:
    from collections.abc import Iterable

    from winnable.engine.rules import Rules

_OWNERS = (MICROSOFT, "microsoft", "freecell", "fc")
_NOUNS = ("game", "deal", "hand", "number", "no", "nr")
# Alone, these name no deal: `Windows 11`.
_FILLERS = ("windows", "pro")
_WORDS_AND_NUMBER = re.compile("([a-z][-a-z .:#=]*)([0-9]+)[.]? *(:|$)")


def has_microsoft_numbers(rules: Rules) -> bool:
    """Tell whether a game's deal numbers are Microsoft's, and so the same in every program."""
    return rules.numbering == MICROSOFT


def labelled_record(line: str) -> str:
    """Return the number and any moves of a line such as `Game #617`, or else nothing."""
    found = _WORDS_AND_NUMBER.match(line[:SAMPLE_LENGTH].lower())
    words = _words(found.group(1)) if found else []
    if not (found and words and all(word in _OWNERS + _NOUNS for word in words)):
        return ""
    moves = line[len(found.group(0)) :]
    # `Game: -5` is a negative number, and `Game 1: 617` may be deal 617.
    if found.group(1).endswith("-") or (moves and not starts_with_moves(moves)):
        return ""
    return found.group(2) + ":" + moves


def names_microsoft(line: str) -> bool:
    """Tell whether a line says that its number is one of these, as `Game 617` does not."""
    if ":" in line and head_of(line) == MICROSOFT:
        return True
    label = head_of(line[:SAMPLE_LENGTH])
    return bool(labelled_record(line)) and any(word in _OWNERS for word in _words(label))


def _words(label: str) -> list[str]:
    letters = "".join([sign if "a" <= sign <= "z" else " " for sign in label.lower()])
    words = letters.replace("free cell", "freecell").split()
    return [word for word in words if word not in _FILLERS]


def with_hashes_read(rules: Rules, text_lines: Iterable[str]) -> Iterable[str]:
    """Spell out each `#617`, which is a comment only where numbers differ between programs."""
    return map(_spelled_out, text_lines) if has_microsoft_numbers(rules) else text_lines


def _spelled_out(line: str) -> str:
    if "#" not in line[:SAMPLE_LENGTH]:
        return line
    text = tidy(line).strip('",;')
    is_deal = text[:1] == "#" and is_number(text[1:].partition(":")[0])
    return "Game " + text if is_deal and labelled_record("Game " + content(text[1:])) else line
