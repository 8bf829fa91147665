"""The moves that the table may try in order to hear why they are refused."""

from tests.browser.table_setups import CRAMPED
from winnable.app.view import table_view
from winnable.catalogs.catalog import shipped
from winnable.engine.cards import NAMES
from winnable.engine.errors import IllegalMoveError
from winnable.engine.record import numbered_deal
from winnable.games.registry import rules_of


def too_long(position, move):
    try:
        position.play(move)
    except IllegalMoveError as error:
        return error.message["id"] == "move.long-run"
    return False


def test_they_are_exactly_the_moves_that_lack_only_room():
    moves = [f"{card}-{column}" for card in NAMES for column in "12345678"]
    met = 0
    for entry in shipped().entries("freecell")[:3]:
        position = numbered_deal(rules_of("freecell"), entry.deal).start
        for step in entry.moves[:60]:
            position = position.play(step)
            refusals = table_view(position)["refusals"]
            listed = {move for tries in refusals.values() for move in tries.values()}
            assert listed == {move for move in moves if too_long(position, move)}
            met += len(listed)
    assert met > 0


def test_a_tap_is_told_of_the_most_room_that_the_run_has(open_tab):
    tab = open_tab(game="freecell", deal=CRAMPED)
    assert tab.state["table"]["refusals"]["9H"] == {"2": "9H-2", "8": "9H-8"}
    assert tab.send("play.tap", card="9H")["refused"].endswith("room to move only 4")
    assert tab.send("play.tap", card="TH")["refused"].endswith("has nowhere to go")
    assert tab.send("play.pause", paused=True)["state"]["table"]["refusals"] == {}
