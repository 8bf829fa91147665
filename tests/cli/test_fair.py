"""`advise`, `autoplay` and `review`."""

import json
from pathlib import Path

import pytest

import winnable
from tests.engine.test_view import LINE

LIGHT = ("--effort", "0.01")


def without_seconds(result):
    assert (result.status, result.err) == (0, "")
    return [{**each, "seconds": each["seconds"] >= 0} for each in result.objects]


def test_a_record_gets_the_advice_of_its_view(command):
    Path("games.txt").write_text(f"1: draw 7D-7\n{LINE}\n")
    result = command("advise", "klondike3", "games.txt", "--json", *LIGHT)
    advice = winnable.read_view("klondike3", LINE).advise(effort=0.01)
    options = [{"moves": list(moves), "chance": chance} for moves, chance in advice.options]
    expected = {"moves": list(advice.moves), "chance": advice.chance, "options": options}
    assert options
    assert without_seconds(result) == [
        {"source": source, **expected, "seconds": True} for source in ("1", LINE)
    ]


def test_advice_in_words_names_no_unseen_card(command):
    position = winnable.deal("klondike1", 12).play(["draw"] * 24)
    status, out, _ = command("advise", "klondike1", "12:" + " draw" * 24, *LIGHT)
    advice = position.advise(effort=0.01)
    assert status == 0
    assert f"Deal 12: {advice.chance:.0%} to win. Play:\n" in out
    assert out.partition("Or:\n")[2].count("%") == len(advice.options) > 0
    assert all(move in out for move in advice.moves)
    suits = str.maketrans({"C": "♣", "D": "♦", "H": "♥", "S": "♠", "T": "10"})
    names = [name for card in position.view().unseen for name in (card, card.translate(suits))]
    assert len(names) == 42
    assert [name for name in names if name in out] == []


def test_a_game_that_hides_nothing_gets_the_exact_answer(command):
    lost = next(each.deal for each in winnable.read_all("penguin", "1..999") if not each.solve())
    Path("deals.txt").write_text(f"1\n{lost}\n")
    won, given_up = command("advise", "penguin", "deals.txt", "--json", *LIGHT).objects
    assert (won["chance"], given_up["chance"], given_up["moves"]) == (1, 0, [])
    assert winnable.deal("penguin", 1).play(won["moves"]).won
    assert command("advise", "penguin", str(lost)).out.endswith(f"Deal {lost}: unwinnable\n")
    assert command("autoplay", "penguin", str(lost), "--brief").out == (
        f"{lost}: gave up after 0 moves\n"
    )


@pytest.mark.parametrize("name", ["advise", "autoplay"])
def test_jobs_change_no_answer(command, name):
    line = name, "klondike3", "1..6", "--json", *LIGHT
    assert without_seconds(command(*line, "--jobs", "2")) == without_seconds(command(*line))


def test_autoplay_goes_on_from_a_record_and_says_how_it_ended(command):
    records = [f"{deal}: draw" for deal in range(1, 7)]
    Path("games.txt").write_text("\n".join(records))
    games = command("autoplay", "klondike3", "games.txt", "--json", *LIGHT).objects
    ends = [
        winnable.read("klondike3", record).play(game["moves"]).won
        for record, game in zip(records, games, strict=True)
    ]
    assert [game["won"] for game in games] == ends
    assert set(ends) == {True, False}
    assert command("autoplay", "klondike3", "games.txt", "--brief", *LIGHT).out.splitlines() == [
        f"{game['source']}: {'won in' if game['won'] else 'gave up after'} "
        f"{len(game['moves'])} moves"
        for game in games
    ]


def test_autoplay_needs_every_card(command):
    status, out, err = command("autoplay", "klondike3", LINE)
    assert (status, out) == (2, "")
    assert "winnable advise" in err


@pytest.mark.parametrize("name", ["advise", "autoplay"])
@pytest.mark.parametrize("effort", ["0", "nan", "1e9"])
def test_a_bad_effort_is_refused_once(command, name, effort):
    status, out, err = command(name, "klondike3", "1..3", "--effort", effort)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "the effort must be above 0" in err


def test_review_gives_what_the_package_gives_and_goes_on_past_a_bad_line(command):
    Path("games.txt").write_text(f"1: draw 7D-7\n1: KS-h\n{LINE}\n2\n")
    result = command("review", "klondike3", "games.txt", "--json", "--jobs", "2", *LIGHT)
    review = winnable.deal("klondike3", 1).play("draw 7D-7").review(effort=0.01)
    first, empty = result.objects
    assert first["steps"] == json.loads(json.dumps([step._asdict() for step in review.steps]))
    assert (first["luck"], first["cost"], empty["steps"]) == (review.luck, review.cost, [])
    assert result.status == 2
    assert ["illegal" in result.err, "advise" in result.err] == [True, True]
    words = command("review", "klondike3", "1: draw 7D-7", *LIGHT).out
    assert words == f"Deal 1: {review}\n"
