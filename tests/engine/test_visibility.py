from tests.engine.tables import is_face_up
from winnable.engine.cards import parse_card, write_cards
from winnable.engine.record import parse_record
from winnable.engine.session import Session
from winnable.engine.view import view_of
from winnable.engine.visibility import face_up, showing
from winnable.games.klondike.rules import STOCK_PILE, WASTE_PILE
from winnable.games.registry import rules_of


def positions(moves):
    return Session(parse_record(rules_of("klondike3"), "1: " + moves)).positions


def test_a_pile_shows_its_last_face_up_cards():
    position = positions("draw 7D-7 draw")[-1]
    assert write_cards(face_up(position, 6)) == write_cards(showing(position, 6)) == "8S7D"
    assert write_cards(face_up(position, WASTE_PILE)) == "QC4S6C7CAS5C"
    assert write_cards(showing(position, WASTE_PILE)) == "7CAS5C"
    assert face_up(position, STOCK_PILE) == showing(position, STOCK_PILE) == ()


def test_each_card_of_a_draw_stays_seen_once_the_waste_is_turned_over():
    game = positions("draw " * 9)
    middle, buried = parse_card("4S"), parse_card("9C")
    assert middle in view_of(game[:1]).unseen
    assert middle not in view_of(game).unseen
    assert not is_face_up(game[-1], middle)
    assert buried in view_of(game).unseen
