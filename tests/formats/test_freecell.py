"""FreeCell's numbers, Freecell Solver's boards, and deals in rows of eight."""

from itertools import pairwise

import pytest

import winnable
from tests.formats.samples import (
    BOARD,
    FREECELL,
    FREECELL_BOARD,
    FREECELL_DECK,
    FREECELL_ROWS,
    KLONDIKE,
    PENGUIN,
    PENGUIN_BOARD,
    answers,
    read_deal,
    solver_output,
)
from winnable.engine.record import numbered_deal, parse_record
from winnable.formats.pasted import Pasted
from winnable.formats.reading import other_games
from winnable.formats.writing import write

# The first line of `make-microsoft-freecell-board -t N`, at each end of the three ranges.
FIRST_COLUMNS = {
    32000: "QD 3S 8C JH 3D 6H TC",
    1000000: "2D 9C KD JD 3H TC TS",
    2147483647: "9S JH 7S 5S 5D 5C 7D",
    2147483648: "QH 3H 7D 4D TS QD 6D",
    4294967295: "JS QH TC 7S KC 3H QS",
    4294967296: "TS 3S KC 4H 9H 3H 4D",
    8589934591: "TC 8S 8C 6C 5H 5C 9C",
}
# The first cards that PySolFC's own generator deals.
PYSOL = {
    32001: "4CACJD8H5S6S6DKHJC4S",
    99999999999999999999: "KSJCTD5C2S2C3S9D4H7S",
}
MICROSOFTS = ["ms:617", "MS: 617", "MS 617", "ms617", "FreeCell 617", "Free Cell #617"]
MICROSOFTS += ["Microsoft FreeCell game no. 617", "FreeCell Pro deal 617"]
LABELS = [*MICROSOFTS, "Game #617", "game 617.", "Game: 617", "#617", "Deal 617", "2. Game 617"]
LABELS += ["https://example.org/?game=freecell&deal=ms%3A617"]
OUTPUTS = ["parseable.txt", "default.txt"]
PICTURE = solver_output("default.txt").split("=" * 20)[0].partition("\n\n")[2]
FRESH = {
    "columns": FREECELL_BOARD,
    "tens": FREECELL_BOARD.replace("T", "10"),
    "state": "Foundations: H-0 C-0 D-0 S-0 \nFreecells:    \n: "
    + FREECELL_BOARD.strip().replace("\n", "\n: "),
    "pysol": "FC: - - - -\n" + FREECELL_BOARD,
    "rows": FREECELL_ROWS,
    "transposed": ": " + FREECELL_ROWS.strip().replace("\n", "\n: "),
    "aligned": " " + FREECELL_ROWS.replace(" ", "  ").replace("\n", "\n ").replace(" T", "10"),
    "numbered": "1  2  3  4  5  6  7  8\n" + FREECELL_ROWS,
    "sheet": FREECELL_ROWS.replace(" ", ",").replace("6H", "6H,,,,"),
}
FAULTS = {
    "ms:0": "there is no deal 0: deal numbers run from 1 to 8589934591",
    "Game #8589934592": "there is no deal 8589934592",
    "ms:one": "there is no deal 'one'",
    "Game 1: 617": "may stand for a deal",
    "Game: -5": "looks like the seed",
    "Seed 617": "looks like the seed",
    "kpat:2147483648": "KPat has no deal '2147483648'",
    "greenfelt:1": "greenfelt:N deals only Klondike: give FreeCell's layout instead",
    "pysol:32000": "deal number 32000 differently",
    "Deal,Program\n5,Green Felt": "seems to be for 'Green Felt'",
    BOARD: "this looks like Klondike Draw 1 or Klondike Draw 3, not FreeCell",
    PENGUIN_BOARD + "\n": "this looks like Penguin, not FreeCell",
    "FC: - - - - 6S\n" + FREECELL_BOARD.replace(" 6S", ""): "FreeCell has only 4 free cells",
    FREECELL_BOARD.replace(" 6C", " 6C TC").replace("7D TC", "7D"): "but 5 have a seventh",
    FREECELL_BOARD.replace("JD", "<JD>"): "FreeCell has no face-down cards",
    FREECELL_BOARD.replace("6S", "??"): "must be showing",
    "1: JD KD 2S 4C 3S 6D 6S\n2: 2D KC KS 5C TD 8S 9C": "on a line with no number",
    FREECELL_ROWS.replace(" 6H", ""): "missing: 6H",
    FREECELL_ROWS.replace("6S 9C 2H 6H", "   9C 2H 6H 6S"): "these rows have gaps",
    FREECELL_ROWS.replace(" TC", "").replace("6H", "6H TC"): "these rows have gaps",
    PICTURE.replace("\n ", "\n"): "line 6: it is unclear which column",
    PICTURE.replace(" -- ", ""): "has lost its line of '--'",
    PICTURE.replace("KC", "KC lost"): "line 7: 'lost' is not a card",
}


