"""The tool that adds a game to the shipped catalog."""

import json

import pytest

from tests.bulk.support import QUICK
from tools.ship_deals import ship
from winnable.catalogs.catalog import Catalog
from winnable.engine.errors import WinnableError
from winnable.games.registry import FAMILIES

DAILY = '{"version":1,"games":{"penguin":[2,1]}}\n'


@pytest.fixture
def certified(winnable, tmp_path):
    def make(family, count, *options):
        out = tmp_path / f"{family}.zip"
        arguments = ("--count", count, "--jobs", 1, "--out", out, *QUICK, *options)
        assert winnable("certify", family, *arguments)[0] == 0
        return Catalog(out)

    return make


@pytest.fixture
def data(certified, tmp_path):
    """A folder in which only Penguin is shipped."""
    certified("penguin", 2).path.rename(tmp_path / "catalog.zip")
    (tmp_path / "daily.json").write_text(DAILY)
    return tmp_path


def test_games_added_one_by_one_give_the_bytes_of_certify_all(certified, data):
    for family in reversed(FAMILIES):
        ship(certified(family.name, 2), data, days=1)
    assert (data / "catalog.zip").read_bytes() == certified("all", 2).path.read_bytes()


def test_a_new_game_gets_daily_deals_and_an_old_one_keeps_its_own(certified, data):
    made = certified("freecell", 12)
    ship(made, data, days=5)
    ship(certified("penguin", 4), data, days=1)
    daily = json.loads((data / "daily.json").read_text())["games"]
    mild = [entry.deal for entry in made.entries("freecell") if entry.level in ("easy", "medium")]
    assert daily["freecell"] != sorted(daily["freecell"]) == mild[:5]
    assert daily["penguin"] == [2, 1]


@pytest.mark.parametrize(
    ("making", "cause"),
    [
        (("freecell", 2), "for 3,653 days"),
        (("penguin", 1), "lacks some of the daily deals"),
        (("penguin", 2, "--short-nodes", 5), "was made with"),
    ],
)
def test_a_catalog_that_does_not_fit_changes_nothing(certified, data, making, cause):
    before = (data / "catalog.zip").read_bytes()
    with pytest.raises(WinnableError, match=cause):
        ship(certified(*making), data)
    assert (data / "catalog.zip").read_bytes() == before
    assert (data / "daily.json").read_text() == DAILY
