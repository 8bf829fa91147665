import pytest
from playwright.sync_api import expect

from tests.browser.player import face_up
from winnable.games.registry import FAMILIES
from winnable.site.guides.build import Guide

PHONE = (320, 568)
# A `use` whose sprite has not loaded has no size.
ALL_DRAWN = "[...document.querySelectorAll('use')].every((use) => use.getBBox().width > 0)"


@pytest.mark.parametrize(
    ("name", "size", "scheme"),
    [("klondike", PHONE, "dark"), ("penguin", (1280, 800), "light"), ("freecell", PHONE, "light")],
)
def test_a_guide_has_no_accessibility_violation(new_player, name, size, scheme):
    reader = new_player(size, color_scheme=scheme)
    reader.page.goto(f"{reader.site}{name}.html")
    assert reader.violations() == []


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_a_guide_fits_a_small_phone_and_shows_its_cards_without_javascript(new_player, family):
    reader = new_player(PHONE, java_script_enabled=False)
    reader.page.goto(f"{reader.site}{family.guide}")
    assert reader.page.evaluate(ALL_DRAWN)
    assert reader.page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert reader.page.locator("figure > svg").first.bounding_box()["width"] == PHONE[0]


def test_play_from_here_opens_the_pictured_position(player):
    # tests/site/test_guides.py checks every link of every guide.
    family = FAMILIES[-1]
    guide = Guide(family)
    guide.render()
    player.page.goto(f"{player.site}{family.guide}")
    player.page.get_by_role("link", name="Play from here").last.click()
    expect(player.page.locator("body")).to_have_attribute("data-state", "playing")
    assert player.cards() == face_up(guide.figures[-1].position)


def test_a_position_from_a_guide_is_left_without_a_trace(player):
    player.page.goto(player.site + "klondike.html")
    player.page.get_by_role("link", name="Play from here").first.click()
    player.ready().play("draw")
    player.press("New game", "Deal new cards")
    assert player.played_and_won() == (0, 0)


@pytest.mark.parametrize(
    ("system", "setting", "dark"),
    [("light", "Dark", True), ("dark", "Light", False), ("dark", "Automatic", True)],
)
def test_a_guide_follows_the_tables_theme(new_player, system, setting, dark):
    player = new_player(color_scheme=system).open()
    player.press("Menu", "Settings")
    player.page.get_by_label(setting).check()
    player.page.goto(player.site + "penguin.html")
    page = "rgb(18, 25, 22)" if dark else "rgb(250, 247, 240)"
    expect(player.page.locator("body")).to_have_css("background-color", page)


def test_a_guides_play_button_starts_that_game(player):
    player.page.goto(player.site + "penguin.html")
    player.page.get_by_role("link", name="Play Penguin").click()
    expect(player.page.locator('[data-pile="g"]')).to_be_visible()


def test_a_guide_works_offline_after_one_visit_to_the_table(new_player, server):
    reader = new_player(service_workers="allow").open()
    reader.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    server.files.clear()
    reader.page.goto(reader.site + "penguin.html")
    expect(reader.page.get_by_role("heading", level=1)).to_have_text("How to play Penguin")
    assert reader.page.evaluate(ALL_DRAWN)
