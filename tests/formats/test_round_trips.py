import json
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats.samples import (
    BOARD,
    DECK,
    DIGITS,
    KLONDIKE,
    PENGUIN,
    SOLVITAIRE,
    played,
    read_deal,
)
from winnable.engine.cards import parse_cards, write_cards
from winnable.engine.errors import WinnableError
from winnable.engine.record import dealt_deck, parse_record
from winnable.engine.shuffle import LAST_DEAL
from winnable.formats.warning import WinnableWarning
from winnable.formats.writing import write
from winnable.games.registry import GAMES

FORMATS = ("record", "position", "board", "solvitaire")
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
@seeded
@given(st.integers(1, LAST_DEAL), st.integers(0, 20), st.integers(0, 30))
def test_any_position_comes_back_from_every_format(rules, deal, twentieths, detour):
    record = played(rules, (deal - 1) % rules.last_deal + 1, twentieths / 20, detour)
    for format in FORMATS:
        assert read_deal(rules, write(record, format)).position() == record.position()


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
@seeded
@given(st.permutations(range(52)))
def test_a_fresh_layout_comes_back_as_a_deck_line(rules, deck):
    record = dealt_deck(rules, deck)
    for format in ("board", "solvitaire", "digits"):
        back = read_deal(rules, write(record, format))
        assert back.start == record.start
        assert not back.starts_mid_game


def test_penguin_comes_back_with_every_beak_at_every_stage():
    beaks, deal, empty_columns = set(), 0, 0
    while len(beaks) < 52:
        deal += 1
        if (beak := played(PENGUIN, deal, 0).start.base) in beaks:
            continue
        beaks.add(beak)
        for share in (0.3, 0.7, 0.9, 1):
            record = played(PENGUIN, deal, share)
            empty_columns += "\n:" in write(record, "board")
            for format in ("board", "solvitaire"):
                assert read_deal(PENGUIN, write(record, format)).start == record.position()
    assert empty_columns > 52


def test_a_fresh_deal_is_written_as_the_other_programs_write_it():
    record = dealt_deck(KLONDIKE, parse_cards(DECK))
    assert write(record, "board") + "\n" == BOARD
    assert json.loads(write(record, "solvitaire")) == json.loads(SOLVITAIRE)
    assert write(record, "digits") == DIGITS


def test_solvitaire_is_given_no_key_that_it_refuses_without_a_warning():
    fresh = parse_record(PENGUIN, "1: 8C-h")
    with warnings.catch_warnings(action="error"):
        assert list(json.loads(write(fresh, "solvitaire"))) == ["tableau piles", "foundations"]
    with pytest.warns(WinnableWarning, match='Solvitaire cannot read "cells"'):
        fields = json.loads(write(parse_record(PENGUIN, "1: 8C-h 4C-b"), "solvitaire"))
    assert fields["cells"] == ["", "4C", "", "", "", "", ""]


def test_digits_refuse_a_game_under_way():
    with pytest.raises(WinnableError, match="only a fresh deal"):
        write(parse_record(KLONDIKE, "1: draw"), "digits")


def test_face_up_columns_of_the_dealt_sizes_do_not_pass_for_a_fresh_deal():
    columns = "KC/KDQC/KHQSJD/KSQDJCTD/9D8C7D6C5D/9H8S7H6S5H4S/9C8D7C6D5C4D3C"
    stock = write_cards(set(range(52)) - set(parse_cards(columns.replace("/", ""))))
    record = parse_record(KLONDIKE, f"{columns}/////{stock}/")
    assert read_deal(KLONDIKE, write(record, "board")).start == record.start
    with pytest.raises(WinnableError, match="would read these face-up columns as a fresh deal"):
        write(record, "solvitaire")
