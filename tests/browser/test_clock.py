"""The clock and the pause, on a page whose time the test moves."""

import pytest
from playwright.sync_api import expect

SHOW_OR_HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def clock(player):
    clock = player.page.clock
    clock.install(time=0)
    player.open("klondike1", 1)
    clock.pause_at(3600)
    return clock


def test_the_clock_starts_at_the_first_move_and_costs_points(player, clock):
    clock.run_for(30_000)
    assert player.stat("time") == "0:00"
    player.play(*["draw"] * 5, "AS-h")
    clock.run_for(21_500)
    assert (player.stat("time"), player.stat("score")) == ("0:21", "6")


def test_a_pause_hides_the_cards_takes_no_input_and_outlasts_a_reload(player, clock):
    player.play("draw")
    cards = player.cards()
    player.press("Pause")
    expect(player.page.locator("[data-card]:visible")).to_have_count(0)
    player.play("draw", "7D-7")
    for key in ("d", "z", "a", "ArrowRight", "1", "Shift+Enter"):
        player.page.locator("body").press(key)
    clock.run_for(20_000)
    player.reload()
    assert player.state == "paused"
    expect(player.page.locator("[data-card]:visible")).to_have_count(0)
    player.page.keyboard.press("p")
    assert (player.cards(), player.stat("moves"), player.stat("time")) == (cards, "1", "0:00")


@pytest.mark.parametrize(
    "presses", [["Menu"], ["Menu", "Settings"], ["New game"], ["Menu", "Review this game"]], ids=str
)
def test_the_clock_stops_under_a_dialog_or_timeline(player, clock, presses):
    player.play("draw")
    clock.run_for(2_600)
    player.press(*presses)
    expect(player.button("Close")).to_be_visible()
    clock.run_for(60_000)
    player.press("Close")
    clock.run_for(1_000)
    assert player.stat("time") == "0:03"


def test_a_hidden_tab_stops_the_clock_and_a_reload_refunds_nothing(player, clock):
    player.play("draw")
    clock.run_for(2_600)
    player.page.evaluate(SHOW_OR_HIDE, True)
    clock.run_for(60_000)
    player.page.evaluate(SHOW_OR_HIDE, False)
    clock.run_for(1_000)
    assert player.stat("time") == "0:03"
    player.reload()
    clock.run_for(500)
    assert player.stat("time") == "0:04"
