"""Taps, double clicks and drags, by mouse and by touch, while the cards are still moving."""

import pytest

from tests.browser.hands import Mouse, take_hand
from tests.browser.player import face_up
from tests.browser.table_setups import CHOICES
from winnable.engine.record import parse_source, replay
from winnable.games.registry import rules_of


@pytest.fixture(params=["mouse", "touch"])
def hand(new_player, request):
    return take_hand(new_player, request.param)


def after(*moves, game="klondike3"):
    return face_up(replay(parse_source(rules_of(game), CHOICES).start, moves))


def boxes(hand):
    """Where every card is, face-down ones included."""
    return hand.page.locator("#table .card").evaluate_all(
        """cards => cards.map((card) => {
             const { x, y } = card.getBoundingClientRect();
             return [card.dataset.card, x, y, getComputedStyle(card).getPropertyValue("--depth")];
           })"""
    )


def test_only_the_second_click_of_a_double_click_is_ignored(hand):
    player = hand.player.open("klondike3", CHOICES, ["draw"])
    # On the Ace, where the Two will lie once the Ace has gone.
    x, y = hand.spot("AS")
    spot = (x - hand.box("AS")["width"] * 0.46, y)
    # A desktop takes longer over a double click than a finger does.
    slow = 1 if isinstance(hand, Mouse) else 2
    for times, gap, made in [(2, 0.1, 1), (3, 0.1, 2), (5, 0.1, 3), (2, 0.45, slow), (2, 0.6, 2)]:
        hand.tap(spot, times, gap=gap)
        assert player.cards() == after("draw", *["AS-h", "2S-h", "3S-h"][:made]), (times, gap)
        for _ in range(made):
            hand.page.keyboard.press("z")


def test_a_tap_that_slips_is_a_tap(hand):
    player = hand.player.open("klondike3", CHOICES)
    x, y = hand.spot("7H")
    for across, down in [(7, 0), (-8, 8)]:
        hand.drag((x, y), (x + across, y + down))
        assert player.cards() == after("7H-1"), (across, down)
        hand.page.keyboard.press("z")
        assert player.cards() == after()


def test_a_card_that_is_put_back_a_little_off_stays_in_its_column(hand):
    player = hand.player.open("klondike3", CHOICES)
    (x, y), width = hand.spot("7H"), hand.box("7H")["width"]
    for across, down in [(0.1, 0), (-0.1, 0), (0.35, 0.1), (-0.35, 0.6)]:
        hand.press((x, y))
        hand.move((x, y + 90))
        hand.move((x + across * width, y + down * width))
        hand.release()
        assert (player.cards(), player.stat("moves")) == (after(), "0"), (across, down)


def test_a_card_that_is_barely_lifted_and_put_back_is_not_tapped(hand):
    player = hand.player.open("klondike3", CHOICES)
    x, y = hand.spot("7H")
    hand.press((x, y))
    hand.move((x, y + (12 if isinstance(hand, Mouse) else 16)))
    hand.move((x + 5, y))
    hand.release()
    assert player.cards() == after()


def test_quick_input_that_is_meant_all_counts(hand):
    player = hand.player.open("klondike1", CHOICES)
    hand.tap("stock", times=10)
    assert player.cards() == after(*["draw"] * 10, game="klondike1")
    for _ in range(7):
        hand.page.keyboard.press("z")

    hand.tap("AH")
    hand.tap("AS", after=0.05)
    hand.drag("2S", "home-S", after=0.05)
    assert player.cards() == after(*["draw"] * 3, "AH-h", "AS-h", "2S-h", game="klondike1")


def test_a_drop_goes_by_the_card_and_not_the_pointer(hand):
    player = hand.player.open("klondike3", CHOICES)
    seven, eight = hand.box("7H"), hand.box("8C")
    width = seven["width"]
    corner = (seven["x"] + 2, seven["y"] + 2)

    # The pointer is over the 8S; the card reaches no other legal pile.
    hand.drag("7H", "8S")
    assert player.cards() == after("7H-1")
    hand.page.keyboard.press("z")

    # The pointer never leaves column 2, but the card's far edge is over the 8C.
    hand.drag(corner, (eight["x"] - 0.6 * width, eight["y"]))
    assert player.cards() == after("7H-3")

    hand.drag("AH", "home-C")
    hand.drag("6C", "7H")
    hand.drag("7H", "8S")
    assert player.cards() == after("7H-3", "AH-h", "6C-3", "7H-1")


