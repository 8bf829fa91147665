"""The words around a deal on its line: `Game 1:` before a deck, `Deal 3`, `112.`, a seed."""

from __future__ import annotations

import re

from winnable.formats.digits import LENGTH
from winnable.formats.lines import (
    LONGEST_LAYOUT,
    PROGRAMS,
    SAMPLE_LENGTH,
    cards_in_word,
    count_cards,
    head_of,
    is_near,
    is_number,
    letters_of,
    matches,
    names_program,
    patterns,
    rank_first,
    unseen_as_cards,
)
from winnable.formats.microsoft import labelled_record

# A line this long holds most of a deck, so it is no part of a layout.
DECK_SIGNS = 80
LONGEST_LABEL = 200
# Besides a space or a colon.
_LABEL_ENDS = ".)="

_SIGNS = "(?:[ .:#=]|number|no|nr)*"
_LIST_MARKER = re.compile(r"(?:[0-9]+[.)]|-|\*|•) +")
_OWN_NUMBER = re.compile(f"(deal{_SIGNS})?([0-9]+)[.)]? *(?::|$)")
_NAMES = patterns(
    "(.*[^a-z])?(deal|game|seed|hand|deck|shuffle)[^a-z0-9]*(n[^a-z0-9]*)?[0-9]",
    "(solvitaire|lonelybot|aisleriot)[^a-z0-9]*[0-9]|deals:? +[0-9]+ +[0-9]",
    "(.*[^a-z])?(number|no|nr|id)[ .:#=]*[0-9]",
    ".*#[0-9]|.*deal.*: *[0-9]+$|.*deal=",
    # A link that ends in a number, or has one in its query.
    ".*//.*[=/][0-9]+(&|/?$)",
)
_NUMBER_AND_NOTE = patterns('"?[0-9]+"?( *[,;\t(]|[.)]( |$)| +- )')
_SEEDS = patterns("((game|ran|g|r) *: *|(ran|g|r) +)-?[0-9]+ *(:|$)")
_LIKE_SEEDS = patterns(f"(game|seed){_SIGNS}-?[0-9]+$", "[a-z][a-z ]*:[0-9]+$")
_MICROSOFT = patterns("(ms|microsoft) *[:# ] *[0-9]")


def spells_deal(line: str) -> bool:
    """Tell whether a line starts with most of a deck, as cards, digits or a position."""
    source = line[:SAMPLE_LENGTH].split(":", 1)[0]
    if len(source) < DECK_SIGNS:
        return False
    signs = "".join(map(rank_first, unseen_as_cards(source).split()))
    for mark in "<>/_":
        signs = signs.replace(mark, "")
    is_cards = "-" not in signs and 3 * count_cards(signs) > len(signs)
    return len(signs) >= DECK_SIGNS and (is_cards or is_number(signs))


def starts_with_number(line: str) -> bool:
    """Tell whether a line is a deal's number, ours or another program's, and any moves."""
    return is_number(head_of(line).replace(" ", "")) or names_program(line)


def without_label(line: str) -> str:
    """Return the record in a line's content, or the line itself if no label stands before one."""
    if is_number(line):
        return line
    if len(line) >= DECK_SIGNS and any(sign in line for sign in _LABEL_ENDS + " :"):
        # A deck must hold every card, so to drop a word too many can give no other deal.
        for start in _label_ends(line):
            if spells_deal(line[start : start + SAMPLE_LENGTH]):
                return line[start:]
    record = without_marker(line)
    own = _OWN_NUMBER.match(record[:SAMPLE_LENGTH].lower())
    if own:
        _, colon, moves = record[len(own.group(1) or "") :].partition(":")
        return own.group(2) + colon + moves
    if starts_with_number(record):
        return record
    labelled = line.partition(":")[2].strip()
    return labelled if names_program(labelled) else line


def _label_ends(line: str) -> list[int]:
    """List the first word that may begin a deck, at the start and after each colon."""
    label = line[:LONGEST_LABEL]
    for sign in _LABEL_ENDS:
        label = label.replace(sign, " ")
    ends, at = [], 0
    for part in label.split(":")[:4]:
        start = at
        for word in part.split(" "):
            if _may_begin_deck(word, line[start : start + SAMPLE_LENGTH]):
                ends.append(start)
                break
            start += len(word) + 1
        at += len(part) + 1
    return ends


def _may_begin_deck(word: str, rest: str) -> bool:
    if is_number(word):
        digits = rest.split(":")[0].replace(" ", "")
        return is_number(digits) and DECK_SIGNS <= len(digits) <= LENGTH
    cards = count_cards(unseen_as_cards(rank_first(word.strip("<>"))))
    return 4 * cards > len(word.replace("/", ""))


def has_long_label(line: str) -> bool:
    """Tell whether a line has a deck further on than `without_label` looks."""
    words = {word for word in line[LONGEST_LABEL:][-LONGEST_LAYOUT:].split() if "-" not in word}
    has_digits = any(is_number(word) and len(word) >= DECK_SIGNS for word in words)
    return has_digits or 2 * sum(map(cards_in_word, words)) >= DECK_SIGNS


def without_marker(line: str) -> str:
    """Drop the number or bullet of an item in a list."""
    marker = _LIST_MARKER.match(line[:SAMPLE_LENGTH])
    return line[len(marker.group(0)) :] if marker else line


def may_name_deal(tidy_line: str, line: str) -> bool:
    """Tell whether words may stand for a deal, given their line and its content."""
    line = without_marker(line)[:SAMPLE_LENGTH].lower()
    name = line.rstrip("0123456789")
    spelled = letters_of(name).replace("fc", "")
    is_program = name != line and any(is_near(spelled, program) for program in PROGRAMS)
    has_note = matches(_NUMBER_AND_NOTE, tidy_line)
    words = line.replace(":", " ").split()
    is_short_note = len(words) <= 3 and any(map(_is_odd_number, words))
    is_named = is_program or bool(labelled_record(line))
    return is_named or has_note or is_short_note or matches(_NAMES + _LIKE_SEEDS, line)


def _is_odd_number(word: str) -> bool:
    """Tell whether a word is a long number, and no year or round count as a title may have."""
    is_year = len(word) == 4 and word[:2] in ("19", "20")
    return is_number(word) and len(word) >= 4 and not (is_year or word.endswith("00"))


def is_seed(line: str) -> bool:
    """Tell whether a line is a seed as other programs take it, and so no heading."""
    return matches(_SEEDS + _MICROSOFT, line)


def is_like_a_seed(line: str) -> bool:
    """Tell whether a line is a number after `Game`, `Seed` or what may be a program's name."""
    return matches(_SEEDS + _LIKE_SEEDS, line)
