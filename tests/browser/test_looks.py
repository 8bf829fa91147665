"""Tables, backs and large print, and the dialog that shows them."""

import json
import re

from playwright.sync_api import expect

from tests.browser.looks import choose
from winnable.app.settings import CHOICES
from winnable.games.registry import rules_of
from winnable.locales.english import in_english

PHONE = (320, 568)

LOOKS = """() => {
  const paint = (query) => getComputedStyle(document.querySelector(query)).backgroundImage;
  const { felt, back } = document.documentElement.dataset;
  const symbols = [...document.querySelectorAll(".back use")].map((use) =>
    document.querySelector(`${use.href.baseVal} use`).href.baseVal);
  const bar = document.createElement("i");
  bar.style.color = document.querySelector('[name="theme-color"]').content;
  return {
    chosen: [felt, back, ...new Set(symbols), document.querySelector(".board").dataset.face],
    table: paint("#felt"),
    swatches: [...document.querySelectorAll('[name="felt"]')].map(({ value }) =>
      paint(`#settings [data-felt="${value}"]`)),
    bars: [bar.style.color, getComputedStyle(document.body).backgroundColor],
  };
}"""

# The heights in pixels of the smallest rank, with its pen, and of the smallest suit on show.
SMALLEST_INDEX = """() => {
  const heights = [...document.querySelectorAll("[data-card]")].map((card) => {
    const face = document.querySelector(card.querySelector(".side use").href.baseVal);
    const blank = document.querySelector(face.firstChild.href.baseVal);
    const unit = card.getBoundingClientRect().width / 100;
    return [face.querySelector('[href^="#glyph"]'), blank.querySelector("use")].map(
      (use) => 96 * unit * use.transform.baseVal[0].matrix.a);
  });
  return [0, 1].map((part) => Math.min(...heights.map((pair) => pair[part])));
}"""

OPEN_GAME = """async (game) => {
  await document.querySelector("#open-menu").click();
  document.querySelector(`#menu [data-game="${game}"]`).click();
}"""

DOUBLE_THE_WORDS = """() => {
  const dialog = document.querySelector("#settings");
  const nodes = document.createTreeWalker(dialog, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) nodes.currentNode.data = nodes.currentNode.data.replace(/\\w+/g, "$&$&");
}"""
OVERFLOWING = """() => [...document.querySelectorAll("#settings, #settings :is(div, label)")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.outerHTML)"""


def test_each_table_is_as_its_swatch_and_the_first_paint_has_the_chosen_looks(player):
    page = player.open("klondike3", 2).page
    assert page.evaluate(LOOKS)["chosen"] == ["classic", "trellis", "#back-trellis", "card"]
    tables = set()
    for theme in ("light", "dark"):
        choose(page, theme=theme)
        swatches = page.evaluate(LOOKS)["swatches"]
        for felt, back, swatch in zip(CHOICES["felt"], CHOICES["back"], swatches, strict=True):
            choose(page, felt=felt, back=back)
            looks = page.evaluate(LOOKS)
            assert looks["chosen"] == [felt, back, f"#back-{back}", "card"]
            assert (looks["table"], looks["swatches"]) == (swatch, swatches)
            assert looks["bars"][0] == looks["bars"][1]
            tables.add(swatch)
    assert len(tables) == 8

    choose(page, largePrint=True)
    chosen = page.evaluate(LOOKS)
    assert chosen["chosen"][-1] == "print"
    assert player.violations() == []
    held = []
    page.route(re.compile("/release-"), lambda route: held.append(route))
    page.reload(wait_until="domcontentloaded")
    assert (player.state, page.evaluate(LOOKS)) == ("loading", chosen)
    for route in held:
        route.continue_()


def test_large_print_is_half_as_tall_again_in_every_game_on_a_small_phone(new_player):
    page = new_player(PHONE).open().page
    for game in CHOICES["game"]:
        page.evaluate(OPEN_GAME, game)
        expect(page.locator("#game-title")).to_have_text(in_english(rules_of(game).title))
        usual = page.evaluate(SMALLEST_INDEX)
        choose(page, largePrint=True)
        large = page.evaluate(SMALLEST_INDEX)
        choose(page, largePrint=False)
        assert all(new >= max(15, 1.45 * old) for new, old in zip(large, usual, strict=True)), game


def test_the_dialog_works_by_keyboard_on_a_small_phone_with_long_words(new_player):
    player = new_player(PHONE)
    page = player.page
    page.add_init_script("delete Navigator.prototype.vibrate")
    player.open().press("Menu", "Settings")
    expect(page.locator("#sample")).to_have_css("display", "flex")
    expect(page.get_by_label("Sounds")).to_be_visible()
    expect(page.get_by_label("Vibration")).to_be_hidden()
    page.get_by_label("Classic").focus()
    for key in ("ArrowRight", "Tab", "ArrowLeft", "Tab", "Space"):
        page.keyboard.press(key)
    assert page.evaluate(LOOKS)["chosen"] == ["ocean", "leaves", "#back-leaves", "print"]
    shown = page.locator("#sample svg:visible use").evaluate_all(
        "(a) => a.map((u) => u.href.baseVal)"
    )
    assert [symbol[:7] for symbol in shown] == ["#print-"] * 4
    assert player.violations() == []

    page.evaluate(DOUBLE_THE_WORDS)
    assert page.evaluate(OVERFLOWING) == []
    page.locator("#settings input").last.focus()
    expect(player.button("Close")).to_be_in_viewport(ratio=1)


def test_the_first_paint_of_an_earlier_releases_view_has_the_default_looks(new_player):
    player = new_player(size=(320, 568))
    state = {"game": "klondike3", "settings": {"theme": "dark", "leftHanded": False}}
    stored = json.dumps(json.dumps({"release": "earlier", "search": "", "state": state}))
    player.page.add_init_script(f"localStorage['winnable.glimpse'] = {stored}")
    player.page.route("**/core.json", lambda _: None)
    player.page.goto(player.site, wait_until="domcontentloaded")
    expect(player.page.locator('html[data-theme="dark"]')).to_have_attribute("data-felt", "classic")
    assert player.page.locator('[data-pile="stock"]').bounding_box()["y"] < 100