def test_a_card_with_no_legal_pile_under_it_goes_back_or_shakes(hand):
    player = hand.player.open("klondike3", CHOICES)
    before = boxes(hand)
    start, (x, y) = hand.box("7H"), hand.spot("7H")
    hand.press("7H")
    hand.move((x + 30, y + 250))
    hand.page.wait_for_selector('[data-card="7H"].carried')
    assert hand.box("7H")["y"] == start["y"] + 250
    hand.release()
    hand.drag("7H", "KS")
    assert boxes(hand) == before

    hand.page.evaluate(
        """() => {
             const { animate } = Element.prototype;
             Element.prototype.animate = function (frames, timing) {
               if (frames.translate) window.shaken = this.closest("[data-card]").dataset.card;
               return animate.call(this, frames, timing);
             };
           }"""
    )
    hand.tap("JD")
    assert hand.page.evaluate("shaken") == "JD"
    assert player.stat("moves") == "0"


def test_a_command_during_a_drag_ends_it_and_loses_no_card(hand):
    player = hand.player.open("klondike3", CHOICES)
    hand.tap("AH")
    for key, moves in [("d", ["AH-h", "draw"]), ("z", ["AH-h"]), ("Escape", ["AH-h"]), ("z", [])]:
        before = hand.box("7H")
        hand.press("7H")
        hand.move("8S")
        hand.page.keyboard.press(key)
        hand.move("8C")
        hand.release()
        assert player.cards() == after(*moves)
        assert hand.page.locator("[data-card]").count() == len(after(*moves))
        assert hand.box("7H") == before

    hand.press("7H")
    hand.move("8S")
    hand.page.keyboard.press("n")
    hand.page.get_by_role("dialog").locator("#leave-game").press("Enter")
    hand.release()
    assert player.stat("moves") == "0"
    assert sorted(player.cards().values()) == list("1234567")
    assert hand.page.locator('.column .card, [data-pile="waste"] .card').count() == 28


def test_undo_restores_the_order_and_fan_of_the_waste(hand):
    moves = ["draw", "AS-h", *["draw"] * 14]
    hand.player.open("klondike3", CHOICES, moves)
    # Five cards are left: a draw of three, a draw of two, the turn, and a draw of three.
    seen = []
    for _ in range(4):
        seen.append(boxes(hand))
        hand.tap("stock", after=0.05)
    assert hand.player.cards() == after(*moves, *["draw"] * 4)
    for expected in reversed(seen):
        hand.page.keyboard.press("z")
        assert boxes(hand) == expected


def test_a_pause_ends_a_drag_and_takes_no_input(hand):
    player = hand.player.open("klondike3", CHOICES, ["draw"])
    before, ace, stock = boxes(hand), hand.spot("AH"), hand.spot("stock")
    hand.press("7H")
    hand.move("8S")
    hand.page.keyboard.press("p")
    hand.release()
    hand.tap(ace)
    hand.tap(stock)
    for key in ("7", "d"):
        hand.page.keyboard.press(key)
    assert player.state == "paused"
    assert not hand.page.locator('[data-card="AH"]').is_visible()

    hand.page.keyboard.press("p")
    assert boxes(hand) == before
    hand.tap(ace)
    assert player.cards() == after("draw", "AH-h")


def test_two_thumbs_may_overlap(new_player):
    finger = take_hand(new_player, "touch")
    player = finger.player.open("klondike3", CHOICES)
    seven, ace = finger.spot("7H"), finger.spot("AH")
    finger.touch("touchStart", seven)
    finger.touch("touchStart", seven, ace)
    finger.touch("touchEnd")
    assert player.cards() == after("7H-1", "AH-h")


def test_touch_never_scrolls_zooms_or_selects(new_player):
    finger = take_hand(new_player, "touch")
    player = finger.player.open("penguin", 1)
    finger.page.evaluate("addEventListener('pointercancel', () => { window.taken = true; })")
    legend = finger.page.locator(".legend b").first
    finger.drag((200, 600), (200, 150))
    finger.tap((200, 620), times=2)
    finger.touch("touchStart", (180, 600), (220, 600))
    for spread in (40, 80, 150):
        finger.touch("touchMove", (200 - spread, 600), (200 + spread, 600))
    finger.touch("touchEnd")
    legend.dblclick()
    assert finger.page.evaluate(
        "[window.taken, visualViewport.scale, visualViewport.pageTop, `${getSelection()}`]"
    ) == [None, 1, 0, ""]
    assert player.stat("moves") == "0"
