import pytest

from tests.engine.tables import klondike, pile
from winnable.engine.errors import IllegalMoveError
from winnable.engine.record import replay
from winnable.games.registry import rules_of


def test_the_deal_goes_in_rows_and_card_29_is_drawn_first():
    position = rules_of("klondike1").deal(range(52))
    assert position.piles[:3] == ((0,), (1, 7), (2, 8, 13))
    assert [len(cards) for cards in position.piles] == [1, 2, 3, 4, 5, 6, 7, 0, 0, 0, 0, 24, 0]
    assert position.hidden == (0, 1, 2, 3, 4, 5, 6)
    assert position.play("draw").piles[-1] == (28,)


def test_columns_build_down_in_alternating_colours():
    moves = klondike("8S/7H/7D/7C/6H/9H").legal_moves()
    assert [move for move in moves if move.endswith("-1")] == ["7H-1", "7D-1"]


def test_columns_do_not_wrap():
    assert "KH-1" not in klondike("AS/KH").legal_moves()


def test_a_run_moves_whole_or_in_part():
    position = klondike("9H8S7H6C/TC/8C")
    assert pile(position.play("9H-2"), "2") == "TC9H8S7H6C"
    split = position.play("7H-3")
    assert (pile(split, "1"), pile(split, "3")) == ("9H8S", "8C7H6C")


def test_an_empty_column_takes_only_a_king():
    position = klondike("/2C_KHQS/QD", waste="KC")
    assert {move for move in position.legal_moves() if move.endswith("-1")} == {"KH-1", "KC-1"}


def test_foundations_build_by_suit_from_the_ace():
    position = klondike("AS/2S/3H/4D/3C", home="2H 2D")
    assert {move for move in position.legal_moves() if move.endswith("-h")} == {"AS-h", "3H-h"}
    assert pile(replay(position, ["AS-h", "2S-h"]), "home-S") == "AS2S"


def test_a_foundations_top_card_may_come_back():
    position = klondike("4S", home="3H").play("3H-1")
    assert (pile(position, "1"), pile(position, "home-H")) == ("4S3H", "AH2H")


def test_the_last_face_down_card_turns_up_in_the_same_move():
    assert klondike("//2C3C_AS").play("AS-h").hidden[2] == 1
    assert klondike("//2C3C_2HAS").play("AS-h").hidden[2] == 2


@pytest.mark.parametrize(
    ("draw", "wastes"),
    [(1, ["2C", "2C3C", "2C3C4C"]), (3, ["2C3C4C", "2C3C4C5C6C", ""])],
)
def test_the_stock_turns_one_card_or_three_and_a_short_last_draw(draw, wastes):
    position = klondike(stock="2C3C4C5C6C", draw=draw)
    assert [pile(replay(position, ["draw"] * n), "waste") for n in (1, 2, 3)] == wastes


def test_turning_the_waste_draws_nothing_and_passes_are_unlimited():
    position = klondike(stock="2C3C4C5C", draw=3)
    assert replay(position, ["draw"] * 3) == position
    assert replay(position, ["draw"] * 300) == position


def test_the_game_is_won_with_all_cards_home():
    position = klondike("KS", home="KC KD KH QS")
    assert not position.won
    assert position.play("KS-h").won


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("2C-h", "2C is face down"),
        ("5D-h", "5D is face down"),
        ("6D-h", "6D cannot go there from where it lies .stock"),
        ("7H-1", "7H is covered"),
        ("2H-h", "only a column takes more than one card"),
        ("AH-h", "AH is already there"),
        ("8S-1", "8S is already there"),
        ("9C-4", "column 4 takes KC or KD or KH or KS, not 9C"),
        ("9C-a", "has no pile a"),
        ("9C-8", "has no pile 8"),
    ],
)
def test_a_refused_move_says_why(move, why):
    position = klondike("8S/2C_QD/2HAS", stock="6D5D", waste="7H9C", home="AH")
    with pytest.raises(IllegalMoveError, match=why):
        position.play(move)


def test_with_no_stock_and_no_waste_a_tap_is_no_move():
    position = klondike("8S")
    assert position.legal_moves() == []
    with pytest.raises(IllegalMoveError, match="both empty"):
        position.play("draw")
