"""Canfield's reserve and base card, in each format."""

import json

import pytest

from tests.formats.samples import BOARD, CANFIELD, KLONDIKE, PENGUIN, SOLVITAIRE, answers, read_deal
from tests.formats.test_in_the_page import check_both_interpreters
from winnable.engine.errors import WinnableError
from winnable.engine.record import parse_record
from winnable.formats.steps import write_steps
from winnable.formats.views import view_after
from winnable.formats.writing import write, write_view

RESERVE = "JS TD AS KD 8C 5H 8S JC 7S 7H 8D 6D 2C"
STOCK = (
    "8H 3C 5D 9D 4C QD 9S 6S 3D 2H TS 6C 3H TH 7D 5S 9C 4S 7C KC 4D 2D 5C AD 3S QS QC 4H 2S AC QH"
    " TC KS 6H"
)
CARDS = f"{RESERVE} JD KH JH 9H AH {STOCK}".split()
DECK = "".join(CARDS)
# What `solvitaire --type canfield --random 1 --deal-only` prints, less its line breaks.
PRINTED = """\
{ "tableau piles": [ [ "KH" ], [ "JH" ], [ "9H" ], [ "AH" ] ],
"reserve": [ [ "JS", "10D", "AS", "KD", "8C", "5H", "8S", "JC", "7S", "7H", "8D", "6D", "2C" ] ],
"foundations": [ "", "", "", [ "JD" ] ],
"stock": [ "6H", "KS", "10C", "QH", "AC", "2S", "4H", "QC", "QS", "3S", "AD", "5C", "2D", "4D",
"KC", "7C", "4S", "9C", "5S", "7D", "10H", "3H", "6C", "10S", "2H", "3D", "6S", "9S", "QD", "4C",
"9D", "5D", "3C", "8H" ], "waste": "" }
"""
TYPED = f"Talon: {STOCK}\nReserve: {RESERVE}\nFoundations: D-J\nKH\nJH\n9H\nAH\n"
HIDDEN = TYPED.replace(STOCK, "?? " * 34).replace(RESERVE[:-2], "?? " * 12)
START = parse_record(CANFIELD, DECK)
# Both moves empty a column.
PLAYED = parse_record(CANFIELD, DECK + ": JH-h AH-2")


def wrapped(width):
    return "\n".join(" ".join(CARDS[at : at + width]) for at in range(0, 52, width))


FRESH = {
    "Solvitaire's own": PRINTED,
    "lower case, which Solvitaire ignores here": PRINTED.lower(),
    "a flat reserve": PRINTED.replace('[ [ "JS"', '[ "JS"').replace('"2C" ] ]', '"2C" ]'),
    "a board with no base": TYPED,
    "a board with no foundations": TYPED.replace("Foundations: D-J", "base: j♦"),
    "as many lines as columns": wrapped(13),
    "one line more": wrapped(11),
    "four cards a line": wrapped(4),
    "a deck line whose label is also a pile's": "Reserve: " + DECK,
    "a link": f"https://example.org/?game=canfield&deal={DECK}",
    "a spreadsheet": f"Game,Deal\nCanfield,{DECK}",
}
FAULTS = {
    TYPED.replace("Foundations: D-J\n", ""): "missing: JD",
    TYPED.replace("D-J", "D-J\nBase: J"): "line 4: 'J' is not one card",
    TYPED.replace("D-J", "D-J\nBase: JD\nBase: JD"): "line 5: a second line for the base card",
    TYPED.replace("D-J", "D-J\nBase: JS"): "JS starts on its foundation",
    TYPED.replace("D-J", "D-J\nBase: TD"): "TD",
    TYPED.replace(RESERVE, f"JS <{RESERVE[3:]}>"): "line 2: the reserve's last card is face down",
    TYPED.replace("AH\n", "AH\nFC: 2C"): "Canfield has no free cells",
    HIDDEN.replace("?? ", "", 1): "add a line such as 'Base: 5D'",
    HIDDEN.replace("?? ", "", 1).replace("D-J", "D-J\nBase: JD"): "found 45 unseen cards",
    HIDDEN.replace("?? 2C", "2C ??"): r"must be showing \(reserve\)",
    DECK.replace("JD", "??"): "must be showing",
    PRINTED.replace('"6D", "2C"', '"6D" ], [ "2C"'): "Canfield has only 1 reserve",
    "Game,Deal\nKlondike 3,1": "Klondike Draw 3",
    "kpat:1": "deals only Klondike or FreeCell",
    "pysol:1": "deals only Klondike or FreeCell",
    "greenfelt:1": "deals only Klondike",
    "ms:1": "Microsoft's FreeCell deals",
    BOARD: "looks like Klondike Draw 1 or Klondike Draw 3, not Canfield",
    SOLVITAIRE: "looks like Klondike Draw 1 or Klondike Draw 3, not Canfield",
}


