import pytest

from tests.app.english import Tab
from tools.page_driver import Storage
from winnable.catalogs.catalog import shipped
from winnable.site.build import catalog_indexes


@pytest.fixture(scope="session")
def indexes():
    return catalog_indexes()


@pytest.fixture
def storage():
    return Storage()


@pytest.fixture
def open_tab(indexes, storage):
    """Opens tabs of one browser."""
    return lambda **link: Tab(indexes, storage, **link)


@pytest.fixture
def win():
    """Wins a tab's fresh catalog deal, taking `elapsed` milliseconds a move."""

    def play_the_proof(tab, elapsed=0):
        tab.play(shipped().find(tab.state["game"], int(tab.state["deal"])).moves, elapsed)

    return play_the_proof
