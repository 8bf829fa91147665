"""A lifetime of results: the archive says what the results themselves would."""

import json
from itertools import groupby
from pathlib import Path

import pytest

from tests.app.english import Tab
from tools.lifetime import lifetime, version_1_backup, version_1_entries
from winnable.app.archive import VOLUME_SIZE
from winnable.app.loose_results import MOST_LOOSE

VERSION_2 = Path(__file__).parent / "backup-v2.json"
SHOWN = ("won", "assisted", "score", "seconds", "moves")


def expected(results):
    """The statistics, worked out the plain way."""
    runs = [len(list(run)) * won for won, run in groupby(result["won"] for result in results)]
    wins = [result for result in results if result["won"]]
    unaided = [win for win in wins if not win["assisted"]]
    picks = {"score": max, "seconds": min, "moves": min}
    return {
        "played": len(results),
        "won": len(wins),
        "assisted": len(wins) - len(unaided),
        "streak": runs[-1],
        "longestStreak": max(runs),
        "best": {name: pick(win[name] for win in unaided) for name, pick in picks.items()},
        "recent": [{name: result[name] for name in SHOWN} for result in results[-30:]],
    }


def assert_holds(tab, results):
    statistics, wanted = tab.statistics(), expected(results)
    assert {name: statistics[name] for name in wanted} == wanted
    days = {str(r["daily"]): r["score"] for r in reversed(results) if r["daily"] and r["won"]}
    wins = tab.send("records.calendar", today=20_000)["calendar"]["wins"]
    assert {day: win["score"] for day, win in wins.items()} == days


def with_long_streak(count):
    results = lifetime(count)
    for result in results[VOLUME_SIZE - 40 : 2 * VOLUME_SIZE + 1]:
        result["won"] = True
    return results


@pytest.mark.parametrize("count", [MOST_LOOSE - 1, VOLUME_SIZE, 2 * VOLUME_SIZE + 1, 1700])
def test_version_1_results_open_whole_and_travel_whole(open_tab, storage, indexes, count):
    results, penguin = with_long_streak(count), lifetime(count // 100, game="penguin", seed=2)
    storage.entries = version_1_entries(results + penguin)
    tab = open_tab()
    assert_holds(tab, results)
    assert tab.notices == []
    assert len(storage.names("result.").split()) < MOST_LOOSE

    elsewhere = Tab(indexes)
    for backup in (tab.backup(), version_1_backup(results)):
        elsewhere.restore(backup)
        assert_holds(elsewhere, results)
    news = [notice.split()[1] for notice in elsewhere.notices]
    assert news == [str(count + len(penguin)), "0"]


def test_results_that_come_out_of_order_take_their_places(open_tab, storage):
    results = with_long_streak(1500)
    for part in (results[700::2], results[1:700:2], results[701::2]):
        storage.entries |= version_1_entries(part)
        tab = open_tab()
    tab.restore(version_1_backup(results[:700]))
    assert_holds(tab, results)


def test_a_win_elsewhere_replaces_the_loss_of_the_same_attempt_and_not_the_reverse(open_tab):
    results = lifetime(600)
    lost = next(result for result in results if not result["won"])
    won = lost | {"won": True, "when": results[-1]["when"] + 1}
    tab = open_tab()
    for part in (results, [won], [lost]):
        tab.restore(version_1_backup(part))
    assert_holds(tab, [result for result in results if result is not lost] + [won])


def test_an_archived_attempt_is_still_recorded_once_and_keeps_its_records(open_tab, storage, win):
    tab = open_tab()
    win(tab)
    victory = tab.state["victory"]
    slower = {"score": 0, "moves": 999}
    storage.entries |= version_1_entries([result | slower for result in lifetime(MOST_LOOSE)])
    tab = open_tab()
    assert storage.names("result.") == ""
    assert (tab.state["victory"], tab.statistics()["played"]) == (victory, MOST_LOOSE + 1)


def test_a_loss_that_is_archived_gives_way_to_a_win_of_the_same_attempt(open_tab, indexes, win):
    here, there = open_tab(), Tab(indexes)
    here.play(["draw"])
    there.restore(here.backup())
    here.send("play.undo")
    there.send("menu.new")
    here.restore(there.backup())
    win(here)
    assert (here.statistics()["played"], here.statistics()["won"]) == (1, 1)


@pytest.mark.parametrize("way", ["stored", "imported"])
def test_a_damaged_volume_is_set_aside_and_its_whole_results_stay(open_tab, storage, indexes, way):
    results = lifetime(700)
    storage.entries = version_1_entries(results)
    tab = open_tab()
    name = storage.names("archive.").split()[0]
    cut = storage.entries[name] = storage.entries[name][:-3]
    if way == "imported":
        backup, tab = tab.backup(), Tab(indexes)
        tab.restore(backup)
    assert_holds(tab, results[: VOLUME_SIZE - 1] + results[VOLUME_SIZE:])
    assert "aside" in tab.notices[0].lower()
    assert cut in tab.storage.entries.values()


def test_with_no_room_an_import_changes_nothing(open_tab, storage):
    tab = open_tab()
    storage.full, before = True, dict(storage.entries)
    assert "no room" in tab.restore(version_1_backup(lifetime(300)))["refused"]
    assert (storage.entries, tab.notices) == (before, [])


def test_a_fault_in_a_late_part_keeps_the_early_parts_out(open_tab):
    tab = open_tab()
    tab.send("backup.import", part=version_1_backup(lifetime(5)), first=True, last=False)
    spoilt = version_1_backup([lifetime(1)[0] | {"score": -1}])
    assert "refused" in tab.send("backup.import", part=spoilt, first=False, last=True)
    tab.restore(version_1_backup([]))
    assert tab.statistics()["played"] == 0


def test_100_000_results_leave_a_fifth_of_a_browsers_storage_free(open_tab, storage):
    open_tab().restore(version_1_backup(lifetime(2000)))
    used = sum(len(name + text) for name, text in storage.entries.items() if "archive" in name)
    assert used * 50 < 0.8 * 5 * 2**20


def test_a_win_rate_is_not_rounded_to_all(open_tab):
    results = [result | {"won": bool(at)} for at, result in enumerate(lifetime(1500))]
    tab = open_tab()
    tab.restore(version_1_backup(results))
    assert tab.statistics()["rate"] == "99.9%"


@pytest.mark.parametrize("way", ["stored", "imported"])
def test_version_2_opens_whole(open_tab, storage, way):
    """Never change the fixture or these figures: they are what players have."""
    backup = json.loads(VERSION_2.read_text(encoding="utf-8"))
    if way == "stored":
        storage.entries = backup["entries"]
    tab = open_tab()
    if way == "imported":
        tab.restore(backup)
    assert (tab.state["deal"], tab.state["assisted"]) == ("1", True)
    assert "1 automatic move" in tab.send("play.undo")["said"]
    statistics = tab.statistics()
    assert [statistics[name] for name in ("played", "won", "assisted")] == [25, 20, 1]
    assert [kept["deal"] for kept in tab.send("menu.kept")["kept"]] == ["88888888"]
    assert open_tab(game="klondike3", deal="1").state["assisted"]
