"""What the table shows at each size, and what it keeps hidden."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.looks import choose
from tests.browser.table_setups import CHOICES, LONGEST
from winnable.catalogs.catalog import shipped

SIZES = [(320, 568), (390, 844), (568, 320), (768, 1024), (1440, 900), (2560, 1440)]

# The cards of the columns and the fan whose rank, or both of whose suit marks, cannot be seen.
# Points are in the artwork's units: the far corner of the rank, then of each suit mark.
UNREADABLE = """() => {
  const marks = {
    card: [[19, 22], [94, 19], [18, 37]],
    large: [[33, 32], [93, 32], [26, 59]],
    print: [[49, 47], [96, 47], [48, 108]],
  };
  const fanned = [...document.querySelectorAll(".column [data-card]")].concat(
    [...document.querySelectorAll('[data-in="waste"]')].slice(-3));
  return fanned.filter((card) => {
    const { x, y, width } = card.getBoundingClientRect();
    const face = card.querySelector(".side use").getAttribute("href").match(/\\w+/)[0];
    const [rank, ...suits] = marks[face].map(([across, down]) =>
      document.elementsFromPoint(x + (across * width) / 100, y + (down * width) / 100)
        .find((element) => element.matches(".card")) === card);
    return !rank || !suits.includes(true) || width < (face === "print" ? 22 : 32);
  }).map((card) => card.dataset.card);
}"""

OUTSIDE = """() => {
  const table = document.querySelector("#table").getBoundingClientRect();
  return [...document.querySelectorAll(".card, [data-pile], .legend div")].filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left < table.left || top < table.top || right > table.right || bottom > table.bottom;
  }).map((element) => element.outerHTML);
}"""

DRAWING = """() => [...document.querySelectorAll("[data-pile], .card")].map((element) => [
  element.ariaLabel, element.dataset.in, element.dataset.count,
  JSON.stringify(element.getBoundingClientRect()),
])"""

TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.mark.parametrize("game", LONGEST)
def test_the_longest_column_and_the_fan_are_readable_at_every_size(player, game):
    page = player.open(game, LONGEST[game]).page
    assert page.locator('[data-pile="7"] .card').count() == 19
    # Notices take room from a long column.
    player.press(*["Skip"] * (game == "penguin"), "Put away")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"() => innerWidth === {width}")
        page.evaluate(TWO_FRAMES)
        for large in (True, False):
            choose(page, largePrint=large)
            assert page.evaluate(UNREADABLE) == [], (width, height, large)
            assert page.evaluate(OUTSIDE) == [], (width, height, large)
        scrolled = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert page.evaluate(scrolled) == [width, height]


def test_penguin_shows_its_ranks_and_marks_the_beak(player):
    page = player.open("penguin", 1).page
    expect(page.locator(".legend b")).to_have_text(["7", "6"])
    expect(page.locator("[data-card]:has(.base-badge)")).to_have_attribute("data-card", "7D")
    assert player.violations() == []


def test_a_face_down_card_gives_nothing_away_even_after_an_undo(new_player):
    player = new_player(reduced_motion="no-preference").open("klondike3", CHOICES)
    player.play("draw", "AH-h")
    player.press("Undo", "Undo")
    markup = player.page.inner_html("#table")
    shown = set(player.cards())
    assert len(shown) == 7
    assert set(re.findall(r"\b[A2-9TJQK][CDHS]\b", markup)) == shown
    assert len(set(re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", markup))) == 7


def test_the_left_handed_setting_moves_the_stock_to_the_right(player):
    page = player.open("klondike3", CHOICES).page
    player.press("Menu", "Settings")
    page.get_by_label("Left-handed layout").check()
    page.keyboard.press("Escape")
    player.reload()
    stock, last = (page.locator(f'[data-pile="{name}"]').bounding_box() for name in ("stock", "7"))
    assert stock["x"] == last["x"]
    player.play("draw", "AS-h")
    assert player.cards()["AS"] == "home-S"


@pytest.mark.parametrize("game", LONGEST)
def test_a_flurry_of_moves_leaves_the_table_as_a_fresh_drawing_would(new_player, game):
    entry = shipped().entries(game)[0]
    player = new_player(reduced_motion="no-preference").open(game, entry.deal, entry.moves[:-5])
    # All in one task, so that every move interrupts the animations of those before it.
    player.page.evaluate(
        "(keys) => [...keys].forEach((key) => dispatchEvent(new KeyboardEvent('keydown', {key})))",
        "zzzzy" * 8 + "yyzy" * 2,
    )
    assert player.stat("moves") == str(len(entry.moves) - 5 + 48)
    player.page.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")
    expect(player.page.locator(".aloft, .side + .side")).to_have_count(0)
    played = player.page.evaluate(DRAWING)
    assert player.reload().page.evaluate(DRAWING) == played
