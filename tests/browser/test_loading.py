"""The page waits for the deals of no game that it cannot open with."""

from playwright.sync_api import expect


def test_a_game_whose_deals_have_not_arrived_holds_up_only_itself(player):
    page = player.page
    page.route("**/deals-klondike3.json", lambda route: route.abort())
    player.open("PENGUIN", 1).play("8C-h")
    expect(page.locator("#deal-name")).to_have_text("Deal 1 · easy")

    player.reload().press("Hint")
    expect(page.locator("[data-hint]")).to_be_visible()

    player.press("Menu", "Klondike Draw 3")
    expect(page.locator("#notices")).to_contain_text("Check your connection")
    assert player.stat("moves") == "1"
    page.unroute("**/deals-klondike3.json")
    player.press("Menu", "Klondike Draw 3")
    expect(page.locator("#game-title")).to_have_text("Klondike Draw 3")

    assert player.open("penguin", "x").page.text_content("#game-title") == "Klondike Draw 3"


def test_a_first_visit_by_a_bad_link_gets_the_default_game(player):
    assert player.open("penguin", "x").page.text_content("#game-title") == "Klondike Draw 1"


def test_a_game_that_arrives_after_the_menu_is_closed_does_not_take_the_table(player):
    held = []
    player.page.route("**/deals-penguin.json", lambda route: held.append(route))
    with player.page.expect_request("**/deals-penguin.json"):
        player.open().press("Menu", "Penguin", "Close")
    with player.page.expect_response("**/deals-penguin.json"):
        held[0].continue_()
    # This dialog waits for every game's deals.
    player.press("Menu", "Play or check your own deal")
    expect(player.page.locator("#paste")).to_be_visible()
    assert player.page.text_content("#game-title") == "Klondike Draw 1"


def test_a_reload_keeps_its_own_game_whatever_another_tab_has_chosen(player):
    player.open("penguin", 1).play("8C-h")
    player.another_tab().open("klondike3", 1)
    assert player.reload().page.text_content("#game-title") == "Penguin"
