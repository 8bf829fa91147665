"""What a line is meant to be, even if it has a slip."""

from __future__ import annotations

import re

from winnable.formats import labels
from winnable.formats.digits import LONGEST_NUMBER
from winnable.formats.lines import (
    LABELS,
    LONGEST_LAYOUT,
    SAMPLE_LENGTH,
    cards_in_word,
    content,
    count_cards,
    head_of,
    is_like_a_move,
    is_number,
    letters_of,
    matches,
    patterns,
    unseen_as_cards,
    without_comment,
)
from winnable.formats.links import has_link

BLANK = "blank"
COMMENT = "comment"
TOO_LONG = "too long"
# A deal's number and any moves.
NUMBERED = "numbered"
# A deck line, a position line or 156 digits, and any moves.
DECK = "deck"
LINK = "link"
JSON = "json"
# A board's line with a label, and one without.
LABELLED = "labelled"
CARDS = "cards"
# What a solver prints after a deal.
REMARK = "remark"
# Words that stand for a deal, as `Deal 3` does, unless they are the heading of one.
NAME = "name"
PROSE = "prose"
OTHER = "other"
# A mistyped record or a seed, which is never a title.
SLIP = "slip"
# What a spreadsheet shows for a formula that failed.
ERROR = "error"

# In English, German, French, Spanish, Italian, Portuguese, Dutch and Russian.
_ERROR_VALUES = (
    " n/a ref value div/0 name num null spill calc error field blocked connect busy unknown"
    " getting_data nv bezug wert zahl valeur nom nombre nul n/d valor rif valore nome"
    " n/b verw waarde naam getal deel/0"
    " Н/Д ЗНАЧ ССЫЛКА ИМЯ ДЕЛ/0 ЧИСЛО "  # noqa: RUF001
)
_BARE_CARDS = re.compile("(?:[A2-9TJQK][CDHS] ?)+$")
_REMARKS = patterns(
    # Klondike-Solver's and KSolve's results, and the steps of their replays.
    "(minimal solution|solved|impossible|unknown).* took +[0-9]",
    "(minimal solution|solved) +in +[0-9]+ +moves",
    r"(impossible|unknown|unsolvable|too big)\.($| +max)",
    r"took +[0-9]|([0-9]+ +)?ms\.$|minimum +moves",
    "([0-9]+: +)?(move|draw|recycle) .* from .*(tableau|waste|stock)",
    # MinimalKlondike's.
    r"a +b +c +d +e$|moves:[@a-l ]*$|\(deal +result",
    "done( +[0-9:.]+)?$",
)
# Freecell Solver's, which unlike the others are never followed by a line of moves.
_WHOLE_REMARKS = patterns(
    "move (a card|[0-9]+ cards) from (stack|freecell) [0-9]",
    "move: +[1-9a-h][1-9a-h]v?[0-9a-f]*$",
    r"this game is solveable\.$|i could not solve this game\.$",
    r"iterations count exceeded\.$|this scan generated [0-9]",
    "total number of states checked is [0-9]",
)


def bare_kind(line: str) -> str:
    """Tell the kind of a line that is just a number or 52 cards in our notation, or else nothing.

    Long files are made of these, and no format but the record has a claim to one.
    """
    if len(line) <= LONGEST_NUMBER:
        return NUMBERED if is_number(line) else ""
    return DECK if len(line) - line.count(" ") == 104 and _BARE_CARDS.match(line) else ""


def kind_of(line: str) -> str:
    """Tell the kind of a tidy line."""
    if _is_error_value(line):
        return ERROR
    is_underline = len(line) > 2 and not line.strip("=-_~")
    is_comment = line.startswith("#") and not without_comment(line)
    if is_comment or is_underline or line.startswith("```"):
        return COMMENT
    is_array = line[:1] == "[" and (line[1:].lstrip()[:1] in '[{"' or len(line) > LONGEST_LAYOUT)
    if is_array or line.startswith("{"):
        return JSON
    words = content(line)
    if not words:
        return BLANK
    if ":" in words and head_of(words) in LABELS:
        # These words may also label a deal.
        is_ordinary = head_of(words) in ("base", "reserve")
        return (_kind_of_record(words) if is_ordinary else "") or LABELLED
    return _kind_of_record(words) or _kind_of_words(line, unseen_as_cards(words))


def _is_error_value(line: str) -> bool:
    cell = line[:SAMPLE_LENGTH].lstrip('",;\t ')
    if not cell.startswith("#"):
        return cell.startswith("Err:5") or cell == "NaN"
    name = content(cell[1:]).split(" ")[0].replace("¡", "").replace("¿", "")
    # `#name of the list` and `#error in line 3` are comments.
    is_marked = cell[1:2] != " " and (name[-1:] in "!?V" or "/" in name or "_" in name)
    word = " " + name.rstrip("!?") + " "
    return is_marked and (word in _ERROR_VALUES or word.lower() in _ERROR_VALUES)


def _kind_of_record(line: str) -> str:
    if len(line) < labels.DECK_SIGNS and is_number(line):
        return NUMBERED
    if "=" in line and has_link(line.lower()):
        return LINK
    record = labels.without_label(line)
    if labels.spells_deal(record):
        return DECK
    if matches(_REMARKS, line) or is_whole_remark(line):
        return REMARK
    if labels.starts_with_number(labels.without_marker(line)):
        return NUMBERED
    return SLIP if labels.is_seed(line) else ""


def is_whole_remark(line: str) -> bool:
    """Tell whether a line is a solver's remark that no line of moves goes with."""
    return matches(_WHOLE_REMARKS, line)


def _kind_of_words(tidy_line: str, line: str) -> str:
    if "tableau piles" in line and "[" in line:
        return JSON
    words = line.split()
    cards = sum(cards_in_word(word) for word in words)
    deal = "".join([sign for sign in line.split(":", 1)[0] or line if sign not in " <>"])
    if cards and 4 * count_cards(deal) > len(deal):
        return DECK if len(deal) >= labels.DECK_SIGNS else CARDS
    if _is_mistyped_record(line) or labels.has_long_label(content(tidy_line)):
        return SLIP
    # A character of another script may be a whole word.
    letters = len(letters_of(line)) + 2 * sum(sign >= "\xc0" for sign in line)
    is_prose = letters >= 3 and (cards <= 1 or 6 * cards < len(" ".join(words)))
    if (cards or line[0] in ":<") and not is_prose:
        return CARDS
    if labels.may_name_deal(tidy_line, line):
        return NAME
    return PROSE if is_prose else OTHER


def _is_mistyped_record(line: str) -> bool:
    """Tell whether a line is a number with a wrong key in it, or is mostly moves."""
    words = line.split()
    if ":" in line[1:]:
        words = line.partition(":")[2].split()
    elif len(words) == 1:
        digits, letters = sum(map(is_number, line)), len(letters_of(line))
        if letters and (digits > letters or is_number(line[0])):
            return True
    elif is_number(line[0]):
        words = words[1:]
    return 2 * sum(map(is_like_a_move, words)) > len(words)
