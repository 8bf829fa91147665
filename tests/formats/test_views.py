import random
import re

import pytest

from tests.engine.test_view import LINE, random_game
from tests.formats.damage import edited
from tests.formats.samples import BOARD, DECK, KLONDIKE, PENGUIN, PENGUIN_BOARD, SOLVITAIRE
from tests.formats.test_in_the_page import check_both_interpreters
from winnable.engine.errors import WinnableError
from winnable.engine.record import Record, numbered_deal
from winnable.engine.view import view_of
from winnable.formats.reading import only_one, read_each, read_entry
from winnable.formats.sources import text_batch
from winnable.formats.views import view_after
from winnable.formats.writing import write_view
from winnable.games.registry import GAMES

HIDDEN_BOARD = re.sub("<..>", "<??>", BOARD)
HIDDEN_JSON = re.sub('"[0-9A-Z]+[a-z]"', '"??"', SOLVITAIRE)
HOMES = "AC2C3C4C5C6C7C8C9C/AD2D3D4D5D6D7D8D9DTD/AH2H3H4H5H6H7H8H9HTH/AS2S3S4S5S6S7S8S9STS"
# An unseen card in a column, in the stock and under the fan, and seen ones face down.
LATE = f"KC/??_KD/QS_KH/KS////{HOMES}/??QHQD/??TCJCJD"
LATE_JSON = """\
{"tableau piles": [["KC"], ["??", "KD"], ["Qs", "KH"], ["KS"], [], [], []],
 "stock": ["??", "QH", "QD"], "waste": ["??", "10C", "JC", "JD"], "foundations": [%s]}
"""
JSON_HOMES = ['"??", ' * 8 + '"9C"', *('"??", ' * 9 + f'"10{suit}"' for suit in "DHS")]


def readings(rules, text):
    batch = text_batch(rules, text)
    return read_each(batch.entries, batch.origin, lambda entry: read_entry(rules, entry))


def read(text, rules=KLONDIKE):
    return view_after(only_one(readings(rules, text)))


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
def test_any_view_comes_back_from_its_line_and_its_layout(rules):
    for deal in range(1, 13):
        view = view_of(random_game(rules, deal, 10 * (deal - 1)))
        for format in ("view", "position", "text", "board"):
            assert read(write_view(view, format), rules) == view


@pytest.mark.parametrize(
    "text",
    [
        HIDDEN_BOARD,
        HIDDEN_JSON,
        *(re.sub("<..>", mark, BOARD) for mark in ("??", "?", "XX", "<*>")),
        re.sub("<..> ", "??", BOARD),
        "What now????\n" + HIDDEN_BOARD,
    ],
)
def test_a_layout_hides_cards_in_many_ways_and_keeps_those_that_it_names(text):
    columns = "JH/??_7C/????_8S/??????_7H/????????_8C/??????????_4C/????????????_5D"
    assert read(text).line() == f"{columns}/////AC3D3C3HKDQH6CASKS7D9D3S8DTCJCKH7S9CAHQCKCAD2S6H/"


def test_a_deck_line_and_an_unbracketed_deal_may_hide_cards():
    view = read(DECK.replace("3DAC", "????"))
    assert view.line().startswith("JH/4S_7C/")
    assert view == read(re.sub("[<>]", "", BOARD).replace("3D AC", "?? ??"))


@pytest.mark.parametrize(
    "text",
    [
        LATE,
        LATE.replace("AC2C3C", "??2C??"),
        LATE_JSON % ", ".join(JSON_HOMES),
        LATE_JSON % ", ".join(f"[{home}]" for home in JSON_HOMES),
        "Founds: C-9 D-T H-T S-T\nTalon: JD JC TC ?? ==> QD QH ?? <==\n"
        "KC\n?? KD\n<QS> KH\nKS\n:\n:\n:",
    ],
)
def test_any_card_that_is_not_showing_may_be_unseen(text):
    view = read(text)
    assert (view.line(), len(view.unseen)) == (LATE, 3)


def test_text_that_hides_only_covered_foundation_cards_is_a_whole_position():
    line = LATE.replace("??", "QC", 1).replace("??", "JH", 1).replace("??", "JS")
    reading = only_one(readings(KLONDIKE, line.replace("AC2C", "????")))
    assert isinstance(reading, Record)
    assert reading.source == line


def test_a_cross_still_marks_an_empty_flipper():
    assert read(PENGUIN_BOARD.replace("- -", "x *"), PENGUIN) == read(PENGUIN_BOARD, PENGUIN)


