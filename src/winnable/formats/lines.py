"""Single lines as people type them: tidying one, and telling what kind it is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import RANKS, SUIT_SYMBOLS, SUITS
from winnable.engine.errors import NotationError
from winnable.engine.moves import DRAW
from winnable.engine.piles import CELL, HOME, STOCK, WASTE
from winnable.engine.view import UNSEEN_NAME

if TYPE_CHECKING:
    from winnable.engine.piles import Role
    from winnable.locales.message import Message

LONGEST_LINE = 1_000_000
LONGEST_LAYOUT = 20_000

BLANK = "blank"
COMMENT = "comment"
RECORD = "record"
JSON = "json"
LABELLED = "labelled"
CARDS = "cards"
PROSE = "prose"
SLIP = "slip"
OTHER = "other"

LABELS: dict[str, Role] = {
    "talon": STOCK,
    "stock": STOCK,
    "waste": WASTE,
    "founds": HOME,
    "foundation": HOME,
    "foundations": HOME,
    "fc": CELL,
    "freecells": CELL,
    "cells": CELL,
    "flippers": CELL,
}
PROGRAMS = ("pysol", "greenfelt", "kpat")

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
_SUIT_LETTERS = SUITS + SUITS.lower()
# A line this long holds most of a deck, so it is no part of a layout.
_DECK_SIGNS = 80
_SAMPLE_LENGTH = 400


class LineError(NotationError):
    """A fault on one known line of a layout."""

    def __init__(self, number: int, message: Message | str) -> None:
        super().__init__(message)
        self.number = number


def tidy(line: str) -> str:
    """Spell spaces, dashes and suits in ASCII, and drop invisible characters and colours."""
    if "\x1b[" in line:
        line = _without_colours(line)
    for sign, stand_in in _STAND_INS:
        if sign in line:
            line = line.replace(sign, stand_in)
    return line.strip()


def _without_colours(line: str) -> str:
    pieces = line.split("\x1b[")
    for index in range(1, len(pieces)):
        rest = pieces[index].lstrip("0123456789;")
        pieces[index] = rest[1:] if rest.startswith("m") else "\x1b[" + pieces[index]
    return "".join(pieces)


def content(line: str) -> str:
    """Drop a tidy line's comment, and turn what parts a spreadsheet's cells into spaces."""
    line = line.split("#", 1)[0]
    for sign in ',;\t"':
        line = line.replace(sign, " ")
    return line.strip()


def head_of(line: str) -> str:
    """Return what stands before the first colon, in lower case."""
    return line.split(":", 1)[0].strip().lower()


def is_number(text: str) -> bool:
    """Tell whether `text` is ASCII digits and nothing else."""
    return bool(text) and not text.strip("0123456789")


def count_cards(line: str) -> int:
    """Count what looks like a card in a tidy line, whatever else is there."""
    signs = list(line[:_SAMPLE_LENGTH])
    return sum(
        1 for rank, suit in zip(signs, signs[1:]) if suit in _SUIT_LETTERS and rank in _RANK_ENDS
    )


def unseen_as_cards(line: str) -> str:
    """Return a sample of a line, in which `??` looks like a card unless it ends a question."""
    line = line[:_SAMPLE_LENGTH]
    if UNSEEN_NAME not in line:
        return line
    words = line.split(" ")
    return " ".join([w if _is_question(w) else w.replace(UNSEEN_NAME, "2C") for w in words])


def _is_question(word: str) -> bool:
    stem = word.rstrip("?!")
    return bool(stem.strip("<")) and not ("?" in stem or "/" in stem or _cards_in_word(stem))


def kind_of(line: str) -> str:
    """Tell what a tidy line is meant to be, even if it has a slip."""
    is_underline = len(line) > 2 and not line.strip("=-_~")
    if line.startswith("#") or line.startswith("```") or is_underline:
        return COMMENT
    if line.startswith("{") or (line.startswith("[") and line[1:].lstrip()[:1] in '[{"'):
        return JSON
    line = content(line)
    head = head_of(line)
    if not line:
        return BLANK
    if ":" in line and head in LABELS:
        return LABELLED
    if is_number(head.replace(" ", "")) or (":" in line and head in PROGRAMS):
        return RECORD
    return _kind_of_words(unseen_as_cards(line))


def _kind_of_words(line: str) -> str:
    if "tableau piles" in line and "[" in line:
        return JSON
    words = line.split()
    cards = sum(_cards_in_word(word) for word in words)
    deal = "".join([sign for sign in line.split(":", 1)[0] or line if sign not in " <>"])
    if cards and 4 * count_cards(deal) > len(deal):
        return RECORD if len(deal) >= _DECK_SIGNS else CARDS
    if _is_mistyped_record(line):
        return SLIP
    # A character of another script may be a whole word.
    letters = len(_letters(line)) + 2 * sum(sign >= "\xc0" for sign in line)
    if letters >= 3 and (cards <= 1 or 6 * cards < len(" ".join(words))):
        return OTHER if _names_a_deal(line.lower()) else PROSE
    return CARDS if cards or line[0] in ":<" else OTHER


def _cards_in_word(word: str) -> int:
    """Count a word's cards, but not the `th` and `ks` of `thanks`."""
    cards = count_cards(word)
    return cards if any(map(is_number, word)) or 2 * cards == len(_letters(word)) else 0


def _letters(text: str) -> str:
    return "".join([sign for sign in text if "a" <= sign <= "z" or "A" <= sign <= "Z"])


def _is_mistyped_record(line: str) -> bool:
    """Tell whether a line is a number with a wrong key in it, or is mostly moves."""
    words = line.split()
    if ":" in line[1:]:
        words = line.partition(":")[2].split()
    elif len(words) == 1:
        digits, letters = sum(map(is_number, line)), len(_letters(line))
        if letters and (digits > letters or is_number(line[0])):
            return True
    elif is_number(line[0]):
        words = words[1:]
    return 2 * sum(map(_is_like_a_move, words)) > len(words)


def _is_like_a_move(word: str) -> bool:
    leads_with_card = count_cards(word[:3]) and word != _letters(word)
    return _is_near(word.lower(), DRAW) or bool(leads_with_card and 3 <= len(word) <= 5)


def _names_a_deal(line: str) -> bool:
    """Tell whether a line is a link to a deal, or another program's name and a number."""
    name = line.rstrip("0123456789")
    spelled = _letters(name).replace("fc", "")
    is_numbered = name != line and any(_is_near(spelled, program) for program in PROGRAMS)
    return is_numbered or "deal=" in line


def _is_near(word: str, meant: str) -> bool:
    """Tell whether at most one key was missed, added or wrong, or two were swapped."""
    same = 0
    while same < len(word) and word[same] == meant[same : same + 1]:
        same += 1
    word, meant = word[same:], meant[same:]
    swapped = word[1:2] + word[:1] + word[2:]
    return meant in (word[1:], swapped) or meant[1:] in (word, word[1:])
