import random
import re
from xml.etree import ElementTree

import pytest

from winnable.art import position_svg
from winnable.engine.cards import NAMES, named
from winnable.engine.record import numbered_deal, parse_record
from winnable.games.registry import GAMES, rules_of
from winnable.locales.english import in_english

SVG = "{http://www.w3.org/2000/svg}"


def position(game, record):
    return parse_record(rules_of(game), record).position()


def faces(svg):
    return re.findall(r'<use href="#large-(\w\w)" x=', svg)


def test_a_deal_shows_its_face_up_cards_and_gives_no_other_away():
    dealt = position("klondike3", "1: draw draw")
    svg = position_svg(dealt)
    assert faces(svg) == [
        NAMES[card] for card in [*dealt.piles[12][-3:], *(pile[-1] for pile in dealt.piles[:7])]
    ]
    for card, name in enumerate(NAMES):
        assert (f"large-{name}" in svg) == (in_english(named(card)) in svg) == (name in faces(svg))


def test_penguin_shows_all_its_cards_and_marks_the_beak():
    svg = position_svg(position("penguin", "1"))
    assert sorted(faces(svg)) == sorted(NAMES)
    assert re.search(r'href="#large-7D"[^>]*/><use href="#beak"', svg)


def test_only_cards_that_show_are_ringed():
    dealt = position("klondike1", "1")
    assert position_svg(dealt, ["7d"]) == position_svg(dealt, [19]) != position_svg(dealt)
    assert position_svg(dealt, ["9C"]) == position_svg(dealt)


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
def test_the_picture_is_self_contained_and_holds_every_card_through_a_game(rules):
    chance = random.Random(4)
    now = numbered_deal(rules, 2).start
    for _ in range(40):
        svg = position_svg(now)
        root = ElementTree.fromstring(svg)
        assert "var(" not in svg
        assert set(re.findall(r'href="#([^"]+)"', svg)) == set(re.findall(r' id="([^"]+)"', svg))
        width, height = map(int, root.get("viewBox").split()[2:])
        for use in root.findall(SVG + "use"):
            assert 0 <= int(use.get("x")) <= width - int(use.get("width"))
            assert 0 <= int(use.get("y")) <= height - int(use.get("height"))
        if not now.legal_moves():
            break
        now = now.play(chance.choice(now.legal_moves()))
