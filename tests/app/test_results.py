import json

import pytest

from winnable.catalogs.catalog import shipped
from winnable.catalogs.daily import schedule

SCHEDULE = [entry.deal for entry in shipped().entries("klondike1")[:7]]


def test_an_untouched_deal_is_not_a_loss_but_an_abandoned_one_is(open_tab):
    tab = open_tab()
    tab.send("menu.new")
    assert tab.statistics()["played"] == 0
    tab.play(["draw"])
    tab.send("menu.new")
    assert (tab.statistics()["played"], tab.statistics()["won"]) == (1, 0)


def test_streaks_and_bests(open_tab, win):
    tab = open_tab()
    wins = []
    for elapsed in (1000, 400, None, 700):
        if elapsed:
            win(tab, elapsed)
            wins.append(tab.state["counters"])
        else:
            tab.play(["draw"])
        tab.send("menu.new")
    statistics = tab.statistics()
    assert [statistics[name] for name in ("played", "won", "streak", "longestStreak")] == [
        4,
        3,
        1,
        2,
    ]
    assert [game["won"] for game in statistics["recent"]] == [True, True, False, True]
    assert statistics["best"] == {
        "score": max(won["score"] for won in wins),
        "seconds": wins[1]["seconds"],
        "moves": min(won["moves"] for won in wins),
    }
    assert tab.send("records.statistics", game="klondike3")["statistics"]["played"] == 0


def test_a_win_is_set_beside_the_records(open_tab, win):
    tab = open_tab()
    win(tab, 1000)
    first = tab.state["counters"]
    assert tab.state["victory"]["beaten"] == ["score", "seconds", "moves"]
    tab.send("menu.restart")
    win(tab, 2000)
    assert tab.state["victory"]["beaten"] == []
    assert tab.state["victory"]["best"]["seconds"] == first["seconds"]


def test_one_attempt_records_one_win(open_tab, win):
    win(open_tab())
    again = open_tab()
    assert again.state["status"] == "won"
    again.send("menu.new")
    assert (again.statistics()["played"], again.statistics()["won"]) == (1, 1)


def test_a_game_opened_part_played_sets_no_record(open_tab):
    entry = shipped().entries("klondike1")[0]
    tab = open_tab(game="klondike1", deal=str(entry.deal), moves=",".join(entry.moves[:-1]))
    tab.play(entry.moves[-1:])
    assert tab.state["victory"]["caveat"] == "part-played"
    assert tab.statistics()["played"] == 0


def test_an_assisted_win_counts_but_sets_no_best_even_after_a_restart(open_tab, storage, win):
    name = "save." + open_tab().state["key"]
    storage.entries[name] = json.dumps(json.loads(storage.entries[name]) | {"assisted": True})
    tab = open_tab()
    tab.send("menu.restart")
    win(tab)
    statistics = tab.statistics()
    assert (statistics["won"], statistics["assisted"], statistics["best"]["score"]) == (1, 1, None)


def test_two_tabs_keep_both_their_wins(open_tab, win):
    tabs = [open_tab(game="klondike1", deal=str(deal)) for deal in SCHEDULE[:2]]
    for tab in tabs:
        win(tab)
    assert [tab.statistics()["won"] for tab in tabs] == [2, 2]


def test_an_idle_tab_does_not_save_over_the_tab_that_played_on(open_tab):
    idle = open_tab()
    idle.play(["draw"])
    open_tab().play(["draw", "draw"])
    idle.send("play.tick", elapsed=3000, save=True)
    assert open_tab().state["counters"]["moves"] == 3
    idle.send("play.sync")
    assert idle.state["counters"]["moves"] == 3


def test_the_daily_streak_runs_back_from_today_or_yesterday(open_tab, win):
    tab = open_tab()
    for day in (20_000, 20_002, 20_003):
        tab.send("menu.daily", day=day, schedule=SCHEDULE)
        assert tab.state["deal"] == str(SCHEDULE[day % 7])
        win(tab)
    calendars = [tab.send("records.calendar", today=d)["calendar"] for d in range(20_003, 20_006)]
    assert [calendar["streak"] for calendar in calendars] == [2, 2, 0]
    assert sorted(calendars[0]["wins"]) == ["20000", "20002", "20003"]


@pytest.mark.parametrize(
    ("days_ago", "named", "marked"),
    [(0, False, True), (-1, False, True), (60, False, True), (61, False, False), (400, True, True)],
)
def test_a_daily_deal_won_from_a_link_marks_the_calendar(open_tab, win, days_ago, named, marked):
    deals, day = schedule("penguin"), 20_000 - days_ago
    tab = open_tab(game="penguin", deal=str(deals[day % len(deals)]))
    tab.send("records.mark_if_daily", schedule=deals, today=20_000, named=day * named)
    win(tab)
    wins = tab.send("records.calendar", today=20_000)["calendar"]["wins"]
    assert list(wins) == [str(day)] * marked


def test_a_link_cannot_claim_a_day_that_is_not_its_deals(open_tab):
    deals = schedule("penguin")
    for day, named in [(19_000, 19_001), (20_500, 20_500)]:
        tab = open_tab(game="penguin", deal=str(deals[day % len(deals)]))
        tab.send("records.mark_if_daily", schedule=deals, today=20_000, named=named)
        assert tab.state["daily"] == 0
