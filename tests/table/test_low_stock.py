"""The layout with the stock at the bottom of an upright phone."""

import random
from itertools import combinations, pairwise, product

import pytest

from tests.table.test_geometry import GAMES, ROUNDING, extents, run

# Two reference phones and the first under a browser's bars, and then any upright phone.
PHONES = [(320, 470), (390, 746), (320, 356)]
_random = random.Random(2)
SIZES = PHONES + [(w, _random.randint(w + 1, 1000)) for w in _random.sample(range(320, 560), 25)]
STOCKED = ("klondike", "canfield")


def place(keys, reserved=0):
    calls = [
        [GAMES[game], *size, left, {"stockPlace": corner, "largePrint": large}, reserved]
        for game, size, left, corner, large in keys
    ]
    return dict(zip(keys, run("place", calls), strict=True))


def every(games, sizes, corners=("left", "right")):
    return list(product(games, sizes, (False, True), corners, (False, True)))


@pytest.fixture(scope="module")
def tables():
    return place(every(STOCKED, SIZES))


def test_the_stock_is_in_its_corner_in_either_hand_with_the_waste_beside_it(tables):
    for key, table in tables.items():
        game, (width, height), _, corner, _ = key
        boxes = extents(game, table)
        stock, waste = boxes.pop("stock"), boxes.pop("waste")
        assert height - 0.35 * table["card"] < stock[3] <= height, key
        assert max(box[3] for box in boxes.values()) < stock[1] == waste[1], key
        if corner == "left":
            assert 0 <= stock[0] <= min(box[0] for box in boxes.values()), key
            gap = waste[0] - stock[2]
        else:
            assert width >= stock[2] >= max(box[2] for box in boxes.values()) - ROUNDING, key
            gap = stock[0] - waste[2]
        assert 0 < gap < 0.35 * table["card"], key


def test_no_two_piles_touch_and_the_fan_shows_each_index(tables):
    for key, table in tables.items():
        for (one, a), (other, b) in combinations(extents(key[0], table).items(), 2):
            assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1], (key, one, other)
        for under, over in pairwise(table["piles"]["waste"]["faces"][-3:]):
            assert over["x"] - under["x"] >= table["face"]["side"] * table["card"] - ROUNDING, key


def test_the_cards_are_as_large_as_with_the_stock_at_the_top(tables):
    for (game, size, left, _, large), top in place(every(STOCKED, PHONES[:2], ["top"])).items():
        assert tables[game, size, left, "right", large]["card"] == top["card"], (game, size, large)


@pytest.mark.parametrize("reserved", [70, 2000])
def test_a_notice_lies_above_the_stock_and_moves_only_the_columns(tables, reserved):
    for key, table in place(list(tables), reserved).items():
        room, boxes = table["notices"], extents(key[0], table)
        bottom = room["y"] + room["height"]
        assert room["height"] >= 70, key
        for name, spread in table["piles"].items():
            assert name.isdigit() or spread == tables[key]["piles"][name], (key, name)
            if name in ("stock", "waste"):
                assert boxes[name][1] >= bottom, key
            else:
                assert boxes[name][3] <= bottom - min(reserved, room["height"]), (key, name)


def test_it_changes_no_other_window_and_no_game_without_a_stock():
    for games, sizes in [
        (STOCKED, [(514, 294), (768, 937), (1440, 852)]),
        (("penguin", "freecell"), PHONES),
    ]:
        top, right = (place(every(games, sizes, [corner])) for corner in ("top", "right"))
        assert list(top.values()) == list(right.values())