@pytest.mark.parametrize("deal", FIRST_COLUMNS)
def test_a_number_deals_what_microsofts_does(deal):
    assert write(numbered_deal(FREECELL, deal), "board").startswith(FIRST_COLUMNS[deal] + "\n")


@pytest.mark.parametrize("label", LABELS)
def test_a_number_is_read_as_players_type_it(label):
    assert answers(label, FREECELL) == ["617"]
    assert answers(f"{label}\n5\n{label}", FREECELL) == ["617", "5", "617"]


@pytest.mark.parametrize("label", ["ms:1", "Game #1", "#1"])
def test_moves_may_follow_a_number(label):
    assert answers(label + ": 6c-a, 8H-b", FREECELL) == ["1: 6C-a 8H-b"]


@pytest.mark.parametrize("title", ["Windows 11", "FreeCell", "Top 10", "# 617", "#1 of my list"])
def test_a_title_is_no_number(title):
    assert answers(title + "\n5", FREECELL) == ["5"]


def test_ms_takes_a_range():
    assert answers("ms:7..9", FREECELL) == ["7", "8", "9"]


@pytest.mark.parametrize("label", MICROSOFTS)
def test_microsofts_number_is_refused_in_another_game_and_offered_in_its_own(label):
    for rules in (KLONDIKE, PENGUIN):
        assert "is one of Microsoft's FreeCell deals" in answers(label, rules)[0]
        assert other_games(rules, next(Pasted(rules, label).entries())) == [FREECELL]


@pytest.mark.parametrize("sheet", ["Deal,From\n617,Microsoft", "Deal (FreeCell),Won\n617,yes"])
def test_a_sheet_may_say_that_its_numbers_are_microsofts(sheet):
    assert answers(sheet, FREECELL) == ["617"]
    assert "is one of Microsoft's FreeCell deals" in answers(sheet, KLONDIKE)[0]


@pytest.mark.parametrize("layout", [FREECELL_BOARD, FREECELL_ROWS])
def test_a_number_above_a_layout_is_its_heading(layout):
    with pytest.warns(winnable.WinnableWarning, match="'Game #1' is taken as a heading"):
        assert answers("Game #1\n" + layout, FREECELL) == [FREECELL_DECK]


def test_other_programs_share_microsofts_low_numbers():
    for source in ("pysol:1", "pysol:31999", "kpat:2147483647"):
        assert read_deal(FREECELL, source).deal == int(source.partition(":")[2])
    for deal, cards in PYSOL.items():
        assert read_deal(FREECELL, f"pysol:{deal}").source.startswith(cards)


@pytest.mark.parametrize("name", FRESH)
def test_a_fresh_deal_is_read_in_columns_or_rows(name):
    assert answers(f"{FRESH[name]}\n\n{FRESH[name]}", FREECELL) == [FREECELL_DECK] * 2


@pytest.mark.parametrize("text", [FREECELL_BOARD, FREECELL_ROWS, PICTURE])
def test_a_layout_is_refused_in_another_game_by_name(text):
    for rules in (KLONDIKE, PENGUIN):
        [fault] = answers(text, rules)
        assert "this looks like FreeCell, not" in fault


@pytest.mark.parametrize("text", FAULTS, ids=FAULTS.values())
def test_a_refusal_names_the_cause(text):
    [fault] = answers(text, FREECELL)
    assert FAULTS[text] in fault


def test_a_board_is_written_as_freecell_solver_takes_it():
    assert write(numbered_deal(FREECELL, 1), "board") + "\n" == FREECELL_BOARD
    assert write(parse_record(FREECELL, "1: 6C-c"), "board").startswith("FC: - - 6C -\nJD KD")
    start = solver_output("start.txt")
    assert write(read_deal(FREECELL, start), "board") + "\n" == start


@pytest.mark.parametrize("name", OUTPUTS)
def test_every_state_of_a_solution_is_read_and_nothing_else(name):
    start = winnable.read("freecell", solver_output("start.txt"))
    text = solver_output(name)
    *states, board, deal = winnable.read_all("freecell", text + FREECELL_BOARD + "2\n")
    assert (states[0], states[-1].won, len(states)) == (start, True, text.count("H-K"))
    for before, after in pairwise(states):
        assert after in map(before.play, before.legal_moves())
    assert (board, deal) == (winnable.deal("freecell", 1), winnable.deal("freecell", 2))


def test_a_pasted_picture_keeps_its_cells_without_its_first_spaces():
    assert answers(PICTURE.strip(), FREECELL) == answers(solver_output("start.txt"), FREECELL)
