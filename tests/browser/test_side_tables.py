"""Help at a real table, and practice, as a player meets them."""

import json

import pytest
from playwright.sync_api import expect

import winnable
from tests.app.lost_games import LOST_GAMES

SHOWING = {"7H": "1", "2S": "2", "TD": "3", "KC": "4", "AS": "5", "8S": "6", "7D": "7"}


def picker(player):
    return player.page.locator("#picker")


def expect_hint(player, move):
    expect(player.page.locator("[data-hint][data-chance]")).to_have_attribute("data-hint", move)


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_a_real_game_is_entered_on_a_small_phone(new_player, size):
    player = new_player(size).open("klondike3", 4)
    player.play("draw")
    mine = player.cards()
    player.press("Menu", "Help at a real table", "Enter the cards", "7 of hearts", "3 of spades")
    expect(player.button("7 of hearts").and_(picker(player).locator("button"))).to_be_disabled()
    assert player.violations() == []
    sizes = (
        picker(player)
        .locator("button")
        .evaluate_all("all => all.map((b) => b.getBoundingClientRect())")
    )
    assert all(min(box["width"], box["height"]) >= 32 for box in sizes)
    assert all(box["right"] <= size[0] and box["bottom"] <= size[1] for box in sizes)
    expect(picker(player).locator("output")).to_be_in_viewport(ratio=1)
    player.press("Undo last entry", "Undo last entry")
    picker(player).get_by_role("button", name="Redo").click()
    player.press("2 of spades", "10 of diamonds", "King of clubs")
    player.press("Ace of spades", "8 of spades", "7 of diamonds")
    assert player.cards() == SHOWING
    expect_hint(player, "AS-h")
    assert player.violations() == []

    player.play("AS-h")
    expect(picker(player)).to_contain_text("Which card turned up in column 5?")
    player.reload().press("9 of clubs")
    assert player.cards() == SHOWING | {"AS": "home-S", "9C": "5"}
    player.press("My game")
    assert (player.cards(), player.played_and_won()) == (mine, (0, 0))
    player.press("Menu", "Help at a real table", "Klondike Draw 3 · 1 move")
    assert player.cards()["9C"] == "5"


def test_a_view_opens_by_link_and_is_played_by_keyboard(player):
    real = winnable.deal("klondike3", 1).play("draw")
    keyboard = player.open("klondike3", real.view().line).page.keyboard
    assert player.state == "playing"
    expect_hint(player, real.advise().moves[0])
    for key in ("1", "Enter", "7", "Enter", "d"):
        keyboard.press(key)
    assert player.cards()["7D"] == "7"
    expect(picker(player)).to_be_visible()
    keyboard.press("Escape")
    keyboard.press("z")
    keyboard.press("d")
    keyboard.type("7d")
    expect(picker(player)).to_contain_text("7 of diamonds has been seen already")
    keyboard.type("10h")
    keyboard.press("Backspace")
    keyboard.type("10c1h4")
    keyboard.press("Enter")
    keyboard.press("Backspace")
    keyboard.type("13s")
    assert player.cards()["KS"] == "waste"
    keyboard.press("Control+z")
    for redo in ("y", "Control+y", "Control+Shift+z"):
        keyboard.press(redo)
        assert player.cards()["KS"] == "waste", redo
        keyboard.press("z")
        expect(picker(player)).to_contain_text("3 of 3")
    for key in ("ArrowRight", "ArrowDown", "ArrowUp"):
        keyboard.press(key)
    name = player.page.evaluate("document.activeElement.lastChild.textContent")
    keyboard.press("Enter")
    expect(picker(player)).to_be_hidden()
    assert (
        player.page.locator('[data-in="waste"]').last.get_attribute("aria-label").startswith(name)
    )
    assert (player.cards()["TC"], "TH" in player.cards()) == ("waste", False)
    expect(player.page.locator("#table :focus")).to_have_count(1)


def test_a_dead_end_at_a_real_table_is_given_no_verdict(player):
    game = winnable.deal("klondike3", 1).autoplay(effort=0.01)
    page = player.open("klondike3", game.position.play(game.moves).view().line).page
    expect(page.locator("#advice-text")).to_have_text("No way on is in sight.")
    expect(page.locator("#outlook")).to_be_hidden()


def test_a_real_game_has_no_link_until_its_cards_are_named(player):
    player.open("klondike3", 4).press("Menu", "Help at a real table", "Enter the cards", "Close")
    player.press("Menu", "Share")
    expect(player.page.locator("#notices")).to_contain_text("First say which card")
    expect(player.page.locator("#share")).to_be_hidden()


def test_a_mistake_is_practised_counted_and_exported(player):
    deal, moves, losing = LOST_GAMES["penguin"]
    page = player.open("penguin", deal).page
    player.play(*moves)
    player.press("Menu", "Practice")
    expect(page.locator("#notices")).to_contain_text("Review a game")
    player.press("Menu", "Review this game")
    expect(page.locator("#timeline-finding")).to_contain_text("1 losing move")
    player.press("Close", "Menu", "Statistics")
    expect(page.locator("#costs li")).to_have_text(["100 points lost to mistakes"])
    with page.expect_download() as download:
        player.press("Export everything")
    assert "reviewed.penguin" in json.loads(download.value.path().read_text())["entries"]

    player.press("Practise your mistakes")
    expect(page.locator("#advice")).to_contain_text("What is the best move?")
    player.play(moves[losing])
    expect(page.locator("#advice")).to_contain_text("No: that loses the game. The answer is to")
    assert player.violations() == []
    player.play(page.get_attribute("[data-hint]", "data-hint"))
    expect(page.locator("#advice")).to_contain_text("Right")
    player.press("Next")
    expect(page.locator("#notices")).to_contain_text("the last of your mistakes")
    assert player.stat("moves") == str(len(moves))
