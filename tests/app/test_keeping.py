"""Nothing that the player has stored is lost."""

import json
from pathlib import Path

import pytest

from tests.app.english import Tab

VERSION_1 = Path(__file__).parent / "backup-v1.json"


@pytest.mark.parametrize("way", ["stored", "imported"])
def test_version_1_opens_whole(open_tab, storage, way):
    """Never change the fixture or these figures: they are what players have."""
    text = VERSION_1.read_text(encoding="utf-8")
    if way == "stored":
        storage.entries = json.loads(text)["entries"]
    else:
        open_tab().restore(json.loads(text))
    tab = open_tab(game="klondike3")
    assert tab.notices == []
    assert tab.state["deal"] == "1"
    assert tab.state["counters"] == {"score": 1, "seconds": 20, "moves": 6, "untilTick": 1000}
    assert (tab.state["canUndo"], tab.state["canRedo"]) == (True, True)
    assert tab.state["table"]["piles"][6]["cards"] == ["8S", "7D", "6C"]
    assert (tab.state["settings"]["fourColour"], tab.state["settings"]["level"]) == (True, "hard")
    tab.send("menu.game", game="penguin")
    assert (tab.state["status"], tab.state["table"]["piles"][11]["cards"]) == ("paused", ["4C"])
    statistics = tab.send("records.statistics", game="klondike1")["statistics"]
    assert (statistics["played"], statistics["won"]) == (2, 1)
    assert statistics["best"] == {"score": 2833, "seconds": 280, "moves": 281}


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda text: text[:50], "is damaged"),
        (lambda text: text.replace('"draw"', '"AS-a"'), "is damaged"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "comes from a newer release"),
    ],
)
def test_an_unreadable_save_is_set_aside_and_the_records_survive(
    open_tab, storage, win, spoil, told
):
    tab = open_tab()
    win(tab)
    tab.send("menu.new")
    tab.play(["draw"])
    name = "save." + tab.state["key"]
    spoilt = storage.entries[name] = spoil(storage.entries[name])

    tab = open_tab()
    [notice] = tab.notices
    assert told in notice
    assert tab.statistics()["won"] == 1
    assert spoilt in tab.backup()["entries"].values()
    assert open_tab().notices == []


def test_with_no_room_to_set_it_aside_it_stays_where_it_is(open_tab, storage):
    storage.entries["settings"] = "{broken"
    storage.full = True
    tab = open_tab()
    storage.full = False
    tab.send("menu.setting", name="theme", value="dark")
    assert storage.entries["settings"] == "{broken"
    assert tab.state["settings"]["theme"] == "dark"


def test_every_entry_can_be_spoilt_and_the_page_still_opens(open_tab, storage, win):
    win(open_tab())
    spoilt = dict.fromkeys(storage.entries, "\x00?")
    storage.entries = dict(spoilt)
    tab = open_tab()
    assert tab.statistics()["played"] == 0
    aside = {name.split(".", 2)[2] for name in storage.entries if name.startswith("aside.")}
    assert aside == {name for name in spoilt if not name.startswith("last.")}


def test_an_import_adds_to_what_is_here_and_twice_is_once(open_tab, indexes, win):
    there = Tab(indexes)
    win(there)
    there.send("menu.new")
    there.play(["draw"] * 2)
    here = open_tab()
    win(here)
    here.send("menu.new")
    here.play(["draw"])
    for _ in range(2):
        here.restore(there.backup())
    assert here.notices == [
        "Imported 1 new result and 1 saved game.",
        "Imported 0 new results and 0 saved games.",
    ]
    assert (here.statistics()["won"], here.state["counters"]["moves"]) == (2, 1)
    assert [kept["moves"] for kept in here.send("menu.kept")["kept"]] == [2]


@pytest.mark.parametrize(("played_on_here", "stays"), [(0, False), (3, True)])
def test_a_game_that_ended_in_the_imported_file_goes_unless_it_is_further_on_here(
    open_tab, indexes, played_on_here, stays
):
    here, there = open_tab(), Tab(indexes)
    here.play(["draw"])
    key = here.state["key"]
    there.restore(here.backup())
    there.play(["draw"])
    there.send("menu.new")
    here.play(["draw"] * played_on_here)
    here.restore(there.backup())
    assert here.notices[0] == "Imported 1 new result and 0 saved games."
    assert ("ended in the imported file" in here.notices[-1]) != stays
    assert (here.state["key"] == key, open_tab().state["key"] == key) == (stays, stays)
    assert here.send("menu.kept")["kept"] == []


def test_an_old_backup_neither_rolls_a_game_back_nor_revives_it(open_tab):
    tab = open_tab()
    tab.play(["draw"])
    old = tab.backup()
    tab.play(["draw"])
    tab.restore(old)
    assert open_tab().state["counters"]["moves"] == 2
    tab.send("menu.new")
    tab.restore(old)
    assert open_tab().state["counters"]["moves"] == 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "other"}, "not a Winnable backup"),
        ({"version": 4}, "format version 4"),
        ({"entries": {"seen.penguin": "5,", "result.x": "{}"}}, "in its entry 'result.x'"),
        ({"entries": {"seen.penguin": "5,", "other": "x"}}, "entry 'other' is not one"),
        ({"entries": {"settings": 7}}, "entry 'settings' is not one"),
    ],
)
def test_a_bad_import_names_its_cause_and_changes_nothing(open_tab, storage, change, cause):
    tab = open_tab()
    spoilt = tab.backup() | {"version": 1} | change
    before = dict(storage.entries)
    assert cause in tab.restore(spoilt)["refused"]
    assert storage.entries == before


@pytest.mark.parametrize("name", ["save.", "seen.penguin", "result.1-1", "settings"])
def test_damage_that_nothing_has_noticed_does_not_spoil_a_backup(
    open_tab, storage, indexes, win, name
):
    other = open_tab(game="klondike3")
    other.play(["draw"])
    tab = open_tab(game="klondike1")
    win(tab)
    name += other.state["key"] if name == "save." else ""
    spoilt = storage.entries[name] = storage.entries.get(name, "").replace("draw", "AS-a") + "?}"
    elsewhere = Tab(indexes)
    elsewhere.play(["draw"])
    assert "refused" not in elsewhere.restore(tab.backup())
    assert elsewhere.statistics()["won"] == 1
    assert elsewhere.notices[0].endswith("Set aside as unreadable: 1 item.")
    assert spoilt in elsewhere.storage.entries.values()
