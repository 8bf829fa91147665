import pytest

from winnable.engine.cards import NAMES, parse_cards, write_cards
from winnable.engine.errors import IllegalMoveError, NotationError, quoted
from winnable.engine.record import MOST_MOVES, parse_record
from winnable.engine.shuffle import shuffle
from winnable.games.registry import rules_of

DECK_1 = "7D9C4D8H8D5SJD6D9SJC5DKD3C2DJH5H7H4H2CAD6SKCKHTHTSJSTD8SQC4S6C7CAS5CAHKS6HQSQHQD9D3D3SAC4C2H8CTC3H2S9H7S"  # noqa: E501
DECK_1000000 = "3D3H6HKSQCTCJSJD3C5H5D6DAC9D8DQS7CJCTD2D8HKC4D2H2C6SQH9H9C4S9S4H4CKDASTHTS6C5CQD8C2SAH5S3SADKHJH7H8S7S7D"  # noqa: E501
KLONDIKE = rules_of("klondike3")
PENGUIN = rules_of("penguin")


def test_deal_numbers_never_change():
    assert write_cards(shuffle(1)) == DECK_1
    assert write_cards(shuffle(1_000_000)) == DECK_1000000
    assert sorted(shuffle(2**53 - 1)) == list(range(52))


def test_cards_are_read_as_people_type_them():
    assert write_cards(parse_cards("10h, t♠\ufe0f;a♦\tK♣ 7d")) == "THTSADKC7D"


def test_a_deck_line_and_its_number_give_one_position():
    spaced = " ".join(NAMES[card] for card in shuffle(1)).lower()
    record = parse_record(KLONDIKE, spaced + " : DRAW, 7d-7")
    assert str(record) == DECK_1 + ": draw 7D-7"
    assert record.position() == parse_record(KLONDIKE, "1: draw 7D-7").position()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no deal is given"),
        ("0", "there is no deal 0"),
        ("-3", "there is no deal -3"),
        (str(2**53), "deal numbers run from 1 to 9007199254740991"),
        ("9" * 400, "there is no deal '9999"),
        (DECK_1[:-2], "found 51 cards, not 52; missing: 7S"),
        (DECK_1[:-2] + "7D", "found 52 cards; missing: 7S; doubled: 7D"),
        (DECK_1[:4] + "1X", r"'1X' is not a card \(card 3\)"),
        ("AS" * 1001, "at most 2000 characters"),
        ("1: draw jump", "move 2: 'jump' is not a move"),
        ("1: 7D-z", "move 1: '7D-z' is not a move"),
        pytest.param("1:" + " draw" * (MOST_MOVES + 1), "at most 100000 moves", id="too long"),
    ],
)
def test_bad_notation_names_its_cause(text, message):
    with pytest.raises(NotationError, match=message):
        parse_record(KLONDIKE, text)


def test_an_illegal_move_is_named_with_its_number():
    with pytest.raises(IllegalMoveError, match=r"move 2 \(7D-2\) is illegal: column 2 takes 5C or"):
        parse_record(KLONDIKE, "1: draw 7D-2").position()


def test_an_unknown_game_lists_the_known_ones():
    with pytest.raises(
        NotationError, match=r"'spider' \(choose from klondike1, klondike3, penguin"
    ):
        rules_of("spider")


def test_quoted_text_cannot_drive_a_terminal():
    assert quoted("\x1b[2J\n" + "x" * 30) == "'?[2J?" + "x" * 19 + "…'"


@pytest.mark.parametrize(
    ("rules", "edits", "message"),
    [
        (KLONDIKE, [("7D/9C_6D", "9C_7D/6D")], "column 1 is dealt 0 face-down cards, not 1"),
        (KLONDIKE, [("TD_8S", "TD8S_")], "column 7 is dealt 6 face-down cards, not 7"),
        (KLONDIKE, [("7D/9C_6D", "7D6D/9C_")], "6D cannot lie on 7D"),
        (
            KLONDIKE,
            [("7D/9C_6D", "6D/9C_"), ("8S/", "8S7D/")],
            "last card of column 2 is face down",
        ),
        (KLONDIKE, [("7D/", "/"), ("QC/", "QC/7D")], "hold 25 cards"),
        (KLONDIKE, [("QC/", "/QC")], "cannot leave 1 in the waste"),
        (KLONDIKE, [("7D/", "/"), ("8S//", "8S//7D")], "7D is out of order on the diamonds"),
        (KLONDIKE, [("7D/", "7D@7D/")], "Klondike has no beak"),
        (KLONDIKE, [("QC/", "QC")], "has 13 piles, not 12"),
        (KLONDIKE, [("4SQC", "4S_QC")], "only a column marks face-down cards"),
        (PENGUIN, [("7D@", "")], "needs its beak named"),
        (PENGUIN, [("@7D6D", "@7D_6D")], "no face-down cards"),
        (PENGUIN, [("@7D6D", "@6D7D")], "the beak 7D is neither"),
        (PENGUIN, [("4C/9C", "/9C"), ("2H/", "2H4C/")], "4C cannot lie on 2H"),
        (PENGUIN, [("/7C/", "//"), ("7S//", "7S/7C/")], "7C starts on its foundation"),
        (PENGUIN, [("QS4C/", "/"), ("7S//", "7S/QS4C/")], "flipper a holds more than one"),
    ],
)
def test_a_position_that_cannot_arise_is_refused(rules, edits, message):
    line = parse_record(rules, "1").start.line()
    for old, new in edits:
        assert old in line
        line = line.replace(old, new, 1)
    with pytest.raises(NotationError, match=message):
        parse_record(rules, line)