@pytest.mark.parametrize("text", FRESH.values(), ids=FRESH)
def test_a_fresh_deal_is_read_as_its_deck_line(text):
    assert str(read_deal(CANFIELD, text)) == DECK


@pytest.mark.parametrize(("text", "cause"), FAULTS.items(), ids=FAULTS.values())
def test_a_fault_is_named(text, cause):
    with pytest.raises(WinnableError, match=cause):
        read_deal(CANFIELD, text)


@pytest.mark.parametrize("format", ["position", "view", "board", "solvitaire"])
@pytest.mark.parametrize("rules", [KLONDIKE, PENGUIN], ids=lambda rules: rules.name)
def test_another_game_says_that_it_is_canfield(rules, format):
    with pytest.raises(WinnableError, match="looks like Canfield"):
        read_deal(rules, write(PLAYED, format))


def test_the_page_reads_and_refuses_the_same():
    texts = [*FRESH.values(), *FAULTS, HIDDEN, PLAYED.position().line()[3:]]
    check_both_interpreters([("canfield", ascii(text)) for text in texts])


def test_boards_may_follow_one_another(tmp_path):
    path = tmp_path / "boards.txt"
    path.write_text(f"{write(PLAYED, 'board')}\n{TYPED}\n{wrapped(13)}\n7\n")
    assert answers(path, CANFIELD) == [PLAYED.position().line(), DECK, DECK, "7"]


def test_solvitaire_gets_a_flat_reserve_even_if_empty_and_the_base_suit_last():
    fields = json.loads(write(PLAYED, "solvitaire"))
    assert fields["reserve"] == json.loads(PRINTED)["reserve"][0][:-2]
    assert fields["foundations"] == ["JH", "JD"]
    homes = "/".join(suit.join("JQKA23456789T") + suit for suit in "CDHS")
    won = parse_record(CANFIELD, f"JD@////{homes}///")
    assert json.loads(write(won, "solvitaire"))["reserve"] == []
    for format in ("solvitaire", "board"):
        assert read_deal(CANFIELD, write(won, format)).start == won.start


def test_a_fresh_view_needs_no_base_line_and_may_be_json():
    fields = json.loads(write(START, "solvitaire"))
    fields |= {"stock": ["##"] * 34, "reserve": ["##"] * 12 + ["2C"]}
    for text in (HIDDEN, json.dumps(fields), write(START, "view").removeprefix("JD@")):
        assert view_after(read_deal(CANFIELD, text)) == view_after(START)


def test_the_cards_that_a_view_names_may_leave_only_one_base_rank():
    view = view_after(parse_record(CANFIELD, "1:" + " draw" * 13))
    text = write_view(view, "board").replace("Base: 2D\n", "")
    text = text.replace("D-2", "C-2 D-3").replace(" 3D", "").replace(" 2C", "")
    line = view.line().replace("3D", "").replace("2C", "").replace("//2D/", "/2C/2D3D/")
    assert view_after(read_deal(CANFIELD, text)).line() == line


def test_the_table_shows_the_base_card_and_the_reserve():
    rows = write(PLAYED, "text").splitlines()
    assert rows[:2] == ["Canfield, base card J♦", "Home    J♦ J♥"]
    assert "Reserve <J♠> <10♦> <A♠> <K♦> <8♣> <5♥> <8♠> <J♣> <7♠> <7♥> 8♦" in rows


def test_steps_tell_what_the_reserve_does_but_name_no_unseen_card():
    assert write_steps(START.start, PLAYED.moves).splitlines() == [
        "      1  JH-h  J♥ from column 2 to home; the reserve's 2♣ fills column 2; turn up 6♦",
        "      2  AH-2  A♥ from column 4 onto 2♣ in column 2; the reserve's 6♦ fills column 4;"
        " turn up 8♦",
    ]
    view = view_after(START)
    steps = write_steps(view.position, ["JH-h"], unseen=view.unseen)
    assert steps.endswith("2♣ fills column 2; turn up an unseen card")
    steps = write_steps(parse_record(CANFIELD, "1").start, ["3C-4"])
    assert steps.endswith("3♣ from the reserve onto 4♥ in column 4; turn up K♦")


def test_steps_count_a_run_whose_column_is_refilled():
    steps = write_steps(parse_record(CANFIELD, "2").start, ["TC-2", "JH-3"])
    assert "J♥ to 10♣ (2 cards) from column 2 onto Q♣" in steps
