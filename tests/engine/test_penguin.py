import pytest

from tests.engine.tables import penguin, pile
from winnable.engine.errors import IllegalMoveError
from winnable.engine.record import numbered_deal, replay
from winnable.games.registry import rules_of


def test_the_beak_lies_deepest_and_its_rank_starts_home():
    position = numbered_deal(rules_of("penguin"), 1).start
    assert pile(position, "1") == "7D6DJHKH4SQS4C"
    assert [pile(position, "home-" + suit) for suit in "CDHS"] == ["7C", "", "7H", "7S"]
    assert [len(cards) for cards in position.piles[:7]] == [7] * 7
    assert position.piles[11:] == ((),) * 7
    assert not any(position.hidden)


def test_foundations_wrap_from_king_to_ace_and_end_at_thirteen():
    position = replay(penguin("TS", "2CAC/9D", home="KC 8D"), ["AC-h", "2C-h", "9D-h"])
    assert pile(position, "home-C") == "TCJCQCKCAC2C"
    assert pile(position, "home-D") == "TDJDQDKDAD2D3D4D5D6D7D8D9D"


def test_columns_build_down_by_suit_and_wrap_from_ace_to_king():
    moves = penguin("4H", "7C/6C/6S/AC/KC/KH/9D").legal_moves()
    assert [move for move in moves if move[-1].isdigit()] == ["6C-1", "KC-4"]


def test_the_wrap_holds_at_the_beak():
    position = replay(penguin("8H", "8H/7H/9H"), ["7H-1", "8H-3"])
    assert pile(position, "3") == "9H8H7H"


def test_a_packet_moves_as_one_with_no_room_to_spare():
    position = penguin("4H", "2D9C8C7C/TC/3S/5S/7S/9S/JS", flippers="AH2H3H5H6H7H8H")
    assert pile(position.play("9C-2"), "2") == "TC9C8C7C"


def test_any_tail_of_a_packet_moves():
    assert pile(penguin("9H", "TC9C8C7C").play("8C-2"), "2") == "8C7C"


def test_a_flipper_card_goes_to_a_column_or_home():
    position = penguin("4H", "7C/2D/2H/2S/9D/9H/9S", flippers="6C 5S", home="4S")
    assert [move for move in position.legal_moves() if move[:2] in ("6C", "5S")] == ["6C-1", "5S-h"]


@pytest.mark.parametrize(("beak", "opener"), [("9H", "8"), ("2H", "A"), ("AH", "K")])
def test_an_empty_column_takes_the_rank_below_the_beak(beak, opener):
    fits = [r for r in "A23456789TJQK" if f"{r}C-1" in penguin(beak, f"/{r}C").legal_moves()]
    assert fits == [opener]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("9C-b", "only a column takes more than one card"),
        ("8C-a", "flipper a is full"),
        ("2D-b", "2D cannot go there from where it lies .flipper a"),
        ("5S-2", "5S cannot go there from where it lies .spades foundation"),
        ("5D-h", "5D is covered"),
        ("draw", "Penguin has no stock"),
    ],
)
def test_a_refused_move_says_why(move, why):
    with pytest.raises(IllegalMoveError, match=why):
        penguin("4H", "5D9C8C/6S", flippers="2D", home="5S 4D").play(move)
