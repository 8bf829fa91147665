from importlib.metadata import version
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.formats.samples import BOARD, DECK, DIGITS
from winnable.cli.commands import COMMANDS
from winnable.games.registry import GAMES

FIRST_DECK = (
    "7D9C4D8H8D5SJD6D9SJC5DKD3C2DJH5H7H4H2CAD6SKCKHTHTSJSTD8S"
    "QC4S6C7CAS5CAHKS6HQSQHQD9D3D3SAC4C2H8CTC3H2S9H7S"
)


def test_version(command):
    assert command("--version") == (0, f"winnable {version('winnable')}\n", "")


def test_help_lists_every_command_and_each_has_its_own(command):
    listing = command("--help").out
    for name in COMMANDS:
        assert f"\n  {name} " in listing
        assert command(name, "--help").out.startswith(f"Usage: winnable {name} ")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["slove"], "Did you mean 'solve'?"),
        (["solve", "penguin"], "missing argument 'SOURCE'"),
        (["solve", "spider", "1"], "unknown game 'spider'"),
        (["solve", "penguin", "1", "--fast"], "no such option: --fast"),
        (["solve", "penguin", "1", "--jobs", "0"], "--jobs"),
        (["solve", "penguin", "1", "--memory", "lots"], "'lots' is not a whole number"),
        (["solve", "penguin", "1", "--timeout", "nan"], "--timeout"),
        (["solve", "penguin", "1", "--timeout", "-1"], "--timeout"),
        (["show", "penguin", "1", "--format", "pdf"], "--format"),
        (["show", "penguin", ""], "no deal is given"),
        (["show", "penguin", "0"], "there is no deal 0"),
        (["show", "penguin", "5..1"], "runs backwards"),
        (["show", "penguin", "deals"], "deals: no such file"),
        (["show", "penguin", "d1"], "d1: no such file"),
        (["show", "penguin", "./7"], "./7: no such file"),
        (["show", "penguin", "../3d/12"], "../3d/12: no such file"),
        (["show", "penguin", "1.txt"], "1.txt: no such file"),
        (["show", "penguin", "my deals/2024.json"], "my deals/2024.json: no such file"),
        (["show", "penguin", "gone\x1b[2J.txt"], "gone?[2J.txt: no such file"),
        (["show", "penguin", "."], ".: is a directory"),
        (["show", "penguin", "empty"], "empty holds no deal"),
        (["show", "penguin", "picture"], "picture is not a text file"),
        (["show", "penguin", "7D9C4D"], "found 3 cards, not 52"),
        (["show", "klondike1", "1: draw", "--format", "digits"], "only a fresh deal"),
        (["replay", "klondike3", "1: draw 7D-1"], "move 2 (7D-1) is illegal: 7D is already there"),
        (["solve", "penguin", "1: draw"], "move 1 (draw) is illegal: Penguin has no stock"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(command, arguments, cause):
    Path("empty").touch()
    Path("picture").write_bytes(b"\x89PNG\r\n" + bytes(range(256)))
    status, out, err = command(*arguments)
    assert (status, out) == (2, "")
    assert err.startswith("winnable: ")
    assert err.count("\n") == 1
    assert cause in err


def test_show_converts_between_formats(command):
    Path("deal.txt").write_text(BOARD)
    assert command("show", "klondike3", "deal.txt", "--format", "digits").out == DIGITS + "\n"
    assert command("show", "klondike3", DIGITS, "--format", "board").out == BOARD
    assert command("show", "klondike3", BOARD, "--format", "record").out == DECK + "\n"
    assert command("show", "penguin", "1: 8C-h", "--format", "record").out == (
        FIRST_DECK + ": 8C-h\n"
    )


def test_show_draws_a_picture(command):
    picture = ElementTree.fromstring(command("show", "penguin", "1", "--format", "svg").out)
    assert picture.tag == "{http://www.w3.org/2000/svg}svg"


@pytest.mark.parametrize("game", [rules.name for rules in GAMES])
def test_the_moves_that_solve_gives_win_from_that_position(command, game):
    [whole] = command("solve", game, "5", "--json").objects
    opening = "5: " + " ".join(whole["moves"][:9])
    [rest] = command("solve", game, opening, "--json").objects
    assert rest["verdict"] == "winnable"
    assert rest["nodes"] > 0
    assert rest["seconds"] >= 0
    [end] = command("replay", game, " ".join([opening, *rest["moves"]]), "--json").objects
    assert end["won"]
    assert (end["score"] is None) == (game in ("penguin", "freecell", "canfield"))


def test_solve_exits_with_0_whatever_the_verdict(command):
    result = command("solve", "klondike3", "2", "--json")
    [lost] = result.objects
    assert (result.status, lost["verdict"], lost["moves"]) == (0, "unwinnable", [])
    for limit in (["--nodes", "1"], ["--timeout", "1e-9"]):
        result = command("solve", "klondike3", "1", "--brief", *limit)
        assert result == (0, "1: unknown within the limits\n", "")


def test_a_budget_shortens_the_line(command):
    [plain] = command("solve", "klondike1", "2", "--json").objects
    [short] = command("solve", "klondike1", "2", "--json", "--short-nodes", "20000").objects
    assert len(short["moves"]) < len(plain["moves"])


def test_replay_scores_and_lists_even_useless_moves(command):
    [klondike] = command("replay", "klondike3", DECK + ": 7H-3 draw AD-h", "--json").objects
    assert (klondike["won"], klondike["score"]) == (False, 15)
    assert sorted(klondike["legal"]) == ["4C-7", "7H-5", "draw"]
    [penguin] = command("replay", "penguin", "1", "--json").objects
    assert {f"4C-{flipper}" for flipper in "abcdefg"} <= set(penguin["legal"])


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_batch_answers_its_good_lines_in_order(command, jobs):
    Path("deals").write_text("3\n0\n1\n2: AS-h\n2\n")
    result = command("solve", "penguin", "deals", "--json", "--jobs", jobs)
    assert result.status == 2
    assert [answer["source"] for answer in result.objects] == ["3", "1", "2"]
    first, second = result.err.splitlines()
    assert first.startswith("winnable: deals, line 2: there is no deal 0")
    assert second.startswith("winnable: deals, line 4: move 1 (AS-h) is illegal")


def test_another_programs_deals_are_answered_by_name(command):
    brief = command("solve", "klondike1", "kpat:1..2", "--brief").out
    assert [line.split(": ")[0] for line in brief.splitlines()] == ["kpat:1", "kpat:2"]
    assert command("replay", "klondike1", "KPat: 1: draw").out.startswith("Deal kpat:1: not won")
    assert command("replay", "klondike1", "kpat:1", "--json").objects[0]["source"] == "kpat:1"


@pytest.mark.parametrize("more", [[], ["--fair", "--effort", "0.01"]], ids=["exact", "fair"])
def test_a_surveys_table_reads_back(command, more):
    command(
        "survey",
        "klondike3",
        "--start",
        "2",
        "--deals",
        "3",
        "--csv",
        "a.csv",
        "--jobs",
        "1",
        *more,
    )
    result = command("solve", "klondike3", "a.csv", "--json", "--jobs", "2")
    assert (result.status, [row["source"] for row in result.objects]) == (0, ["2", "3", "4"])


def test_a_heading_is_mentioned_each_time_and_is_no_failure(command):
    result = command("show", "klondike3", f"Game 1\n{BOARD}Game 1\n{BOARD}", "--format", "record")
    assert (result.status, result.out.split()) == (0, [DECK, DECK])
    assert result.err.splitlines() == [
        f"winnable: line {number}: 'Game 1' is taken as a heading, not as a deal"
        for number in (1, 10)
    ]
