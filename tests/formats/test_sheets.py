import csv
import random

import pytest

from tests.formats.brought import GREEN_FELT, LINK, MOVES, SHEETS
from tests.formats.samples import BOARD, DECK, answers
from winnable.engine.errors import NotationError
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
        (f"Deal,Green Felt link\n1,{GREEN_FELT}", ["greenfelt:1"]),
        (f'Deal,Solution\n1,"draw 7D-7 {"AS-h " * 50}"\n2,{MOVES}', ["1", "2"]),
        ('Deal,Note\n3,"hard" one\n"4" ,x', ["3", "4"]),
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
        (DECK[:60] + ",4,", "line 3: found 30 cards"),
        ("Green Felt,4,", "line 3: this row's number seems to be for 'Green Felt'"),
        ('a,4,"\nb,5,easy\nc,6,"', "lines 3-5: a quote is unclosed"),
        ("Total,8,", "line 3: this row is a total"),
        ("a,1,000,b", "line 3: this row has more cells than the header"),
        ('a,4,"open\nb,5,"x"', "lines 3-4: a quote is unclosed"),
        ("a,4," + "x" * LONGEST_ROW, "line 3: a quote is unclosed, or this row"),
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
        ("Deal,Seed\n1,37547", "line 1: more than one column is called Deal or Seed"),
        ("Deals,,\nNo,Seed,Result\n1,30,won\n2,50,lost", "line 2: no column is called Deal"),
        ("Deals,,\nNo,Score,Result\n1,30,won", "line 2: no column is called Deal"),
        ("Deal (PySol),Note\n3,a", "line 2: this row's number seems to be for 'PySol'"),
        ("Game,Deal\nSpider,11982", "line 2: this row's number seems to be for 'Spider'"),
        ("game,deal\npenguin,3", "line 2: this deal is for Penguin, not Klondike Draw 3"),
    ],
    ids=lambda value: value[:20],
)
def test_numbers_that_may_not_be_this_games_deals_give_one_error(text, fault):
    assert [answer[: len(fault)] for answer in answers(text)] == [fault]


def test_a_header_alone_holds_no_deal():
    with pytest.raises(NotationError, match="no deal is given"):
        answers("sep=;\nDeal;Note\n;\n")


def test_a_second_table_has_its_own_header():
    deal, fault = answers("Deal,Note\n3,a\n\nSeed,Note\n37547,b")
    assert (deal, fault[:32]) == ("3", "line 4: no column is called Deal")


def test_the_pages_reader_agrees_with_the_standard_one():
    chance, wrapped = random.Random(1), 0
    for _ in range(5000):
        text = "".join(chance.choices('""",, ab\n', k=chance.randint(0, 12))) + "\n"
        lines = text.splitlines(keepends=True)
        rows = list(csv.reader(lines, delimiter=",", skipinitialspace=True))
        assert list(page_csv.reader(iter(lines), delimiter=",", skipinitialspace=True)) == rows, (
            text
        )
        wrapped += len(rows) < len(lines)
    assert wrapped > 200
