"""A run that there is no room to move is refused with the number of cards that would fit."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import take_hand
from tests.browser.table_setups import CRAMPED


def assert_refused(player, length, room):
    reason = f"That run has {length} cards, and there is room to move only {room}."
    expect(player.page.locator("#refusal")).to_be_in_viewport()
    expect(player.page.locator("#refusal")).to_have_text(reason)
    assert player.page.locator("#speech p").last.text_content() == reason
    assert player.stat("moves") == "0"


def open_cramped(player):
    player.open("freecell", CRAMPED).press("Put away")
    return player


@pytest.mark.parametrize("kind", ["mouse", "finger"])
def test_by_drag_and_by_tap(new_player, kind):
    hand = take_hand(new_player, kind, reduced_motion="reduce")
    player = open_cramped(hand.player)
    hand.drag("7H", "8")
    assert_refused(player, 3, 2)
    hand.tap("9H", times=2)
    assert_refused(player, 5, 4)
    hand.drag("8S", "8")
    assert_refused(player, 4, 2)
    hand.tap("7H")
    assert (player.cards()["5H"], player.stat("moves")) == ("3", "1")
    expect(player.page.locator("#refusal")).to_be_hidden()


def test_by_keyboard(player):
    def press(*keys):
        for key in keys:
            player.page.keyboard.press(key)

    open_cramped(player)
    press("1", *["ArrowUp"] * 4, "Enter")
    assert_refused(player, 5, 4)
    press("ArrowDown", "ArrowDown", "Enter", "8", "Enter")
    assert_refused(player, 3, 2)
    assert player.violations() == []
    # The run is still in hand. Zero then finds the one free cell.
    press("3", "Enter", "2", "Enter", "0", "Enter")
    assert [player.cards()[card] for card in ("7H", "TS")] == ["3", "d"]
