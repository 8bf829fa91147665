"""A line that may stand for a deal is read or reported. A title is passed over."""

import pytest

import winnable
from tests.formats.samples import BOARD, DECK, DIGITS, SOLVITAIRE, WRAPPED, answers

READ = {
    **dict.fromkeys(["Deal 3", "deal #3", "DEAL: 3", "Deal no. 3", "Deal,3", "Deal 3."], "3"),
    **dict.fromkeys(["112.", "112)", "1. 112", "2) Deal 112", "- 112", "• 112"], "112"),
    "Deal 1: draw": "1: draw",
    "Game 1: pysol:100000": DECK,
    "Deal: " + DIGITS: DECK,
}
SEED = "looks like the seed of a shuffle that we do not have: bring the layout"
MAY_BE = "may stand for a deal"
ERROR = "is a spreadsheet's error value"
NEVER_TITLES = {
    **dict.fromkeys(["Game: 37547", "Ran: 37547", "game:-5", "R 62231"], SEED),
    **dict.fromkeys(["ms:1", "MS 617", "ms:1..10"], "is one of Microsoft's FreeCell deals"),
    **dict.fromkeys(["#N/A", "#REF!", "#n/a", '"#VALUE!",,', "#DIV/0!", "#NAME?"], ERROR),
    **dict.fromkeys(["#NV", "#BEZUG!", "#¡REF!", "Err:502", "NaN", "#ЗНАЧ!"], ERROR),
}
REPORTED = {
    **NEVER_TITLES,
    **dict.fromkeys(["Game #3", "Game 3", "Seed 5", "solvitaire:5"], SEED),
    **dict.fromkeys(["Deal 3 (hard)", "Klondike #5", "No. 3", "Deal of the day: 12"], MAY_BE),
    **dict.fromkeys(["Game 1: 37547", "https://example.org/cards?seed=123"], MAY_BE),
    **dict.fromkeys(["3;hard one", "3 (hard)", "3 - hard", "112. hard one"], "not a deal number"),
    **dict.fromkeys(["Deal - 37547", "Deal (3)", "Deal n°3", "Deals: 3 4 5"], MAY_BE),
    **dict.fromkeys(["Hard: 37547", "Partie 37547", "solvitaire 5", "Deal number 3 won"], MAY_BE),
    "4711 hard": "not a deal number",
    "Deal: " + DIGITS[1:]: "found 155 digits",
}
TITLES = ["My deals", "Top 10 deals", "Deals 1 to 100", "Klondike, draw 3", "Game night", "Deal"]
TITLES += ["Deals 2024", "Best 1000", "Week 12", "Klondike Draw 3"]
TITLES += ["Results 2024-05-01", "Deals, mine", "From https://greenfelt.net/klondike", "Done"]
COMMENTS = ["# N/A", "#3", "# Deal 3", "#NAME of the list", "## Game: 5", "#####", "# note, deal"]


@pytest.mark.parametrize("line", READ)
def test_a_line_that_names_one_of_our_deals_is_read(line):
    deal = READ[line]
    assert answers(f"{line}\n5\n{line}") == [deal, "5", deal]
    assert answers(f"My deals\n{line}\n{line}") == [deal, deal]


@pytest.mark.parametrize("line", REPORTED)
def test_any_other_line_that_may_stand_for_a_deal_is_reported(line):
    first, deal, last = answers(f"{line}\n5\n{line}")
    assert (first[:8], deal, last[:8]) == ("line 1: ", "5", "line 3: ")
    assert REPORTED[line] in first


@pytest.mark.parametrize("line", NEVER_TITLES)
def test_a_seed_or_an_error_value_is_reported_above_a_layout_too(line):
    assert [answer[:6] for answer in answers(f"{line}\n{BOARD}")] == ["line 1", DECK[:6]]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("line", TITLES + COMMENTS)
def test_a_title_or_a_comment_is_passed_over(line):
    for text, deal in (("1: draw, 7D-7", "1: draw 7D-7"), ("5", "5"), (BOARD, DECK)):
        assert answers(f"{line}\n{text}") == [deal]


@pytest.mark.parametrize("heading", ["Deal 3", "Game #3", "2.", "Seed 5", "pysol 100000"])
def test_a_heading_that_might_be_a_deal_is_mentioned(heading):
    with pytest.warns(winnable.WinnableWarning) as caught:
        assert answers(f"{heading}\n{BOARD}\n{heading}\n{SOLVITAIRE}") == [DECK, DECK]
    assert [str(warning.message) for warning in caught] == [
        f"line {number}: '{heading}' is taken as a heading, not as a deal" for number in (1, 11)
    ]


def test_above_a_deck_line_it_is_unclear():
    fault, deal = answers("Deal 3\n" + DECK)
    assert fault.startswith("line 1: 'Deal 3' may be a deal, or the heading of the next")
    assert deal == DECK


def test_only_the_nearest_name_is_a_heading():
    with pytest.warns(winnable.WinnableWarning, match="line 2"):
        assert answers("Deal 3\nDeal 5\n" + BOARD) == ["3", DECK]


def test_the_first_of_a_list_that_is_not_understood_is_no_title():
    assert [answer[:6] for answer in answers("Monday 47\nTuesday 52\n7")] == [
        "line 1",
        "line 2",
        "7",
    ]


def test_after_a_solvers_deal_only_words_without_numbers_are_about_it():
    found = answers(f"Deal: {DIGITS}\nStill thinking\nMonday 47\n7")
    assert [answer[:6] for answer in found] == [DECK[:6], "line 3", "7"]


@pytest.mark.parametrize("words", [41, 70, 5000])
@pytest.mark.parametrize(
    "deck", [DECK, DIGITS, WRAPPED.replace("\n", " ")], ids=["deck", "digits", "spaced"]
)
def test_a_deck_after_too_long_a_label_is_no_title(words, deck):
    label = "word " * words
    assert answers(f"{label}: {deck}\n5") == [
        "line 1: the words before a deck take at most 200 characters",
        "5",
    ]
    assert answers(f"{label}\n5") == ["5"]
