import csv
import random

import pytest

from tests.formats.brought import GREEN_FELT, LINK, SHEETS
from tests.formats.samples import BOARD, DECK, answers
from winnable.formats.cells import LONGEST_ROW, MOST_ROW_LINES
from winnable.site import page_csv


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", SHEETS)
def test_a_spreadsheet_gives_its_deals(name):
    assert answers(SHEETS[name]) == ["3", "1234567"]


@pytest.mark.parametrize(
    ("text", "deals"),
    [
        (f"Deal,Deck\n1,{DECK}\n2,red", [DECK, "2"]),
        (f"Name;Cards\nfirst;{DECK}\nsecond;kpat:1", [DECK, "kpat:1"]),
        (f'Who,Where\nSam,"{LINK}"\nKim,{GREEN_FELT}', ["1: draw 7D-7", "greenfelt:1"]),
        (f"Deal,Note\n3,{GREEN_FELT}\n4,AS\n5,draw", ["3", "4", "5"]),
        ('deal,moves\n1,"draw, 7D-7"\n2,DR2 W6', ["1: draw 7D-7", "2"]),
        # The title turns out to be no header.
        ("Deals, mine\n2\n1: draw, 7D-7\n" + BOARD.replace(" ", ","), ["2", "1: draw 7D-7", DECK]),
    ],
)
def test_a_cell_may_hold_any_record(text, deals):
    assert answers(text) == [answers(deal)[0] for deal in deals]


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("a,#N/A,b", "line 3: '#N/A' is a spreadsheet's error value"),
        ("a,,b", "line 3: this row has no deal"),
        ("9", "line 3: this row has no deal"),
        ("a,about 3,b", "line 3: 'about 3' is not a deal number"),
        ("a,1.23457E+15,b", "line 3: '1.23457E+15' is not a deal number"),
        ("a,1.000,b", "line 3: '1.000' is not a deal number"),
        ("Total,8,", "line 3: this row is a total"),
        ("a,1,000,b", "line 3: this row has more cells than the header"),
        ('a,4,"open\nb,5,"x"', "lines 3-4: a quote is unclosed or out of place"),
        ("a,4," + "x" * LONGEST_ROW, "line 3: a quote is unclosed or out of place, or this row"),
        ('a,4,"' + "\n5" * (MOST_ROW_LINES - 1), "lines 3-102: a quote is unclosed"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_row_is_reported_and_costs_only_itself(row, fault):
    first, reported, last = answers(f"Name,Deal,Note\n#REF!,3,\n{row}\nz,7,")
    assert (first, reported[: len(fault)], last) == ("3", fault, "7")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Score,Name\n120,\n340,Sam", "line 1: no column is called Deal"),
        ("Runs\nrow\tseed\tdraw\n" + "1\t29345\t3\n" * 500, "line 2: no column is called Deal"),
        ("Deal,Note,Deal\n1,a,2", "line 1: more than one column is called Deal"),
        ("game,deal\npenguin,3", "line 2: this deal is for Penguin, not Klondike Draw 3"),
    ],
    ids=lambda value: value[:20],
)
def test_numbers_that_may_not_be_this_games_deals_give_one_error(text, fault):
    assert [answer[: len(fault)] for answer in answers(text)] == [fault]


def test_the_pages_reader_agrees_with_the_standard_one():
    def rows(module, lines):
        try:
            return list(
                module.reader(iter(lines), delimiter=",", skipinitialspace=True, strict=True)
            )
        except module.Error:
            return None

    chance, read = random.Random(1), 0
    for _ in range(5000):
        text = "".join(chance.choices('""",, ab\n', k=chance.randint(0, 12))) + "\n"
        lines = text.splitlines(keepends=True)
        assert rows(page_csv, lines) == rows(csv, lines), text
        read += rows(csv, lines) is not None
    assert 1000 < read < 4000
