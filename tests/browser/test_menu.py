import pytest
from playwright.sync_api import expect

from tests.browser.player import face_up
from tests.browser.test_finishing import nearly_won
from tests.formats.samples import PENGUIN, PENGUIN_BOARD, PENGUIN_DECK
from winnable.engine.record import numbered_deal, parse_source
from winnable.games.registry import rules_of

DIALOGS = ["Daily deal", "Statistics", "Settings", "Share", "Help", "Play or check your own deal"]


@pytest.mark.parametrize(("size", "scheme"), [((320, 568), "dark"), ((1440, 900), "light")])
def test_axe_finds_nothing_in_any_dialog_or_panel(new_player, size, scheme):
    player = nearly_won(new_player(size, color_scheme=scheme))
    found = {"table": player.violations()}
    for presses in (["New game"], ["Keep playing", "Pause"], ["Resume", "Auto-finish"], ["Menu"]):
        player.press(*presses)
        found[presses[-1]] = player.violations()
    for name in DIALOGS:
        player.press(name)
        expect(player.page.locator("dialog[open]:not(#menu)")).to_be_visible()
        found[name] = player.violations()
        player.press("Close", "Menu")
    player.press("Penguin")
    found["introduction"] = player.violations()
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_the_keys_press_the_buttons(player):
    player.open("klondike1", 1)
    start = player.cards()
    for key in ("d", "D", "z", "Control+z", "y", "Control+Shift+z", "z", "z"):
        player.page.keyboard.press(key)
    assert (player.cards(), player.stat("moves")) == (start, "8")
    for key, dialog in [("?", "Help"), ("n", "Leave this game?")]:
        player.page.keyboard.press(key)
        expect(player.page.get_by_role("dialog", name=dialog)).to_be_visible()
        player.page.keyboard.press("d")
        player.page.keyboard.press("Escape")
    assert player.stat("moves") == "8"


def test_restart_and_level(player):
    start = player.open("klondike3", 1).cards()
    player.play("7D-7")
    player.press("Menu", "Restart this deal", "Keep playing")
    assert player.stat("moves") == "1"
    player.press("Menu", "Restart this deal", "Restart")
    assert (player.cards(), player.stat("moves")) == (start, "0")
    player.press("Menu")
    player.page.get_by_label("Expert").check()
    player.press("Deal at this level")
    expect(player.page.locator("#deal")).to_contain_text("expert")


def test_settings_take_effect_and_last(player):
    player.open("klondike1", 1).press("Menu", "Settings")
    for label in ("Dark", "Four-colour suits", "Left-handed layout", "Hide score and clock"):
        player.page.get_by_label(label).check()
    player.reload()
    root = player.page.locator("html")
    expect(root).to_have_attribute("data-theme", "dark")
    assert root.evaluate("(root) => getComputedStyle(root).getPropertyValue('--suit-D')")
    expect(player.page.locator("[data-stat]:visible")).to_have_count(1)
    assert player.page.locator('[data-pile="stock"]').bounding_box()["x"] > 640


def test_a_shared_position_opens_in_another_browser(new_player):
    player = new_player().open("klondike3", 1)
    player.play("7D-7", "draw")
    player.press("Menu", "Share")
    expect(player.page.locator("#deal-link")).to_have_value(player.site + "?game=klondike3&deal=1")
    link = player.page.input_value("#position-link")
    assert new_player().visit(link.removeprefix(player.site)).cards() == player.cards()


def test_a_pasted_deal_is_refused_with_its_cause_or_played(player):
    player.open("klondike1").press("Menu", "Play or check your own deal")
    box = player.page.locator("#paste-text")
    box.fill("AS KS <b>")
    player.press("Play and check")
    expect(player.page.locator("#paste-fault")).not_to_be_empty()
    expect(box).to_have_value("AS KS <b>")
    position = numbered_deal(rules_of("klondike1"), 123_456_789).start.play("draw")
    box.fill(f"# from a friend\r\n{position.line().lower()}\r\n")
    player.press("Play and check")
    assert player.cards() == face_up(position)
    expect(player.page.locator("#deal-verdict")).to_contain_text("not in the catalog")


def test_the_box_takes_microsofts_numbers_and_labels_the_one_that_is_lost(player):
    page = player.open("freecell").page
    for deal, label in ((8_589_934_591, "winnable"), (11_982, "unwinnable")):
        player.press("Menu", "Play or check your own deal")
        page.fill("#paste-text", str(deal))
        player.press("Play and check")
        expect(page.locator("#deal-verdict")).to_have_text(f"{label}, not in the catalog")
        assert page.text_content("#deal-name") == f"Deal {deal}"
        assert player.cards() == face_up(numbered_deal(rules_of("freecell"), deal).start)


def test_the_news_that_a_deal_is_in_the_catalog_leaves_with_that_deal(player):
    page = player.open("freecell").page
    for deal, count in ((617, 1), (1, 1), (11_982, 0)):
        player.press("Menu", "Play or check your own deal")
        page.fill("#paste-text", str(deal))
        player.press("Play and check")
        assert page.text_content("#notices").count("it is in the catalog") == count


def test_a_pasted_layout_opens_in_its_own_game_and_a_list_offers_its_deals(new_player):
    player = new_player((320, 568))
    fetched = []
    player.page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    player.open("klondike1").play("draw")
    player.press("Hint")
    expect(player.page.locator("[data-hint]")).to_be_visible()
    assert "extras.json" in fetched
    assert not {"readers.json", "paste.js"} & set(fetched)

    player.press("Menu", "Play or check your own deal")
    box = player.page.locator("#paste-text")
    box.fill(PENGUIN_BOARD)
    player.press("Play and check")
    expect(player.page.locator("#paste-fault")).to_contain_text("looks like Penguin")
    player.press("Open it in Penguin")
    assert player.cards() == face_up(parse_source(PENGUIN, PENGUIN_DECK).start)

    player.press("Menu", "Play or check your own deal")
    box.fill("Deal;Note\n3;<b>\nx<i>y;b\n5;c\nx<u>y;d")
    player.press("Play and check")
    expect(player.page.locator("#paste-fault")).to_contain_text("Line 3: 'x<i>y' is not")
    expect(player.page.locator("#paste-choices")).to_contain_text("Line 5: 'x<u>y' is not")
    expect(player.button("Open deal 3, on line 2")).to_be_in_viewport()
    assert player.violations() == []
    box.press("End")
    box.press_sequentially("d")
    expect(player.page.locator("#paste-choices")).to_be_hidden()
    player.press("Play and check")
    player.button("Open deal 3, on line 2").dispatch_event("click", {"detail": 2})
    player.press("Open deal 5, on line 4")
    assert player.cards() == face_up(parse_source(PENGUIN, "5").start)


def test_the_introduction_to_penguin_blocks_nothing_and_comes_once(new_player):
    player = new_player((568, 320)).open("penguin", 1)
    introduction = player.page.get_by_role("region", name="Introduction to Penguin")
    player.press("Next")
    expect(introduction).to_contain_text("down by suit")
    player.play("4C-g")
    assert player.cards()["4C"] == "g"
    expect(introduction).to_be_hidden()
    player.reload()
    expect(introduction).to_be_hidden()
