import json
import re

import pytest

import winnable
from tests.formats.brought import DIAGRAM, KSOLVE_PROBLEM, LINK, MIRRORED
from tests.formats.damage import damaged_texts
from tests.formats.samples import (
    BOARD,
    COLUMNS,
    DECK,
    DIGITS,
    KLONDIKE,
    PENGUIN,
    PENGUIN_BOARD,
    SOLVITAIRE,
    TALON,
    read_deal,
)
from winnable.engine.errors import IllegalMoveError, NotationError, WinnableError
from winnable.engine.position import parse_position

UNSEEN = "found 31 cards, not 52; missing: 2C 5C 2D 4D 6D TD JD QD 2H 4H 5H 8H 9H TH 4S 5S 6S 9S TS"
VIEW = "this is a view, with unseen cards (??)"
BARE_COLUMNS = re.sub("[<>]", "", "\n".join(COLUMNS))
ENDGAME = "Founds: C-J S-J D-J H-J\nKC QC\nKD QD\nKH QH\nKS\nQS\n"

KLONDIKE_FAULTS = [
    ("", "no deal is given"),
    ("# just a comment\n\n", "no deal is given"),
    ("1\n2", "more than one deal is given"),
    (BOARD + BOARD, "more than one deal is given"),
    ("solitaire", "'solitaire' is not a deal number, a deck line or a layout"),
    ("0", "there is no deal 0"),
    ("-4", "there is no deal -4"),
    ("1,000", "'1 000' is not a deal number"),
    ("1.13044E+155", "'1.13044E+155' is not a deal number"),
    ("1 draw 7D-7\n2", "line 1: '1 draw 7D-7' is not a deal number"),
    ("Deck: " + DECK[2:] + "\n2", "line 1: found 51 cards"),
    ("ms:1", "is one of Microsoft's FreeCell deals"),
    ("greenfelt:0", "Green Felt has no deal '0'"),
    ("https://greenfelt.net/freecell?game=1", "klondike3, not of 'freecell'"),
    ("/?game=&deal=1", "the link names no game"),
    ("/?game=spider&deal=1", "unknown game 'spider'"),
    (f"{LINK} {LINK},draw", "several links share this line"),
    (DIAGRAM.replace("-6S", "-6Z"), "line 4: '6Z' is not a card"),
    (DIAGRAM.replace("-TH", " TH"), "(a face-down card is written as -4S)"),
    (DIAGRAM.replace("11:", "10:"), "line 12: a second line for the same pile"),
    (KSOLVE_PROBLEM.replace("s4", "x4"), "line 3: 'x4' is not a card"),
    (MIRRORED.replace("4s", "4h"), "missing: 4S; doubled: 4H"),
    (DECK[:-2], "found 51 cards, not 52; missing: AC"),
    (DECK[:-2] + "KC", "found 52 cards; missing: AC; doubled: KC"),
    (re.sub("<..> ", "", BOARD), "lines 1-8: " + UNSEEN),
    (re.sub("<..>", "<??>", BOARD), "lines 1-8: " + VIEW),
    (re.sub("<..>", "XX", BOARD), VIEW),
    (re.sub('"[0-9A-Z]+[a-z]"', '"??"', SOLVITAIRE), VIEW),
    (BOARD.replace("<6S>", "<6Z>"), "line 4: '6Z' is not a card"),
    (BOARD.replace("<6S>", "<6S"), "line 4: a '<' is not closed"),
    (BOARD.replace("7C", "<7C>"), "line 3: 7C is face down but is the last card in column 2"),
    (BOARD.replace("<TH>", "TH"), "line 4: 6S is face down but lies on a face-up card"),
    (BOARD.replace("<4S>", "4S"), "7C cannot lie on 4S in column 2 (a face-down card is written"),
    (BOARD.replace("JH\n<4S>", "<4S> JH\n"), "column 1 is dealt 0 face-down cards, not 1"),
    (BOARD.replace(" AC", "\nAC"), "found 8 columns, not 7"),
    (BOARD.replace(" KS", "\nStock: KS"), "line 2: a second line for the stock"),
    (BOARD.replace(" KS", "\nHand: KS"), "line 2: 'Hand' is not Talon"),
    (BOARD.replace("6H ", "") + "Waste: 6H", "cannot leave 1 in the waste"),
    ("Foundations: C-A\n" + BOARD, "found 53 cards, not 52; doubled: AC"),
    ("Foundations: C-A C-2\n" + BOARD, "line 1: 'C-2' is the second foundation of its suit"),
    ("Foundations: clubs\n" + BOARD, "line 1: 'clubs' is not a foundation's top"),
    # Without its label, the stock must not turn the columns into a deck line.
    (BARE_COLUMNS + "\n" + TALON[7:], "found 8 columns, not 7"),
    (TALON[7:] + "\n" + BARE_COLUMNS, "found 8 columns, not 7"),
    (SOLVITAIRE.lower(), "a lower-case suit letter means face down"),
    (SOLVITAIRE.replace("4s", "4S"), "a lower-case suit letter means face down"),
    (SOLVITAIRE.replace('"JH"', "11"), "line 1: expected a card"),
    (SOLVITAIRE.replace('["JH"]', '"JH"'), "line 1: expected a pile"),
    (SOLVITAIRE.replace('"8D"', '"8D 9D"'), "line 5: '8D 9D' is not one card"),
    (SOLVITAIRE.replace("}", ',"Stock":[]}'), 'line 5: "stock" is given twice'),
    (SOLVITAIRE.replace('"stock"', '"stock":[],"stock"'), 'line 4: "stock" is given twice'),
    (SOLVITAIRE.replace("tableau piles", "columns"), 'a JSON object with "tableau piles"'),
    (SOLVITAIRE.replace('"6H"', '"6H'), "line 5: broken JSON: expected a closing quote"),
    (SOLVITAIRE.replace("}", ""), "line 5: broken JSON: expected a closing bracket"),
    (DIGITS[1:], "found 155 digits"),
    (DIGITS[:-3], "found 51 cards, not 52; missing: AC"),
    ("115" + DIGITS[3:], "'115' is not a card (card 1)"),
    (json.dumps([json.loads(SOLVITAIRE)]), "expected a JSON object"),
    ("[" * 1000, "JSON nests at most 20 deep"),
    ("[" * 30_000, "a layout takes at most 20000 characters"),
    ("1" * 100_001, "2000 lines and 100000 characters"),
    ("\n" * 2001, "at most 2000 lines"),
]
PENGUIN_FAULTS = [
    (
        BOARD,
        "line 1: this looks like Klondike Draw 1 or Klondike Draw 3, not Penguin "
        "(Penguin has no stock)",
    ),
    (
        SOLVITAIRE,
        "line 4: this looks like Klondike Draw 1 or Klondike Draw 3, not Penguin (Penguin",
    ),
    (SOLVITAIRE.replace("JH", "4S"), "line 4: Penguin has no stock"),
    (PENGUIN_BOARD.replace(" 6D", ""), "found 51 cards, not 52; missing: 6D"),
    (PENGUIN_BOARD.split("\n", 2)[2].replace("6D", "9H"), "missing: 6D; doubled: 9H"),
    (PENGUIN_BOARD.replace(" 6D", "").replace("-\n", "- 6D\n"), "Penguin has only 7 flippers"),
    (PENGUIN_BOARD.replace("AH 3D", "3D AH"), "the beak AH is neither deepest in column 1"),
    (PENGUIN_BOARD.replace("AH", "<AH>"), "Penguin has no face-down cards"),
    (PENGUIN_BOARD.replace(" D-A", "").replace("FC: -", "FC: AD"), "starts on its foundation"),
    (ENDGAME, "found 5 columns, not 7: write an empty column as a lone ':'"),
    (ENDGAME.replace("\n", "\n\n"), "it is unclear which columns are empty"),
]
# The page's interpreter does not say where these are, and overlooks the first two.
JSON_FAULTS = [
    ("# mine\n" + SOLVITAIRE.replace('"AC",', '"AC"'), "line 5: broken JSON: check its commas"),
    (SOLVITAIRE.replace('"stock":', '\n"stock"'), "line 5: broken JSON"),
    (SOLVITAIRE.replace('"', "'"), "straight double quotes"),
    (SOLVITAIRE.replace("}", "} 7"), "line 5: broken JSON"),
]
FAULTS = [(KLONDIKE, *fault) for fault in KLONDIKE_FAULTS + JSON_FAULTS]
FAULTS += [(PENGUIN, *fault) for fault in PENGUIN_FAULTS]


