"""Canfield's rules at their edges. Its auto-finish is in test_finish.py."""

import pytest

from tests.engine.tables import canfield, pile, session_at
from winnable.engine.cards import parse_card, parse_cards, write_cards
from winnable.engine.errors import IllegalMoveError, NotationError
from winnable.engine.gestures import auto_move, tap
from winnable.engine.position import parse_position
from winnable.engine.record import numbered_deal
from winnable.engine.session import Session
from winnable.engine.view import view_of
from winnable.games.registry import rules_of

RULES = rules_of("canfield")
DEAL = numbered_deal(RULES, 1)
LINE = DEAL.start.line()


def refusal(position, move):
    assert move not in position.legal_moves()
    with pytest.raises(IllegalMoveError) as error:
        position.play(move)
    return str(error.value)


def test_the_deck_is_the_reserve_then_the_base_card_the_columns_and_the_stock():
    deck, start = RULES.deck(1), DEAL.start
    assert pile(start, "reserve") == write_cards(deck[:13])
    assert (start.base, pile(start, "home-D")) == (deck[13], "2D")
    assert [pile(start, name) for name in "1234"] == [write_cards([card]) for card in deck[14:18]]
    assert pile(start.play("draw"), "waste") == write_cards(deck[18:21])
    assert start.buried == 12


