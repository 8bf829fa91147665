import pytest

from tests.engine.tables import RUN, freecell, pile, with_room
from winnable.engine.cards import parse_card, write_cards
from winnable.engine.errors import IllegalMoveError, NotationError
from winnable.engine.record import numbered_deal, parse_record, parse_source
from winnable.games.registry import rules_of

RULES = rules_of("freecell")
FIRST = numbered_deal(RULES, 1).start


def test_deal_1_is_microsofts_in_rows_of_eight():
    assert write_cards(RULES.deck(1)) == (
        "JD2D9HJC5D7H7C5HKDKC9S5SADQCKH3H2SKS9DQDJSASAH3C4C5CTSQH"
        "4HAC4D7S3STD4STH8H2CJH7D6D8S8DQS6C3D8CTC6S9C2H6H"
    )
    assert (pile(FIRST, "1"), pile(FIRST, "8")) == ("JDKD2S4C3S6D6S", "5H3H3C7S7DTC")
    assert [len(cards) for cards in FIRST.piles] == [7] * 4 + [6] * 4 + [0] * 8


def test_the_last_deal_is_freecell_pros():
    assert sorted(RULES.deck(2**33 - 1)) == list(range(52))
    for deal in (0, 2**33):
        with pytest.raises(NotationError, match=r"run from 1 to 8589934591$"):
            numbered_deal(RULES, deal)


def test_a_number_may_be_called_microsofts_in_this_game_only():
    assert parse_source(RULES, "MS:617").deal == 617
    assert str(parse_record(RULES, "ms:1: 6C-a")) == "1: 6C-a"
    with pytest.raises(NotationError):
        parse_source(rules_of("penguin"), "ms:617")


def test_columns_build_down_in_alternating_colours_and_an_empty_one_takes_any_card():
    moves = freecell("7S/6H/6D/6C/5H/KH/AS").legal_moves()
    assert sorted(move for move in moves if move[3] in "1234567") == ["5H-4", "6D-1", "6H-1"]
    assert len([move for move in moves if move[3] == "8"]) == 7


@pytest.mark.parametrize(
    ("free_cells", "empty_columns", "room"),
    [(0, 1, 1), (1, 1, 2), (4, 1, 5), (0, 2, 2), (2, 2, 6), (4, 2, 10), (0, 4, 8)],
)
def test_the_empty_column_that_a_run_lands_in_is_no_room(free_cells, empty_columns, room):
    position = with_room(free_cells, empty_columns)
    offered = [move[:2] for move in position.legal_moves() if move[3] == "8" and move[:2] in RUN]
    assert offered == list(RUN[-room:])
    assert pile(position.play(RUN[-room] + "-8"), "8") == "".join(RUN[-room:])
    with pytest.raises(IllegalMoveError, match=f"has {room + 1} cards, .* only {room}$"):
        position.play(RUN[-room - 1] + "-8")


@pytest.mark.parametrize(
    ("free_cells", "empty_columns", "room"), [(0, 0, 1), (4, 0, 5), (4, 1, 10), (0, 3, 8)]
)
def test_a_run_too_long_is_refused_with_the_number_that_fits(free_cells, empty_columns, room):
    position = with_room(free_cells, empty_columns)
    assert "QH-2" not in position.legal_moves()
    with pytest.raises(IllegalMoveError, match=f"has 11 cards, .* only {room}$"):
        position.play("QH-2")


def test_a_run_that_just_fits_moves_onto_a_card():
    position = freecell("8H7S6H5S/9C/AC/AD/AH/AS/KD", cells="QC QS QD")
    assert pile(position.play("8H-2"), "2") == "9C8H7S6H5S"
    with pytest.raises(IllegalMoveError, match=r"has 5 cards, .* only 4$"):
        freecell("8H7S6H5S4H/9C/AC/AD/AH/AS/KD", cells="QC QS QD").play("8H-2")


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("2S-2", "cannot go there"),
        ("2S-b", "cannot go there"),
        ("KD-b", "cannot go there"),
        ("3H-a", "free cell a is full"),
        ("8H-b", "8H"),
        ("3H-h", "AH"),
        ("3H-e", "FreeCell has no"),
        ("draw", "FreeCell has no stock"),
    ],
)
def test_refusals(move, cause):
    position = freecell("8H7S/3H", cells="KD", home="2S")
    assert move not in position.legal_moves()
    with pytest.raises(IllegalMoveError, match=cause):
        position.play(move)


def test_auto_finish_makes_only_moves_home():
    home = "KC KD KH TS"
    assert RULES.finish_line(freecell("KSQS", cells="JS", home=home)) == ["JS-h", "QS-h", "KS-h"]
    assert not RULES.can_finish(freecell("QSKS", cells="JS", home=home))


@pytest.mark.parametrize(
    ("card", "home", "is_safe"),
    [
        ("AH", "", True),
        ("2H", "AH", True),
        ("5H", "4H 3C 3S 2D", True),
        ("5H", "4H 3C 2S 4D", False),
        ("5H", "4H 3C 3S AD", False),
    ],
)
def test_a_card_is_safe_at_home_once_nothing_needs_it(card, home, is_safe):
    assert RULES.is_safe_home(freecell(card, home=home), parse_card(card)) == is_safe


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (FIRST.line().replace("JD", "JD_"), "no face-down cards"),
        ("JD@" + FIRST.line(), "has no beak"),
        (FIRST.line().replace("TC", "").replace("6S", "6STC"), "TC cannot lie on 6S in column 1"),
        (FIRST.line().replace("TC", "").replace("6C", "6CTC"), "but 5 have a seventh"),
        (FIRST.line().replace("7DTC", "") + "7DTC", "free cell d holds more than one card"),
        (FIRST.line().replace("TC/", "/TC"), "TC is out of order"),
    ],
)
def test_an_impossible_position_is_refused(line, cause):
    with pytest.raises(NotationError, match=cause):
        parse_source(RULES, line)


def test_the_columns_may_come_in_any_order():
    line = "/".join(FIRST.line().split("/")[7::-1]) + "/" * 8
    assert parse_source(RULES, line).start.piles[:8] == FIRST.piles[7::-1]
