"""FreeCell through the commands that take a SOURCE."""

import winnable
from tests.formats.samples import FREECELL_BOARD


def test_solve_wins_a_deal_and_proves_the_famous_loss(command):
    [won] = command("solve", "freecell", "ms:617", "--json").objects
    record = "Game #617: " + " ".join(won["moves"])
    [end] = command("replay", "freecell", record, "--json").objects
    assert end == {"source": "617", "won": True, "score": None, "legal": []}
    assert command("solve", "FreeCell", "#11982", "--brief") == (0, "11982: unwinnable\n", "")


def test_show_writes_the_board_of_freecell_solver(command):
    assert command("show", "freecell", "ms1", "--format", "board") == (0, FREECELL_BOARD, "")


def test_the_fair_player_advises_plays_and_reviews(command):
    for name in ("advise", "autoplay"):
        [answer] = command(name, "freecell", "1", "--json", "--effort", "0.1").objects
        assert winnable.deal("freecell", 1).play(answer["moves"]).won
    [review] = command("review", "freecell", "1: 6C-a", "--json", "--effort", "0.1").objects
    assert [(step["verdict"], step["judgement"]) for step in review["steps"]] == [
        ("winnable", "good")
    ]