def test_the_stock_turns_by_threes_with_one_left_over_and_then_comes_back():
    position, sizes = DEAL.start, []
    for _ in range(13):
        position = position.play("draw")
        sizes.append(len(pile(position, "waste")) // 2)
    assert sizes == [*range(3, 34, 3), 34, 0]
    assert position == DEAL.start


def test_foundations_start_from_the_base_rank_and_wrap():
    position = canfield("QH", "KH/AH/QS/AS")
    assert "takes QS" in refusal(position, "AS-h")
    assert "takes KH" in refusal(position, "AH-h")
    position = position.play("KH-h").play("AH-h").play("QS-h")
    assert (pile(position, "home-H"), pile(position, "home-S")) == ("QHKHAH", "QS")


def test_columns_alternate_in_colour_and_wrap():
    position = canfield("7H", "AS/KH/KC/2D")
    assert sorted(position.legal_moves()) == ["AS-4", "KH-1"]
    assert pile(position.play("KH-1").play("AS-4"), "4") == "2DASKH"


@pytest.mark.parametrize(("base", "under", "card"), [("7H", "7S", "6D"), ("AH", "AS", "KD")])
def test_nothing_lands_on_the_base_rank(base, under, card):
    for place in ("reserve", "waste"):
        assert under in refusal(canfield(base, under, **{place: card}), f"{card}-1")
    assert under in refusal(canfield(base, f"{under}/{card}"), f"{card}-1")


def test_a_card_of_the_base_rank_may_itself_be_built():
    assert "7S-1" in canfield("7H", "8D/7S").legal_moves()


def test_any_tail_of_a_run_moves_but_only_one_card_goes_home():
    position = canfield("2H", "9S8H7C6D/9C/8D/7S")
    assert {"8H-2", "7C-3", "6D-4"} <= set(position.legal_moves())
    assert pile(position.play("7C-3"), "1") == "9S8H"
    assert "8D" in refusal(canfield("7D", "8D7C"), "8D-h")


@pytest.mark.parametrize("move", ["5S-h", "9C-3"])
def test_an_emptied_column_takes_the_top_of_the_reserve_in_the_same_move(move):
    start = canfield("5H", "5S/9C8D/TH/KC", reserve="2C 3C")
    session = session_at(start, move)
    emptied = "1" if move == "5S-h" else "2"
    assert (pile(session.position, emptied), pile(session.position, "reserve")) == ("3C", "2C")
    assert session.count == 1
    session.undo()
    assert session.position == start


def test_only_a_column_is_refilled_and_only_from_the_reserve():
    position = canfield("5H", "5S/9C/TH/KC", reserve="2C", waste="5D").play("5D-h")
    assert (pile(position, "waste"), pile(position, "reserve")) == ("", "2C")
    assert pile(canfield("5H", "5S", waste="5D").play("5S-h"), "1") == ""


def test_once_the_reserve_is_gone_an_empty_column_takes_any_card_or_run():
    position = canfield("5H", "/9C8D7S/5S", waste="2C")
    assert {"9C-1", "8D-1", "7S-1", "5S-1", "2C-1"} <= set(position.legal_moves())


def test_only_the_top_of_the_reserve_plays_and_nothing_goes_onto_it():
    position = canfield("5H", "7S/9C/TH/KC", reserve="5S 6H")
    assert sorted(position.legal_moves()) == ["6H-1", "6H-h", "9C-3"]
    assert "face down" in refusal(position, "5S-h")
    assert tap(position, parse_card("6H")) == "6H-h"
    with pytest.raises(NotationError):
        position.play("7S-reserve")


def test_no_card_comes_back_from_home():
    assert "6H" in refusal(canfield("5H", "7S", home="6H"), "6H-1")


@pytest.mark.parametrize(
    ("home", "place", "card", "is_safe"),
    [
        ("QH", "columns", "QS", True),
        # The second rank can hold only the base rank, which goes home instead.
        ("QH", "reserve", "KH", True),
        ("KH", "columns", "AH", False),
        ("KH QC QS", "columns", "AH", True),
        ("AH KC KS", "columns", "2H", False),
        ("AH KC KS QD", "columns", "2H", True),
        ("QH", "waste", "QS", False),
    ],
)
def test_auto_play_counts_ranks_from_the_base_and_leaves_the_waste(home, place, card, is_safe):
    position = canfield("QH", home=home, **{place: card})
    assert f"{card}-h" in position.legal_moves()
    assert auto_move(session_at(position)) == (f"{card}-h" if is_safe else None)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (LINE.replace("2D@", "2S@"), "base card 2S starts on its foundation"),
        (LINE.replace("2D@", "3D@"), "2D"),
        (LINE[3:].replace("/2D/", "//").replace("/7S", "/2D7S"), "needs its base card"),
        (LINE.replace("JH/5H", "JH_3C/5H")[:-2], "no face-down cards"),
        (LINE.replace("JH/5H", "JH3C/5H")[:-2], "3C"),
        (LINE.replace("JH/5H", "/5H").replace("/7S", "/JH7S"), "reserve would have filled it"),
        (LINE.replace("/7S", "/") + "7S", "13 cards, not 14"),
        (LINE.replace("/7S", "/3C7S")[:-2], "35"),
        (LINE.replace("2C//", "/2C/"), "waste"),
        (LINE.replace("JH/5H", "2CAD/5H").replace("AD2C//", "JH//"), "AD"),
        (LINE.replace("KD3C", "KD_3C"), "_"),
    ],
)
def test_a_position_that_play_cannot_reach_is_refused(line, cause):
    with pytest.raises(NotationError, match=cause):
        parse_position(RULES, line)


def test_a_position_line_may_leave_the_base_card_to_the_foundations():
    assert parse_position(RULES, LINE.removeprefix("2D@")) == DEAL.start
    rest = write_cards(set(range(52)) - set(parse_cards("QHKHAH QS")))
    homes = "//QHKHAH/QS"
    line = f"{rest[:2]}/{rest[2:4]}/{rest[4:6]}/{rest[6:8]}/{homes}/{rest[8:72]}//{rest[72:]}"
    assert parse_position(RULES, line).line() == "QS@" + line


def test_the_reserve_is_seen_a_card_at_a_time():
    def reserve_seen(*moves):
        start = canfield("5H", "5S/9C/TH/KC", reserve="2C 3C 4C 6H")
        return view_of(session_at(start, *moves).positions).line().rpartition("/")[2]

    assert reserve_seen() == "??????6H"
    assert reserve_seen("6H-h") == reserve_seen("5S-h") == "????4C"


def test_a_pass_shows_the_stock_but_not_the_reserve():
    assert len(view_of([DEAL.start]).unseen) == 46
    view = view_of(Session(DEAL.with_moves(["draw"] * 13)).positions)
    assert view.unseen == set(RULES.deck(1)[:12])
