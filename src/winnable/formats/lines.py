"""Single lines as people type them: tidying one, and what its words look like."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from winnable.engine.cards import RANKS, SUIT_SYMBOLS, SUITS
from winnable.engine.errors import NotationError
from winnable.engine.moves import DRAW, parse_move
from winnable.engine.piles import CELL, HOME, RESERVE, STOCK, WASTE
from winnable.engine.view import UNSEEN_NAME

if TYPE_CHECKING:
    from typing import Final, Literal

    from winnable.engine.piles import Role
    from winnable.locales.message import Message

    # Lines of text, each after its number.
    Rows = list[tuple[int, str]]

LONGEST_LINE = 1_000_000
LONGEST_LAYOUT = 20_000
# What a line is meant to be is judged from its start.
SAMPLE_LENGTH = 400

# KSolve's labels for the stock of a board whose columns are each top first.
BACKWARD_LABELS = ("nolat", "nalot")
# The one label of a board that is no pile's.
BASE: Final = "base"
LABELS: dict[str, Role | Literal["base"]] = {
    "talon": STOCK,
    "nolat": STOCK,
    "nalot": STOCK,
    "stock": STOCK,
    "waste": WASTE,
    "reserve": RESERVE,
    "base": BASE,
    "founds": HOME,
    "foundation": HOME,
    "foundations": HOME,
    "fc": CELL,
    "freecells": CELL,
    "free cells": CELL,
    "cells": CELL,
    "flippers": CELL,
}
PROGRAMS = ("pysol", "greenfelt", "kpat")
MICROSOFT = "ms"
# What may stand before a colon and a number.
PREFIXES = PROGRAMS + (MICROSOFT,)

# All that CPython counts as white space and MicroPython does not.
_SPACES = "\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(
    [chr(code) for code in range(0x2000, 0x200B)]
)
_INVISIBLE = "\x1a\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_STAND_INS = (
    [(sign, " ") for sign in _SPACES]
    + [(sign, "") for sign in _INVISIBLE]
    + [(sign, "-") for sign in _DASHES]
    + list(zip(SUIT_SYMBOLS + "♧♢♡♤", SUITS + SUITS))
)
_RANK_ENDS = RANKS + RANKS.lower() + "0"
_RANK_NAMES = list(RANKS + RANKS.lower()) + ["10"]
_SUIT_LETTERS = SUITS + SUITS.lower()


class LineError(NotationError):
    """A fault on one known line of a layout."""

    def __init__(self, number: int, message: Message | str) -> None:
        super().__init__(message)
        self.number = number


def split_lines(text: str) -> list[str]:
    """Split text at Unix, Windows or old Macintosh line ends."""
    rows = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return rows if rows[-1] else rows[:-1]


def plain(line: str) -> str:
    """Spell spaces, dashes and suits in ASCII, and drop invisible characters and colours."""
    if "\x1b[" in line:
        line = _without_colours(line)
    for sign, stand_in in _STAND_INS:
        if sign in line:
            line = line.replace(sign, stand_in)
    return line


def tidy(line: str) -> str:
    """Return a `plain` line without the space around it."""
    return plain(line).strip()


def _without_colours(line: str) -> str:
    pieces = line.split("\x1b[")
    for index in range(1, len(pieces)):
        rest = pieces[index].lstrip("0123456789;")
        pieces[index] = rest[1:] if rest.startswith("m") else "\x1b[" + pieces[index]
    return "".join(pieces)


def content(line: str) -> str:
    """Drop a tidy line's comment, and turn what parts a spreadsheet's cells into spaces."""
    return _spaced(without_comment(line)).strip()


def _spaced(line: str) -> str:
    for sign in ',;\t"':
        line = line.replace(sign, " ")
    return line


def without_comment(line: str) -> str:
    """Cut a line at `#`, unless that is the sign of a number, or `##` among cards."""
    if "#" not in line:
        return line
    if _has_hidden_cards(line):
        return line.replace("##", UNSEEN_NAME)
    before, _, after = line.partition("#")
    if is_number(after[:1]) and _awaits_number(before):
        return before + "#" + after.split("#", 1)[0]
    return before


def _has_hidden_cards(line: str) -> bool:
    """Tell whether a line is a pile with `##` for unseen cards. Marks alone are a comment."""
    if "##" not in line or len(line) > SAMPLE_LENGTH:
        return False
    label, _, pile = line.rpartition(":")
    words = [word.strip("<>") for word in _spaced(pile).replace("-", " ").split()]
    named = [word for word in words if word not in ("##", "")]
    is_all_cards = all(len(word) <= 3 and count_cards(rank_first(word)) for word in named)
    return is_all_cards and "#" not in label and bool(named or label.strip().lower() in LABELS)


def _awaits_number(text: str) -> bool:
    """Tell whether text ends in a word, as `Game` does, and is no record or pile."""
    text = _spaced(text).strip().rstrip(":")
    word = text.split(" ")[-1]
    is_notation = ":" in text or text.lower() in LABELS or cards_in_word(word)
    return len(letters_of(word[:SAMPLE_LENGTH])) >= 3 and not is_notation


def head_of(line: str) -> str:
    """Return what stands before the first colon, in lower case."""
    return line.split(":", 1)[0].strip().lower()


def names_program(line: str) -> bool:
    """Tell whether a line starts as `kpat:1` does."""
    return ":" in line and head_of(line) in PREFIXES


def is_number(text: str) -> bool:
    """Tell whether `text` is ASCII digits and nothing else."""
    return bool(text) and not text.strip("0123456789")


def patterns(*texts: str) -> list[re.Pattern[str]]:
    """Compile patterns for `matches`. MicroPython's must be short, with no flag, `\\b` or `{n}`."""
    return [re.compile(text) for text in texts]