@pytest.mark.parametrize(("rules", "text", "cause"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_a_refusal_names_the_cause(rules, text, cause):
    with pytest.raises(NotationError, match=re.escape(cause)):
        # The page takes a view.
        winnable.read(rules.name, text) if VIEW in cause else read_deal(rules, text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1: " + "draw " * 100_001, "at most 100000 moves"),
        ("1" * 1_000_001, "a line takes at most 1000000 characters"),
    ],
    ids=["moves", "line"],
)
def test_the_library_has_limits_too(text, cause):
    with pytest.raises(NotationError, match=cause):
        winnable.read("klondike1", text)


def test_an_illegal_move_is_named_with_its_number_and_reason():
    with pytest.raises(IllegalMoveError, match=r"^line 2: move 2 \(9C-h\) is illegal: 9C is face"):
        read_deal(KLONDIKE, "# mine\n1: draw 9C-h")


def test_damaged_text_gives_a_possible_position_or_one_short_line():
    accepted = 0
    for rules, text in damaged_texts(2000, seed=1):
        try:
            position = read_deal(rules, text).position()
        except WinnableError as error:
            message = str(error)
        else:
            assert parse_position(rules, position.line()) == position
            accepted, message = accepted + 1, ""
        assert len(message.splitlines()) <= 1
        assert len(message) < 300
    assert 200 < accepted < 1800
