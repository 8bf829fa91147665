"""A table with a reserve."""

import re

from playwright.sync_api import expect

from tests.browser.test_room import assert_clear_at_every_size
from tests.browser.test_table_keyboard import Listener


def test_the_reserve_is_played_by_every_means_and_gives_nothing_away(new_player):
    player = new_player((320, 568), reduced_motion="no-preference").open("canfield", 2)
    page, reserve = player.page, player.page.locator('[data-pile="reserve"]')
    assert_clear_at_every_size(page)
    player.press("Skip")
    expect(page.locator(".legend b")).to_have_text(["7"])
    assert player.violations() == []

    player.play("TC-2", "JH-3")
    assert (player.cards()["3C"], player.cards()["7S"]) == ("2", "reserve")
    # On its count.
    box = reserve.bounding_box()
    page.mouse.click(box["x"] + box["width"] * 0.15, box["y"] + box["height"] * 0.9)
    assert (player.cards()["7S"], reserve.get_attribute("data-count")) == ("home-S", "10")

    player.press("Undo")
    listener = Listener(player)
    assert listener.press("0") == "7 of spades, reserve, on 10 cards face down"
    assert "7 of spades to spades foundation" in listener.press("Shift+Enter")

    player.press("Undo", "Undo")
    assert (player.cards()["3C"], reserve.get_attribute("data-count")) == ("reserve", "12")
    markup = page.inner_html("#table")
    assert set(re.findall(r"\b[A2-9TJQK][CDHS]\b", markup)) == set(player.cards())
    assert "7 of spades" not in markup
