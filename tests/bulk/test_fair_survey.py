"""`survey --fair`. Its resuming and its cluster are tested with those of the other surveys."""

import pytest

from tests.bulk.support import decisions
from winnable import deal, survey_fair
from winnable.surveys.tally import wilson

SURVEY = ("survey", "klondike3", "--deals", 12, "--start", 5, "--jobs", 1)
FAIR = (*SURVEY, "--fair", "--effort", 0.002)


def test_it_counts_the_games_that_autoplay_wins(answer, winnable, tmp_path):
    wins = {n: deal("klondike3", n).autoplay(effort=0.002).won for n in range(5, 17)}
    won, table, chart = sum(wins.values()), tmp_path / "out.csv", tmp_path / "out.svg"
    expected = (won, 12 - won, *wilson(won, 12))
    assert 0 < won < 12

    (fields,) = answer(*FAIR, "--csv", table, "--chart", chart)
    assert (fields["won"], fields["lost"], fields["low"], fields["high"]) == expected
    assert [row.split(",")[:2] for row in decisions(table)[1:]] == [
        [str(number), "won" if is_won else "lost"] for number, is_won in wins.items()
    ]
    assert "lost" in chart.read_text()
    assert "winnable" not in winnable(*FAIR)[1]

    found = survey_fair("klondike3", 12, start=5, effort=0.002)
    assert (found.won, found.lost, found.low, found.high) == expected


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--effort", 2), "needs --fair"),
        (("--fair", "--nodes", 5), "--fair takes --effort"),
        (("--fair", "--effort", -1), "must be above 0"),
    ],
)
def test_an_option_that_would_do_nothing_is_refused(refusal, options, cause):
    assert cause in refusal(*SURVEY, *options)
