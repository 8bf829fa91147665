import json
import re

import pytest

from tests.formats.samples import (
    BOARD,
    COLUMNS,
    DECK,
    DIALECT,
    DIGITS,
    EASY_DEAL,
    KLONDIKE,
    PENGUIN,
    PENGUIN_BOARD,
    PENGUIN_DECK,
    SOLVITAIRE,
    TALON,
    WRAPPED,
    played,
    read_deal,
)
from winnable.engine.cards import NAMES
from winnable.engine.record import parse_record
from winnable.formats.writing import write
from winnable.games.registry import rules_of

TEXTS = {
    "deck": (KLONDIKE, WRAPPED.replace("\n", " "), DECK),
    "wrapped deck": (KLONDIKE, WRAPPED, DECK),
    "board": (KLONDIKE, BOARD, DECK),
    "Klondike-Solver": (KLONDIKE, DIALECT, DECK),
    "digits": (KLONDIKE, DIGITS, DECK),
    "Penguin": (PENGUIN, PENGUIN_BOARD, PENGUIN_DECK),
    "Solvitaire": (KLONDIKE, SOLVITAIRE, DECK),
}


def with_symbols(text, selector):
    symbols = dict(zip("CDHS", "♣♦♥♠", strict=True))
    return re.sub(r"(?<=[0-9TJQKA])[CDHS]\b", lambda suit: symbols[suit[0]] + selector, text)


ANY_FORMAT = {
    "clean": lambda text: text,
    "mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "upper case": str.upper,
    "ten": lambda text: re.sub(r"\bT(?=[CDHS]\b)", "10", text),
    "T": lambda text: re.sub(r"\b10(?=[CDHScdhs]\b)", "T", text),
    "symbols": lambda text: with_symbols(text, ""),
    "emoji": lambda text: with_symbols(text, "\ufe0f"),
    "tabs": lambda text: text.replace(" ", "\t").replace("tableau\t", "tableau "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "indented": lambda text: "    " + text.replace("\n", " \n    "),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n") + "\n\n",
    "comments": lambda text: "# mine: 1\n" + text.replace("\n", " # 4S }\n# AS\n"),
    "title": lambda text: "Deal #7, stuck since 2024: help!\n" + text,
    "short title": lambda text: "Easy\n====\n\n" + text,
    "Chinese title": lambda text: "纸牌\n" + text,
    "code fence": lambda text: f"```text\n{text}\n```",
    "colours": lambda text: "\x1b[1;32m" + text.replace("\n", "\x1b[0m\n"),
}
PLAIN_TEXT = {
    "lower case": str.lower,
    "commas": lambda text: text.replace(" ", ", "),
    "semicolons": lambda text: text.replace(" ", ";"),
    "spreadsheet": lambda text: re.sub(r"\S+", r'"\g<0>",', text).replace("\n", ",,\n,,,\n"),
}


@pytest.mark.parametrize("habit", ANY_FORMAT)
@pytest.mark.parametrize("name", TEXTS)
def test_text_as_people_save_it_gives_the_same_deal(name, habit):
    rules, text, deck = TEXTS[name]
    assert str(read_deal(rules, ANY_FORMAT[habit](text))) == deck


@pytest.mark.parametrize("habit", PLAIN_TEXT)
@pytest.mark.parametrize("name", [name for name in TEXTS if name != "Solvitaire"])
def test_text_as_people_type_it_gives_the_same_deal(name, habit):
    rules, text, deck = TEXTS[name]
    assert str(read_deal(rules, PLAIN_TEXT[habit](text))) == deck


@pytest.mark.parametrize(
    "text",
    [
        BOARD.replace("<", "").replace(">", ""),
        BOARD.replace("> <", " "),
        "\n".join([*COLUMNS, TALON]),
        "2024-03-01\nFrom the phone\nHard one\n" + BOARD,
        "\n".join(WRAPPED.split()),
        "\n".join(DECK[at : at + 26] for at in range(0, 104, 26)),
        " ".join(re.findall("...", DIGITS)),
        json.dumps(json.loads(SOLVITAIRE), indent=2),
        SOLVITAIRE.replace("}", ', "waste": [], "foundation": [[],[],[],[]],}'),
        SOLVITAIRE.replace("]", ", # last\n]").replace("{", '{"in": "C:\\\\\t\\\\", "won": TRUE,'),
        SOLVITAIRE.replace("{", '{"name": "#1 \\"[\\u00e9", "seed": -1.5e3, "more": {"a": null},'),
    ],
)
def test_other_spellings_of_a_fresh_deal(text):
    assert str(read_deal(KLONDIKE, text)) == DECK


@pytest.mark.parametrize(
    "text",
    [
        PENGUIN_BOARD.split("\n", 1)[1],
        PENGUIN_BOARD.split("\n", 2)[2],
        PENGUIN_BOARD.replace("Founds:", "Foundations: H-0").replace("FC", "Freecells"),
        re.sub(r"\n(?!FC|$)", "\n: ", PENGUIN_BOARD),
    ],
)
def test_penguin_needs_neither_foundations_nor_flippers_listed(text):
    assert str(read_deal(PENGUIN, text)) == PENGUIN_DECK


def test_a_record_keeps_its_number_and_moves():
    assert str(read_deal(KLONDIKE, "Mine\n 1 : DRAW, 7♦\u20137\n")) == "1: draw 7D-7"


def test_klondike_solver_lists_the_waste_top_first_before_the_arrow():
    text = DIALECT.replace("==> 6H 2S AD", "AD 2S 6H ==>")
    assert read_deal(KLONDIKE, text).start == parse_record(KLONDIKE, DECK + ": draw").position()


@pytest.mark.parametrize("key", ["foundations", "foundation"])
def test_solvitaire_foundations_may_be_four_arrays_in_any_order(key):
    position = played(rules_of("klondike1"), EASY_DEAL, 0.9).position()
    fields = json.loads(write(played(position.rules, EASY_DEAL, 0.9), "solvitaire"))
    home = fields.pop("foundations")
    fields[key] = [[card for card in home if card[-1] == suit] for suit in "HSDC"]
    assert read_deal(position.rules, json.dumps(fields)).start == position


ENDGAME = ["QC", "KC", "QD", "KD", "KH QH", "KS QS"]


@pytest.mark.parametrize("empty", range(7))
@pytest.mark.parametrize("ending", ["\n", "\n\n\n"])
def test_a_blank_line_is_an_empty_column_when_seven_would_fall_short(empty, ending):
    columns = [*ENDGAME[:empty], "", *ENDGAME[empty:]]
    text = "Founds: C-J S-J D-J H-J\nFC: - - - - - - -\n" + "\n".join(columns) + ending
    piles = read_deal(PENGUIN, text).start.piles
    assert [" ".join(NAMES[card] for card in pile) for pile in piles[:7]] == columns


def test_a_flipper_keeps_its_letter():
    record = parse_record(PENGUIN, PENGUIN_DECK + ": 6D-c")
    text = PENGUIN_BOARD.replace(" 6D", "").replace("- - -", "- - 6D", 1)
    assert read_deal(PENGUIN, text).start == record.position()
