"""The coach as a player meets it."""

import pytest
from playwright.sync_api import expect

import winnable
from tests.app.lost_games import COIN_TOSS, FAIR_MOVE_LOSES, LOST_DEAL, LOST_GAMES, after
from tests.browser.player import face_up
from tests.browser.table_setups import nearly_won
from tools.page_player import follow_hints, open_record

DEAL, MOVES, LOSING = LOST_GAMES["klondike3"]

HINT_NOW = """() => {
  const hint = document.querySelector("[data-hint]");
  return `${hint.dataset.hint}: ${hint.textContent}`;
}"""


def expect_outlook(player, outlook):
    expect(player.page.locator("[data-outlook]")).to_have_attribute("data-outlook", outlook)
    expect(player.page.locator("[data-outlook]")).to_be_visible()


def hint(player):
    player.press("Hint")
    return player.page.get_attribute("[data-hint]", "data-hint")


def test_a_game_is_lost_rewound_and_won(player):
    page = player.page
    player.open("klondike3", DEAL).play(*MOVES)
    expect(page.locator("[data-outlook]")).to_have_count(0)
    player.press("Hint")
    expect_outlook(player, "lost")
    expect(page.locator("[data-hint]")).to_have_count(0)

    player.press("Rewind")
    expect_outlook(player, "winnable")
    assert player.cards() == face_up(after("klondike3", DEAL, MOVES[:LOSING]))
    expect(page.locator(".blunder")).to_have_attribute("data-card", "TC")
    expect(page.locator("#speech")).to_contain_text("10 of clubs to column 4 here lost the game")
    player.press("Redo")
    expect_outlook(player, "lost")
    page.keyboard.press("r")
    expect_outlook(player, "winnable")

    for _ in range(3):
        player.play(hint(player))
    follow_hints(page)
    expect(page.locator("#victory")).to_contain_text("counts as assisted")

    player.press("Review")
    expect(page.locator("[data-judgement]").first).to_be_attached()
    page.keyboard.press("Escape")
    expect(page.locator("#victory")).to_be_focused()
    assert set(player.cards().values()) == {"home-" + suit for suit in "CDHS"}


def test_hints_win_with_auto_play_on(player):
    open_record(player.open().page, "penguin", "4")
    player.press("Menu", "Settings")
    player.page.get_by_label("Auto-play").check()
    player.press("Close")
    assert follow_hints(player.page).hints < 160
    assert player.state == "won"


def test_a_hint_has_its_chance_and_says_when_it_peeked(player):
    game, deal, moves = COIN_TOSS
    words = player.open(game, deal, moves[:2]).page.locator("[data-hint]")
    fair = winnable.deal(game, deal).play(moves[:2]).advise()
    assert hint(player) == fair.moves[0]
    expect(words).to_have_attribute("data-chance", str(round(100 * fair.chance)))
    expect(player.page.locator("#chance")).to_contain_text(f"{round(100 * fair.chance)}%")
    assert words.get_attribute("data-peeked") is None

    player.open(*FAIR_MOVE_LOSES).play(hint(player))
    peeked = hint(player)
    expect(player.page.locator("[data-hint][data-peeked]")).to_contain_text("Peeked")
    player.press("Menu", "Settings")
    player.page.get_by_label("Never look at hidden cards").check()
    player.press("Close")
    assert hint(player) != peeked
    assert words.get_attribute("data-peeked") is None
    expect(player.button("Show me")).to_be_hidden()


def test_a_hint_of_draws_counts_down_with_no_gap_and_a_tap_plays_the_hinted_card(player):
    page = player.open("klondike1", 3, ["draw"] * 25).page
    while not (hint(player) == "draw" and "Draw twice" in page.text_content("[data-hint]")):
        player.play(hint(player))
    player.play("draw")
    assert page.evaluate(HINT_NOW).startswith("draw: Draw once")
    player.play("draw")
    move = page.evaluate(HINT_NOW)[:4]
    page.click(f'[data-card="{move[:2]}"]')
    assert player.cards()[move[:2]][0] == move[3]
    assert page.locator("[data-hint], .hinted").count() == 0


