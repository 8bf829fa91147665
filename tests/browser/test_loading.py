"""The page waits for the files of no game but the one that it opens with."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import face_up
from winnable.catalogs.catalog import shipped
from winnable.engine.record import numbered_deal
from winnable.games.registry import GAME_NAMES, rules_of

SHARED = ("micropython.js", "micropython.wasm", "core.json", "/words-en.json")


def hold_all_but(page, game):
    """Holds back each of the release's files that the first move of a game should not need."""
    held, needed = [], (*SHARED, f"game-{game}.json")
    page.route(
        re.compile("/release-"),
        lambda route: (
            route.continue_() if route.request.url.endswith(needed) else held.append(route)
        ),
    )
    return held


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_first_move_needs_only_the_shared_files_and_its_own_game(player, game):
    hold_all_but(player.page, game)
    entry = shipped().entries(game)[0]
    move = entry.moves[0]
    player.open(game, entry.deal).play(move)
    played = face_up(numbered_deal(rules_of(game), entry.deal).start.play(move))
    assert player.cards() == played
    assert player.reload().cards() == played


def test_what_is_asked_for_at_once_waits_for_the_other_games(player):
    page = player.page
    # Help with a deal of another game is looked at when a game is opened.
    player.open("penguin", 1).play("8C-h")
    player.press("Hint")
    expect(page.locator("[data-hint]")).to_be_visible()
    hold_all_but(page, "freecell")
    player.open("freecell", 1).play("6S-a")
    player.press("Menu", "Statistics")
    page.unroute_all()
    page.get_by_role("dialog", name="Statistics").get_by_label("Klondike Draw 3").check()
    expect(page.locator("#figures")).to_contain_text("Best score")
    player.press("Close", "Menu", "Penguin")
    expect(page.locator("#deal-name")).to_have_text("Deal 1 · easy · assisted")


def test_a_dialog_whose_script_failed_to_load_opens_at_the_next_try(player):
    player.page.route("**/records.js", lambda route: route.abort())
    player.open().press("Menu", "Share")
    expect(player.page.locator("#notices")).to_contain_text("Check your connection")
    player.page.unroute("**/records.js")
    player.press("Menu", "Share")
    expect(player.page.locator("#deal-link")).to_have_value(re.compile("game=klondike1&deal="))


def test_a_first_visit_by_a_bad_link_gets_the_reason_once_and_the_default_game(player):
    hold_all_but(player.page, "klondike1")
    player.page.route("**/game-penguin.json", lambda route: route.continue_())
    line = numbered_deal(rules_of("penguin"), 1).start.line()
    player.open("penguin", line.partition("@")[2])
    expect(player.page.locator("#notices .notice")).to_have_text([re.compile("beak")])
    assert player.page.text_content("#game-title") == "Klondike Draw 1"


def test_a_game_whose_file_has_not_arrived_holds_up_only_itself(player):
    page = player.page
    page.route("**/game-klondike3.json", lambda route: route.abort())
    player.open("PENGUIN", 1).play("8C-h")
    expect(page.locator("#deal-name")).to_have_text("Deal 1 · easy")

    player.reload().press("Hint")
    expect(page.locator("[data-hint]")).to_be_visible()

    player.press("Menu", "Klondike Draw 3")
    expect(page.locator("#notices")).to_contain_text("Check your connection")
    assert player.stat("moves") == "1"
    page.unroute("**/game-klondike3.json")
    player.press("Menu", "Klondike Draw 3")
    expect(page.locator("#game-title")).to_have_text("Klondike Draw 3")

    assert player.open("penguin", "x").page.text_content("#game-title") == "Klondike Draw 3"


@pytest.mark.parametrize("reopened", [False, True])
def test_a_game_that_arrives_after_the_menu_is_closed_does_not_take_the_table(player, reopened):
    held = []
    player.page.route("**/game-penguin.json", lambda route: held.append(route))
    with player.page.expect_request("**/game-penguin.json"):
        player.open().press("Menu", "Penguin", "Close")
    if reopened:
        player.press("Menu")
    with player.page.expect_response("**/game-penguin.json") as arrival:
        held[0].continue_()
    arrival.value.finished()
    if not reopened:
        player.press("Menu")
    # This dialog waits for every game's file.
    player.press("Play or check your own deal")
    expect(player.page.locator("#paste")).to_be_visible()
    assert player.page.text_content("#game-title") == "Klondike Draw 1"


def test_a_reload_keeps_its_own_game_whatever_another_tab_has_chosen(player):
    player.open("penguin", 1).play("8C-h")
    player.another_tab().open("klondike3", 1)
    assert player.reload().page.text_content("#game-title") == "Penguin"
