import gzip
import re
import struct
from xml.etree import ElementTree

import pytest

from winnable.app.settings import CHOICES
from winnable.art import icon_png, sprite
from winnable.art.shapes import path, tiled, whole
from winnable.engine.cards import NAMES, RANKS, SUITS
from winnable.games.registry import GAMES

FACES = ("card", "large", "print")
ROOT = ElementTree.fromstring(sprite())
BY_ID = {element.get("id"): element for element in ROOT.iter() if element.get("id")}


def tag(element):
    return element.tag.split("}")[1]


def expanded(element):
    """The nodes that a browser makes of an element."""
    yield element
    for child in [BY_ID[element.get("href")[1:]]] if tag(element) == "use" else element:
        yield from expanded(child)


def test_the_sprite_has_every_symbol_that_the_page_uses():
    cards = [f"{face}-{name}" for face in FACES for name in NAMES] + ["card-back"]
    cards += [f"back-{name}" for name in CHOICES["back"]]
    marks = [f"suit-{suit}" for suit in SUITS] + [f"rank-{rank}" for rank in RANKS]
    marks += [rules.base_badge for rules in GAMES if rules.base_badge]
    boxes = {name: node.get("viewBox") for name, node in BY_ID.items() if tag(node) == "symbol"}
    assert boxes == dict.fromkeys(cards, "0 0 100 140") | dict.fromkeys(marks, "0 0 100 100")


def test_the_sprite_is_small_and_made_only_of_plain_shapes():
    assert len(gzip.compress(sprite().encode())) <= 14_500
    assert {tag(node) for node in ROOT.iter()} <= {
        *("svg", "defs", "symbol", "g", "use", "path", "rect", "circle")
    }
    assert not [node for node in ROOT.iter() if "style" in node.attrib]
    assert max(len(list(expanded(node))) for node in BY_ID.values()) < 110


@pytest.mark.parametrize("face", FACES)
def test_each_face_shows_its_own_rank_and_suit_in_that_suits_ink(face):
    for rank, suit in NAMES:
        symbol = BY_ID[f"{face}-{rank}{suit}"]
        ids = {node.get("id", "") for node in expanded(symbol)}
        assert {name for name in ids if re.match("glyph|pip|court", name)} == {
            f"glyph-{rank}",
            f"pip-{suit}",
            *([f"court-{rank}{suit}"] if rank in "JQK" else []),
        }
        assert symbol.get("color").startswith(f"var(--suit-{suit},#")


@pytest.mark.parametrize("suit", SUITS)
def test_a_number_card_has_as_many_pips_as_its_rank(suit):
    for count, rank in enumerate("23456789T", 2):
        (pips,) = [node for node in BY_ID[f"card-{rank}{suit}"] if tag(node) == "path"]
        assert len(set(re.findall(r"M[\d. ]+", pips.get("d")))) == count


def test_no_two_courts_are_much_alike():
    courts = [
        {node.get("d") for node in expanded(BY_ID[f"court-{rank}{suit}"])}
        for rank in "JQK"
        for suit in SUITS
    ]
    for index, court in enumerate(courts):
        assert all(len(court & other) < len(court) / 2 for other in courts[:index])


def test_each_back_has_its_own_design_and_a_ground_that_a_host_can_recolour():
    backs = [list(expanded(BY_ID[f"back-{name}"])) for name in CHOICES["back"]]
    assert list(expanded(BY_ID["card-back"]))[2:] == backs[0]
    grounds = [
        {node.get("fill") for node in back if node.get("fill", "").startswith("var(--card-back,#")}
        for back in backs
    ]
    assert len(set().union(*grounds)) == len(backs)
    patterns = {max((node.get("d", "") for node in back), key=len) for back in backs}
    assert len(patterns) == len(backs)


def test_a_tiling_is_written_with_relative_moves():
    assert str(tiled(path("M1 0h2"), (0, 10), (0, 5))) == "m1 0h2m8 0h2m-12 5h2m8 0h2"


def test_path_data_is_rewritten_without_changing_the_outline():
    assert str(path("M1 2H5v3L7.5 4 7 9q1 1 2 0Z")) == "M1 2h4v3l2.5-1-.5 5q1 1 2 0z"
    assert str(path("M0 0L10 0").at(5, 5, scale=2, turn=90)) == "M5 5v20"
    assert str(whole("M0 0C1 2 3 4 5 6")) == "M-5 6c2-2 4-4 5-6 1 2 3 4 5 6"


@pytest.mark.parametrize("size", [180, 192, 512])
def test_the_icon_comes_as_a_png_of_the_size_asked(size):
    png = icon_png(size)
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">II", png[16:24]) == (size, size)
