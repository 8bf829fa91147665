"""The ways to send cards home, a tap that prefers a column, and the stock under a thumb."""

import json
import time

from playwright.sync_api import expect

from tests.browser.hands import take_hand
from tests.browser.table_setups import LONGEST, klondike_deck
from tests.browser.test_room import COVERED

# The AH can go home, or on the 2S. The AD lies alone in its column.
ACES = klondike_deck("AD 2S 9C 9D 9S 9H AH", "")
# What Android adds to a long press.
MENU = "(card) => card.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true }))"


def choose(player, **settings):
    stored = json.dumps(json.dumps(settings | {"version": 1}))
    player.page.add_init_script(f"localStorage.setItem('winnable.settings', {stored})")
    return player


def test_a_right_click_and_a_key_send_cards_home_unless_the_table_is_busy(new_player):
    hand = take_hand(new_player, "mouse", reduced_motion="reduce")
    player, page = hand.player.open("klondike1", ACES), hand.page
    start = player.cards()
    hand.press("9C")
    hand.move((500, 500))
    page.locator(".board").evaluate(MENU)
    hand.release()
    for key in "psp?s":
        page.keyboard.press(key)
    page.keyboard.press("Escape")
    assert player.cards() == start

    page.mouse.click(*hand.spot("stock"), button="right")
    sent = player.cards()
    assert (sent["AD"], sent["AH"], "waste" in sent.values()) == ("home-D", "home-H", False)
    page.keyboard.press("z")
    assert player.cards() == start
    for key in "ss":
        page.keyboard.press(key)
    assert player.cards() == sent
    expect(page.locator("#refusal")).to_have_text("No card can safely go home.")
    expect(page.locator("#speech p").last).to_have_text("No card can safely go home.")


def test_a_long_press_sends_cards_home_only_from_a_foundation_and_only_once(new_player):
    hand = take_hand(new_player, "touch", reduced_motion="reduce")
    page = hand.page
    page.clock.install()
    player = hand.player.open("klondike1", ACES, ["AH-h"])
    page.clock.pause_at(time.time() + 600)

    def hold(place, dragged_to=None):
        hand.press(place)
        if dragged_to:
            hand.move(dragged_to)
            page.wait_for_selector(".carried")
        page.clock.run_for(600)
        page.locator(".board").evaluate(MENU)
        hand.release()

    hand.tap("home-C")
    hold("9C")
    hold("AH", dragged_to="2S")
    assert (player.cards()["AD"], player.cards()["AH"]) == ("1", "2")
    hold("home-C")
    assert (player.cards()["AD"], player.cards()["AH"]) == ("home-D", "home-H")
    assert "safely" not in page.text_content("#speech")


def test_with_columns_preferred_a_double_click_is_still_one_move_home(new_player):
    hand = take_hand(new_player, "mouse", reduced_motion="reduce")
    # Its second click falls on the card that the first uncovered, or on an empty column.
    deck = klondike_deck("AD 2S 2C 9D 9S 9H AH", "")
    player = choose(hand.player, tapColumn=True).open("klondike1", deck)
    hand.tap("AH")
    assert player.cards()["AH"] == "2"
    hand.page.keyboard.press("z")
    for card, moves in [("AH", "3"), ("AD", "4")]:
        hand.tap(card, times=2)
        assert (player.cards()[card], player.stat("moves")) == (f"home-{card[1]}", moves)


def test_a_stock_at_the_bottom_stays_put_and_clear_under_a_hint(new_player):
    player = choose(new_player((320, 568)), stockPlace="right")
    page = player.open("klondike3", LONGEST["klondike3"]).page
    stock = page.locator('[data-pile="stock"]')
    before = stock.bounding_box()
    assert before["x"] > 260
    assert before["y"] > 440
    player.press("Hint")
    expect(page.locator("[data-hint]")).to_be_visible()
    assert (stock.bounding_box(), page.evaluate(COVERED)) == (before, [])
    for key in ("1", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    expect(stock).to_be_focused()
    assert player.violations() == []


def test_a_press_in_a_frame_takes_the_keyboard_and_scrolls_nothing(player):
    host = '<iframe src="./?game=klondike1&deal=9" width=700 height=1500></iframe>'
    page = player.page
    page.route("**/host.html", lambda route: route.fulfill(body=host, content_type="text/html"))
    page.goto(player.site + "host.html")
    frame = page.frame_locator("iframe")
    expect(frame.locator("body")).to_have_attribute("data-state", "playing")
    page.mouse.click(400, 700)
    page.keyboard.press("d")
    expect(frame.locator('[data-stat="moves"]')).to_have_text("1")
    assert page.evaluate("scrollY") == 0