def test_a_deal_outside_the_catalog_gets_its_verdict(player):
    player.open("klondike1", LOST_DEAL)
    expect(player.page.locator("#advice")).to_contain_text("This deal cannot be won")
    expect(player.page.locator("#deal-verdict")).to_contain_text("unwinnable")


def test_show_me_pauses_steps_and_finishes_without_a_win(player):
    page = player.page
    page.clock.install()
    player.open("klondike1", nearly_won(1)).press("Outlook")
    expect_outlook(player, "winnable")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    expect(player.button("Show me")).to_have_accessible_description("forfeits")
    player.press("Show me")
    expect(page.locator("#timeline")).to_contain_text("the game will not count as a win")
    slider = page.get_by_role("slider", name="Timeline")
    expect(slider).to_have_value("0")
    page.clock.run_for(500)
    player.press("Pause")
    page.clock.run_for(5000)
    expect(slider).to_have_value("1")
    player.press("Step forward", "Step forward", "Step back")
    expect(slider).to_have_value("2")
    assert player.stat("moves") == "0"
    player.press("Play")
    page.clock.run_for(5000)
    expect(page.locator("#victory")).to_contain_text("does not count as a win")


def test_the_review_takes_the_keyboard_and_gives_the_game_back(player):
    page = player.page
    player.open("klondike3", DEAL, MOVES[:-1]).play(MOVES[-1])
    player.press("New game")
    expect(page.get_by_text("a win of this deal is marked as assisted")).to_be_visible()
    player.press("Review it first")
    slider = page.get_by_role("slider", name="Timeline")
    expect(slider).to_be_focused()
    expect(page.locator("[data-judgement]")).to_have_count(len(MOVES))
    expect(page.locator("#timeline-finding")).to_contain_text("cost you")
    assert len(page.get_attribute("#timeline-graph polyline", "points").split()) > LOSING
    page.locator("#decisions button", has_text=f"Move {LOSING + 1} ").click()
    expect(slider).to_have_value(str(LOSING))
    expect(page.locator("[data-judgement]").nth(LOSING)).to_have_attribute(
        "data-judgement", "mistake"
    )
    assert "Moving the 10 of clubs to column 4" in slider.get_attribute("aria-valuetext")
    for key in ("d", "z", "Control+z", "ArrowLeft", "ArrowLeft"):
        page.keyboard.press(key)
    assert player.cards() == face_up(after("klondike3", DEAL, MOVES[: LOSING - 2]))
    page.keyboard.press("Escape")
    assert player.cards() == face_up(after("klondike3", DEAL, MOVES))
    player.play("draw")
    assert player.stat("moves") == str(len(MOVES) + 1)


@pytest.mark.parametrize(("size", "scheme"), [((320, 568), "light"), ((568, 320), "dark")])
def test_the_coach_is_accessible_and_leaves_a_phone_s_table_in_view(new_player, size, scheme):
    player = new_player(size, color_scheme=scheme).open("klondike3", DEAL, MOVES)
    page = player.page
    expect(page.get_by_text("proved winnable", exact=True)).to_be_in_viewport(ratio=1)
    player.press("Outlook")
    expect_outlook(player, "lost")
    assert player.violations() == []
    player.press("Menu", "Review this game")
    expect(page.locator("#timeline-finding")).to_contain_text("cost you")
    expect(page.locator("#timeline-finding")).to_be_visible()
    page.locator("#decisions button").first.click()
    expect(page.locator("#timeline-text")).to_contain_text("Instead")
    assert player.violations() == []
    for part in page.locator("#timeline :is(button, input, p):visible, .blunder").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    table, panel = (page.locator(name).bounding_box() for name in ("#table", "#timeline"))
    assert table["width"] * table["height"] > size[0] * size[1] / 2
    beside, below = panel["x"] - table["width"], panel["y"] - table["y"] - table["height"]
    assert max(beside, below) > -1
