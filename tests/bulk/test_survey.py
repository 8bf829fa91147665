import csv
import random
from collections import Counter
from xml.etree import ElementTree

import pytest

from tests.bulk.support import decisions, without_times
from winnable.engine.record import numbered_deal
from winnable.engine.shuffle import LAST_DEAL
from winnable.engine.verdicts import VERDICTS
from winnable.games.registry import rules_of
from winnable.solver import solve
from winnable.surveys.chart import chart_svg
from winnable.surveys.tally import Tally, duration, wilson


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (10, 10, (0.7225, 1))],
)
def test_wilson_interval(successes, trials, interval):
    assert wilson(successes, trials) == pytest.approx(interval, abs=5e-5)


def test_unknown_deals_widen_the_interval_both_ways():
    tally = Tally.of(VERDICTS)
    for verdict in ["winnable"] * 70 + ["unwinnable"] * 20 + ["unknown"] * 10:
        tally.add(verdict, 1, 0.0, 0.0)
    assert tally.interval() == (wilson(70, 100)[0], wilson(80, 100)[1])


def test_quantiles_are_close_to_the_exact_ones():
    chance, tally = random.Random(1), Tally.of(VERDICTS)
    times = sorted(chance.lognormvariate(-8, 2) for _ in range(1000))
    for seconds in times:
        tally.add(chance.choice(VERDICTS), 1, seconds, seconds)
    exact = [sum(times) / 1000, times[499], times[899], times[989], times[998], times[999]]
    assert list(tally.times().values()) == pytest.approx(exact, rel=0.025)


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(0, "0 µs"), (4.56e-5, "45.6 µs"), (9.9999e-4, "1 ms"), (1234, "1230 s"), (5400, "1.5 h")],
)
def test_durations(seconds, text):
    assert duration(seconds) == text


def test_counts_rows_and_chart_follow_the_solver(answer, tmp_path):
    table, chart = tmp_path / "out.csv", tmp_path / "out.svg"
    (result,) = answer(
        *("survey", "klondike3", "--start", 11, "--deals", 60, "--nodes", 2000, "--jobs", 1),
        *("--csv", table, "--chart", chart),
    )
    rules = rules_of("klondike3")
    expected = {
        deal: solve(numbered_deal(rules, deal).start, nodes=2000).verdict for deal in range(11, 71)
    }
    rows = list(csv.DictReader(table.read_text().splitlines()))
    assert [(int(row["deal"]), row["verdict"]) for row in rows] == list(expected.items())
    assert {verdict: result[verdict] for verdict in VERDICTS} == dict(Counter(expected.values()))
    assert result["low"] < result["winnable"] / 60 < result["high"]
    assert result["nodes"] == sum(int(row["nodes"]) for row in rows)
    words = list(ElementTree.parse(chart).getroot().itertext())
    assert all(f"{verdict}: {result[verdict]}" in words for verdict in VERDICTS)
    assert sorted(tmp_path.iterdir()) == [table, chart]


def test_the_chart_stands_alone_and_shows_a_lone_deal_beside_a_million():
    tally = Tally.of(VERDICTS)
    tally.add("unwinnable", 1, 2.0, 2.0)
    tally.bins["winnable"][100] = 1_000_000
    tally.deals += 1_000_000
    text = chart_svg("Penguin", tally)
    svg = ElementTree.fromstring(text)
    assert svg.findtext("{*}title").startswith("Penguin: 99.999% to ")
    assert svg.findtext("{*}desc").endswith("longest 2 s; winnable: 1,000,000; unwinnable: 1")
    many, one = (float(bar.get("height")) for bar in svg.iterfind(".//*[@class='histbar']/{*}rect"))
    assert many > one > 10
    assert "<script" not in text
    assert text.count("//") == text.count("//www.w3.org/")


def test_any_number_of_jobs_gives_the_same_results(answer, tmp_path):
    def run(jobs):
        table = tmp_path / f"{jobs}.csv"
        (result,) = answer("survey", "penguin", "--deals", 200, "--jobs", jobs, "--csv", table)
        return without_times(result), decisions(table)

    assert run(1) == run(2)


def test_a_chart_shows_a_lone_loss(winnable, tmp_path):
    chart = tmp_path / "times.svg"
    status, _, _ = winnable("survey", "freecell", "--start", 11980, "--deals", 5, "--chart", chart)
    assert status == 0
    assert "winnable: 4; unwinnable: 1<" in chart.read_text(encoding="utf-8")


def test_the_last_deal_can_be_surveyed(winnable, tmp_path):
    status, out, _ = winnable("survey", "penguin", "--start", LAST_DEAL, "--deals", 1)
    assert status == 0
    assert "95% interval  20.655% to 100.000% winnable" in out
    assert not list(tmp_path.rglob("*.checkpoint"))


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        (("klondike", "--deals", 1), "unknown game"),
        (("penguin", "--deals", 0), "--deals"),
        (("penguin", "--deals", 2, "--start", LAST_DEAL), "there is no deal"),
        (("freecell", "--deals", 2, "--start", 2**33 - 1), "numbers run from 1 to 8589934591"),
        (("freecell", "--deals", 2**60), "numbers run from 1 to 8589934591"),
        (("penguin", "--deals", 1, "--chart", "out.png"), "must end in .svg"),
        (("penguin", "--deals", 1, "--csv", "absent/out.csv"), "out.csv: no such file"),
        (("penguin", "--deals", 1, "--csv", "a.svg", "--chart", "a.svg"), "different names"),
    ],
)
def test_bad_input_is_named(refusal, tmp_path, monkeypatch, arguments, fault):
    monkeypatch.chdir(tmp_path)
    assert fault in refusal("survey", *arguments)
