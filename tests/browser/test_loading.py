"""A first visit needs the deals of no game but the default and its link's."""

from playwright.sync_api import expect


def test_a_game_whose_deals_have_not_arrived_holds_up_only_itself(player):
    page = player.page
    page.route("**/deals-klondike3.json", lambda route: route.abort())
    player.open("PENGUIN", 1).play("8C-h")
    expect(page.locator("#deal-name")).to_have_text("Deal 1 · easy")

    player.press("Menu", "Klondike Draw 3")
    expect(page.locator("#notices")).to_contain_text("Check your connection")
    assert player.stat("moves") == "1"
    page.unroute("**/deals-klondike3.json")
    player.press("Menu", "Klondike Draw 3")
    expect(page.locator("#game-title")).to_have_text("Klondike Draw 3")

    assert player.open("penguin", "x").page.text_content("#game-title") == "Klondike Draw 3"


def test_a_first_visit_by_a_bad_link_gets_the_default_game(player):
    assert player.open("penguin", "x").page.text_content("#game-title") == "Klondike Draw 1"
