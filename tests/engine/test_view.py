import random

import pytest

from tests import micropython
from tests.engine.tables import has_seen
from winnable.engine.cards import parse_cards
from winnable.engine.position import parse_position
from winnable.engine.record import numbered_deal, parse_record
from winnable.engine.rules import Position
from winnable.engine.session import Session
from winnable.engine.view import View, view_of
from winnable.games.registry import GAMES, rules_of

KLONDIKE = rules_of("klondike3")
LINE = (
    "/??_6D/????_2D/??????_2C/????????_KH/??????????_JS/????????????_8S7D/////"
    "??????????????????????????????????????????/QC4S6C"
)


def random_game(rules, deal, length=60):
    chance, positions = random.Random(deal), [numbered_deal(rules, deal).start]
    while len(positions) <= length and (legal := positions[-1].legal_moves()):
        positions.append(positions[-1].play(chance.choice(legal)))
    return positions


def reshuffled(position, cards, chance):
    swap = dict(zip(cards, chance.sample(sorted(cards), len(cards)), strict=True))
    piles = tuple(tuple(swap.get(card, card) for card in pile) for pile in position.piles)
    return Position(position.rules, piles, position.hidden, position.base)


def test_a_view_hides_what_has_not_been_seen():
    view = view_of(Session(parse_record(KLONDIKE, "1: draw 7D-7")).positions)
    assert (view.line(), len(view.unseen)) == (LINE, 42)
    assert repr(view) == f"<view klondike3 {LINE}>"
    stand_ins = [card for pile in view.position.piles for card in pile if card in view.unseen]
    assert stand_ins == sorted(view.unseen)


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
def test_a_view_depends_only_on_the_cards_that_have_lain_face_up(rules):
    for deal in range(1, 9):
        game = random_game(rules, deal, 8 * deal)
        view = view_of(game)
        assert view.unseen == {card for card in range(52) if not has_seen(game, card)}
        other = View(reshuffled(game[-1], view.unseen, random.Random(deal)), view.unseen)
        assert (other, hash(other), other.position) == (view, hash(view), view.position)
        assert view.position.legal_moves() == game[-1].legal_moves()
        assert view != view.position


def test_views_differ_by_what_is_unseen():
    position = view_of([numbered_deal(KLONDIKE, 1).start]).position
    assert View(position, parse_cards("AC")) != View(position, parse_cards("AC2C"))


def test_a_start_with_every_column_face_up_is_its_own_view():
    homes = "/".join("".join(rank + suit for rank in "A23456789TJ") for suit in "CDHS")
    line = f"KC/KD/KH/KS////{homes}/QCQDQH/QS"
    assert view_of([parse_position(KLONDIKE, line)]).line() == line


def test_the_pages_interpreter_gives_the_same_view():
    code = """
from winnable.engine.record import parse_record
from winnable.engine.session import Session
from winnable.engine.view import View, view_of
from winnable.games.registry import rules_of
view = view_of(Session(parse_record(rules_of("klondike3"), "1: draw 7D-7")).positions)
print(view.line(), len({view, View(view.position, sorted(view.unseen))}), view.piles[1])
"""
    modules = ["winnable.engine.view", "winnable.engine.session", "winnable.games.registry"]
    assert micropython.run(modules, code) == f"{LINE} 1 (-1, 18)\n"
