"""What a reserve and a dealt base card change in the page."""

import json

import pytest

from tests.app.english import HintFollower, Tab, caption
from tests.app.test_real_table import asked, faces
from winnable.coach.stall import is_stalled
from winnable.coach.wording import advise
from winnable.engine.cards import NAMES
from winnable.engine.record import parse_record
from winnable.engine.session import Session
from winnable.games.registry import rules_of

CANFIELD = rules_of("canfield")


def ending(reserve, stock):
    """The last cards of a game that began with Aces: the columns hold the four Kings."""
    out = reserve + stock + "KCKDKHKS"
    homes = [
        "".join(card for card in NAMES[suit : suit + 13] if card not in out)
        for suit in range(0, 52, 13)
    ]
    return "AC@" + "/".join(["KC", "KD", "KH", "KS", *homes, stock, "", reserve])


def name(tab, *cards):
    for card in cards:
        assert "refused" not in tab.send("side.name", card=card)


def positions(record):
    return Session(parse_record(CANFIELD, record)).positions


def test_the_reserve_and_its_refill_can_be_followed_by_ear(open_tab):
    tab = open_tab(game="canfield", deal="2")
    said = tab.send("menu.restart")["said"]
    assert "The base card is 7 of diamonds." in said
    assert said.endswith("The reserve shows Queen of clubs, and holds 13.")
    tab.play(["TC-2"])
    assert tab.send("play.tap", card="JH")["said"] == (
        "Jack of hearts and 1 more to column 3. 3 of clubs fills column 2 from the reserve."
        " The reserve shows 7 of spades, and holds 11."
    )
    assert tab.send("play.tap", card="7S")["said"] == (
        "7 of spades to spades foundation. The reserve shows 6 of clubs, and holds 10."
    )
    tab.send("play.undo")
    undone = tab.send("play.undo")
    assert undone["said"].endswith("in column 2. The reserve shows 3 of clubs, and holds 12.")
    assert "7S" not in json.dumps(undone)


def test_the_last_card_of_the_reserve_is_said_to_be(open_tab):
    tab = open_tab(game="canfield", deal=ending("QH", "QD"))
    assert tab.send("play.move", move="QH-1")["said"].endswith("Reserve is empty.")


def test_auto_finish_waits_for_every_card_to_be_seen(open_tab):
    tab = open_tab(game="canfield", deal=ending("QSQH", "QD"))
    tab.play(["QH-h"])
    assert CANFIELD.can_finish(positions(ending("QSQH", "QD") + ": QH-h")[-1])
    assert not tab.state["canFinish"]
    assert "refused" in tab.send("play.finish")
    tab.play(["draw"])
    assert tab.state["canFinish"]
    assert tab.send("play.finish")["state"]["status"] == "won"


@pytest.mark.parametrize(
    ("record", "move", "reason"),
    [
        ("2: TC-2 JH-3", "7S-h", "turns up the next card of the reserve"),
        ("2: TC-2", "JH-3", "lets the 3♣ leave the reserve for column 2"),
        (ending("QH", "QD"), "QH-1", "empties the reserve"),
    ],
    ids=range(3),
)
def test_a_hint_says_what_it_does_for_the_reserve(record, move, reason):
    assert caption(advise(positions(record)[-1], frozenset(), [move])).endswith(f"it {reason}.")


def test_playing_the_last_card_of_the_reserve_is_no_stall():
    assert is_stalled(positions(ending("QH", "QD") + ": draw draw"))
    assert not is_stalled(positions(ending("QH", "QD") + ": draw QH-1 draw"))


def test_a_real_table_asks_for_the_base_card_first_and_follows_the_reserve(indexes):
    tab = HintFollower("klondike3", 4)
    tab.send("side.real", game="canfield")
    blank = tab.state["table"]
    assert (asked(tab), faces(tab)) == ("Which card was dealt to a foundation?", {})
    assert (blank["base"], blank["legend"]) == (None, [])
    assert {pile["rank"] for pile in blank["piles"]} == {""}
    name(tab, "KC")
    assert tab.send("play.undo")["state"]["table"] == blank

    name(tab, "7S", "6H", "JH", "QC", "9S")
    assert tab.state["table"]["legend"] == ["Foundations start at 7"]
    assert asked(tab) == "Which card is on top of the reserve?"
    name(tab, "3C")
    tab.send("play.tap", card="JH")
    assert asked(tab) == "The 3♣ fills column 2. Which card is now on top of the reserve?"
    assert "reserve" not in faces(tab)
    name(tab, "8S")
    tab.send("play.tap", card="8S")
    assert asked(tab) == "Which card is on top of the reserve?"
    name(tab, "AD")
    assert (faces(tab)["home-S"], faces(tab)["reserve"]) == (["7S", "8S"], ["AD"])

    assert Tab(indexes, tab.storage, tab.state["key"]).state == tab.state
    view = tab.send("records.share")["queries"]["position"].partition("deal=")[2]
    assert Tab(indexes, game="canfield", deal=view).state["table"] == tab.state["table"]