def matches(alternatives: list[re.Pattern[str]], line: str) -> bool:
    """Tell whether a line, in lower case, starts with any of these patterns."""
    sample = line[:SAMPLE_LENGTH].lower()
    return any(pattern.match(sample) for pattern in alternatives)


def letters_of(text: str) -> str:
    """Return the ASCII letters of a text."""
    return "".join([sign for sign in text if "a" <= sign <= "z" or "A" <= sign <= "Z"])


def rank_first(word: str) -> str:
    """Turn round a card that is written suit first, as `s10`, and leave any other word."""
    return word[1:] + word[0] if word[1:] in _RANK_NAMES and word[0] in _SUIT_LETTERS else word


def count_cards(line: str) -> int:
    """Count what looks like a card in a tidy line, whatever else is there."""
    signs = list(line[:SAMPLE_LENGTH])
    return sum(
        1 for rank, suit in zip(signs, signs[1:]) if suit in _SUIT_LETTERS and rank in _RANK_ENDS
    )


def cards_in_word(word: str) -> int:
    """Count a word's cards, but not the `th` and `ks` of `thanks`."""
    word = word[:SAMPLE_LENGTH]
    cards = count_cards(word)
    return cards if any(map(is_number, word)) or 2 * cards == len(letters_of(word)) else 0


def unseen_as_cards(line: str) -> str:
    """Return a sample of a line, in which `??` looks like a card unless it ends a question."""
    line = line[:SAMPLE_LENGTH]
    if UNSEEN_NAME not in line:
        return line
    words = line.split(" ")
    return " ".join([w if _is_question(w) else w.replace(UNSEEN_NAME, "2C") for w in words])


def _is_question(word: str) -> bool:
    stem = word.rstrip("?!")
    return bool(stem.strip("<")) and not ("?" in stem or "/" in stem or cards_in_word(stem))


def is_move(word: str) -> bool:
    """Tell whether a word is a move in our notation."""
    try:
        parse_move(word)
    except NotationError:
        return False
    return True


def starts_with_moves(text: str) -> bool:
    """Tell whether text starts with moves, of which the first may have a slip."""
    return any(map(is_move, text.split(None, 2)[:2]))


def is_like_a_move(word: str) -> bool:
    """Tell whether a word may be a move with a slip in it."""
    leads_with_card = count_cards(word[:3]) and word != letters_of(word)
    return is_near(word.lower(), DRAW) or bool(leads_with_card and 3 <= len(word) <= 5)


def is_near(word: str, meant: str) -> bool:
    """Tell whether at most one key was missed, added or wrong, or two were swapped."""
    same = 0
    while same < len(word) and word[same] == meant[same : same + 1]:
        same += 1
    word, meant = word[same:], meant[same:]
    swapped = word[1:2] + word[:1] + word[2:]
    return meant in (word[1:], swapped) or meant[1:] in (word, word[1:])
