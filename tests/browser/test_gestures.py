"""One gesture has one meaning, whatever it brings up; and the keyboard never loses its place."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import take_hand
from tests.browser.table_setups import nearly_won
from tests.browser.test_table_shows import HOLD_FRAMES

# Notes every press that reaches the cards.
WATCH_TABLE = """() => {
  window.pressed = 0;
  const count = ({ pointerType }) => { window.pressed += pointerType !== "mouse"; };
  document.querySelector(".board").addEventListener("mousedown", count);
  document.querySelector(".board").addEventListener("pointerdown", count);
}"""
ONE_MOVE_LEFT = ["draw", "KS-h", "draw", "KH-h", "draw", "KD-h", "draw"]


@pytest.fixture(params=["mouse", "touch"])
def hand(new_player, request):
    return take_hand(new_player, request.param)


def settled(hand, name):
    button = hand.player.button(name)
    button.wait_for()
    hand.page.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")
    return button


def test_the_taps_that_skip_the_cascade_do_not_deal_again(hand):
    player = hand.player.open("klondike1", nearly_won(1), ONE_MOVE_LEFT)
    hand.tap("KC")
    hand.page.keyboard.press("Escape")
    spot = hand.spot(settled(hand, "Deal again"))
    player.open("klondike1", nearly_won(1), ONE_MOVE_LEFT).page.evaluate(HOLD_FRAMES)
    hand.tap("KC")
    hand.tap(spot)
    settled(hand, "Deal again")
    for _ in range(3):
        hand.tap(spot, after=0.4)
    assert player.state == "won"
    hand.tap(spot)
    expect(hand.page.locator("body")).to_have_attribute("data-state", "playing")


def test_a_double_click_on_a_button_that_goes_away_reaches_no_card(hand):
    player = hand.player.open("penguin", 1)
    hand.page.evaluate(WATCH_TABLE)
    for *presses, last in [
        ["Pause", "Resume"],
        ["New game", "Keep playing"],
        ["Outlook", "Put away"],
        ["Menu", "Restart this deal", "Restart"],
        ["New game", "Deal new cards"],
    ]:
        if player.stat("moves") == "0":
            player.play("4C-a")
        player.press(*presses)
        hand.page.evaluate("pressed = 0")
        spot = hand.spot(settled(hand, last))
        hand.tap(spot)
        expect(player.button(last)).to_be_hidden()
        hand.tap(spot, after=0.2)
        assert hand.page.evaluate("pressed") == 0, last
        hand.tap(spot)
        assert hand.page.evaluate("pressed") > 0, last


def test_a_sloppy_second_tap_on_a_button_that_goes_away_reaches_no_card(new_player):
    hand = take_hand(new_player, "touch")
    hand.player.open("penguin", 1).press("Pause")
    hand.page.evaluate(WATCH_TABLE)
    x, y = hand.spot(settled(hand, "Resume"))
    hand.tap((x, y))
    expect(hand.player.button("Resume")).to_be_hidden()
    hand.tap((x + 30, y), after=0.15)
    assert hand.page.evaluate("pressed") == 0


def test_every_click_on_undo_counts(hand):
    player = hand.player.open("klondike1", 1, ["draw"] * 4)
    hand.tap(player.button("Undo"), times=4)
    expect(player.button("Undo")).to_be_disabled()


def hold(page, key):
    for _ in range(4):
        page.keyboard.down(key)
    page.keyboard.up(key)


def test_a_held_key_repeats_only_undo_and_redo(player):
    page = player.open("klondike1", 1, ["draw"] * 4).page
    for key, moves in [("d", "5"), ("z", "9"), ("y", "13")]:
        hold(page, key)
        assert player.stat("moves") == moves
    player.button("New game").focus()
    hold(page, "Enter")
    expect(page.get_by_role("dialog", name="Leave this game?")).to_be_visible()


@pytest.mark.parametrize(
    ("draw", "undo", "pause"),
    [
        ("\u0432 KeyD", "\u044f KeyZ", "\u0437 KeyP"),
        ("\u03b4 KeyD", "\u03b6 KeyZ", "\u03c0 KeyP"),
        ("d KeyH", "z Slash", "p KeyR"),
    ],
    ids=["Russian", "Greek", "Dvorak"],
)
def test_shortcuts_work_on_other_keyboards(player, draw, undo, pause):
    page = player.open("klondike1", 1).page
    devtools = page.context.new_cdp_session(page)

    def press(stroke, modifiers=0):
        key, code = stroke.split()
        event = {"type": "rawKeyDown", "key": key, "code": code, "modifiers": modifiers}
        devtools.send("Input.dispatchKeyEvent", event)

    start = player.cards()
    for stroke, control in [(draw, 0), (draw, 0), (undo, 0), (undo, 2)]:
        press(stroke, control)
    assert (player.cards(), player.stat("moves")) == (start, "4")
    press("\u00e9 Digit2")
    expect(page.locator(":focus")).to_have_attribute("data-in", "2")
    press(pause)
    assert player.state == "paused"


@pytest.mark.parametrize("first", ["3", "Shift"], ids=["on a card", "nowhere"])
def test_the_focus_goes_to_resume_and_back_to_the_cards(player, first):
    page = player.open("klondike1", 1).page
    page.keyboard.press(first)
    page.keyboard.press("p")
    expect(player.button("Resume")).to_be_focused()
    page.keyboard.press("p")
    expect(page.locator('[data-in="3"]:focus' if first == "3" else "#table :focus")).to_be_visible()


def test_undo_and_redo_keep_the_keyboard_when_they_run_out(player):
    page = player.open("klondike1", 1, ["draw"]).page
    for key, name in [("Shift", "Undo"), ("Tab", "Redo")]:
        page.keyboard.press(key)
        player.button(name).focus()
        page.keyboard.press("Enter")
        page.keyboard.press("Enter")
        expect(player.button(name)).to_be_disabled()
        expect(player.button(name)).to_be_focused()
    assert player.stat("moves") == "3"
    player.press("Undo")
    expect(page.locator("#table :focus")).to_be_visible()