def test_moves_that_show_nothing_new_may_follow_a_view():
    assert read(LINE + ": 6C-7") == read("1: draw 7D-7 6C-7")


SHOWING = "an unseen card (??) lies where it must be showing"
FAULTS = [
    (LINE.replace("6D", "2D"), "found 52 cards; doubled: 2D"),
    (LINE.replace("??/QC", "/QC"), "found 41 unseen cards (??), but the cards named leave 42"),
    (LINE.replace("/QC", "??/QC"), "found 43 unseen cards (??), but the cards named leave 42"),
    (LINE.replace("6D", "??"), SHOWING + " (column 2)"),
    (LINE.replace("??_6D", "??6D"), SHOWING + " (column 2)"),
    (LINE.replace("QC", "??"), SHOWING + " (waste)"),
    (LATE.replace("9C", "??"), SHOWING + " (clubs foundation)"),
    (LINE.replace("_6D", "??_"), "column 2 is dealt 1 face-down card, not 2"),
    (LINE.replace("8S7D", "7D8S"), "8S cannot lie on 7D in column 7"),
    (LINE.replace("/QC", "/????QC").replace("/////????", "/////"), "cannot leave 5 in the waste"),
    (LINE.replace("6D", "6Z"), "'6Z' is not a card"),
    (LINE.replace("??_6D", "?_6D"), "'?' is not a card"),
    (LINE + "/", "has 13 piles, not 14"),
    (LINE + ": draw", "move 1 (draw) shows an unseen card"),
    (LINE + ": 6C-7 KH-1", "move 2 (KH-1) shows an unseen card"),
    (LATE.replace("TCJCJD", "JDJCTC") + ": TC-h", "move 1 (TC-h) shows an unseen card"),
    (LINE + ": AC-h", "move 1 (AC-h) is illegal: AC has not been seen"),
    (LINE + ": 6D-1", "move 1 (6D-1) is illegal: column 1 takes"),
    (DECK.replace("JH", "??"), SHOWING + " (column 1)"),
    (HIDDEN_BOARD.replace("7C", "<??>"), SHOWING + " (column 2)"),
    (HIDDEN_BOARD.replace("<??> <??> 8S", "TH ?? 8S"), SHOWING + " (column 3)"),
    (HIDDEN_BOARD.replace("<??> 7C", "7C"), "found 20 unseen cards"),
    (HIDDEN_JSON.replace("JH", "7C"), "doubled: 7C"),
    (LATE_JSON % ", ".join(JSON_HOMES).replace("10S", "??"), SHOWING + " (foundations)"),
    ("12??", "'12??' is not a deal number"),
]
FAULTS = [(KLONDIKE, *fault) for fault in FAULTS] + [
    (PENGUIN, PENGUIN_BOARD.replace("8H", "??"), "Penguin has no face-down cards"),
    (PENGUIN, PENGUIN_BOARD.replace(" 9H", "").replace("FC: -", "FC: ??"), SHOWING),
    (PENGUIN, numbered_deal(PENGUIN, 1).start.line().replace("9C", "??"), SHOWING),
]


@pytest.mark.parametrize(("rules", "text", "cause"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_an_impossible_view_is_refused_with_its_cause(rules, text, cause):
    with pytest.raises(WinnableError, match=re.escape(cause)):
        read(text, rules)


def test_the_page_refuses_views_for_the_same_causes():
    cases = [(KLONDIKE, LINE), (KLONDIKE, LATE), *(fault[:2] for fault in FAULTS)]
    check_both_interpreters([(rules.name, ascii(text)) for rules, text in cases])


@pytest.mark.parametrize("text", [LINE, LINE[:40], LINE[-60:], "??" * 52, LINE.replace("_", " ")])
def test_a_view_at_the_top_of_a_file_is_never_taken_for_a_title(text):
    for rest in ("1", BOARD):
        assert next(text_batch(KLONDIKE, f"{text}\n{rest}").entries).number == 1


def test_a_damaged_view_reads_back_or_is_refused_without_naming_a_stand_in():
    chance, accepted = random.Random(1), 0
    for _ in range(400):
        text = edited(chance.choice([LINE, HIDDEN_BOARD, HIDDEN_JSON]), chance)
        try:
            view, fault = read(text), ""
        except WinnableError as error:
            fault = str(error).partition("missing")[0].partition("(a face-down")[0]
        else:
            assert read(write_view(view, "text")) == view
            accepted += 1
        if "such as" not in fault and "(write" not in fault:
            named = re.findall(r"\b[2-9ATJQK][CDHS]\b", fault)
            assert all(card in text.upper().replace("10", "T") for card in named), fault
    assert 40 < accepted < 360
