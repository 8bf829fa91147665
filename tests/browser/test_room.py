"""Nothing covers the cards, and nothing overflows a small screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hands import take_hand
from tests.browser.table_setups import LONGEST
from tests.browser.test_finishing import nearly_won
from tests.browser.test_keeping import import_file
from tests.browser.test_menu import DIALOGS
from tests.browser.test_table_looks import TWO_FRAMES

SIZES = [(320, 454), (320, 568), (568, 320), (667, 375), (1024, 600), (1440, 900)]

COVERED = """() => {
  const tray = document.querySelector("#tray").getBoundingClientRect();
  const notices = [...document.querySelectorAll(".notice")].map((it) => it.getBoundingClientRect());
  return [...document.querySelectorAll(".card, [data-pile], .legend div")].filter((element) => {
    const box = element.getBoundingClientRect();
    return notices.some(({ left, right, top, bottom }) =>
      box.left < right && left < box.right && Math.max(top, tray.top) < box.bottom
        && box.top < Math.min(bottom, tray.bottom));
  }).map((element) => element.dataset.card ?? element.className);
}"""
# Whatever reaches past the window's sides, or past its own box without being scrolled or elided.
OVERFLOWING = """() => [...document.body.querySelectorAll(":not(svg *, #table *)")].filter((it) => {
  const { left, right, bottom, width } = it.getBoundingClientRect();
  if (!width || it.closest(".unseen, #heading > * > *, input")) return false;
  const spills = it.clientWidth && it.scrollWidth > it.clientWidth + 1
    && !it.matches("#heading > *, .sheet-head, #paste-text");
  const sunk = bottom > innerHeight + 1 && it.closest("#tools, #status");
  return left < -1 || right > innerWidth + 1 || spills || sunk;
}).map((it) => it.outerHTML.slice(0, 70))"""
PILES_IN_ORDER = """() => [...document.querySelectorAll("[data-pile]")]
  .map((pile) => [pile.dataset.pile, pile.getBoundingClientRect()])
  .sort(([, one], [, other]) => one.y - other.y || one.x - other.x).map(([name]) => name)"""


def enlarge_text(player):
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 23}})


def assert_clear_at_every_size(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"() => innerWidth === {width} && innerHeight === {height}")
        page.evaluate(TWO_FRAMES)
        assert page.locator(".notice:visible").count()
        assert page.evaluate(COVERED) == [], (width, height)


@pytest.mark.parametrize(
    ("game", "deal", "large"),
    [
        pytest.param("penguin", 1, False, id="introduction"),
        pytest.param("klondike1", 9, False, id="hint"),
        *(pytest.param(*long, True, id=f"long {long[0]}, large text") for long in LONGEST.items()),
    ],
)
def test_no_notice_lies_over_a_card(player, game, deal, large):
    if large:
        enlarge_text(player)
    player.open(game, deal)
    if deal != 1:
        player.press("Hint")
        expect(player.page.locator("#outlook")).to_have_text(re.compile("Winnable|Lost"))
    assert_clear_at_every_size(player.page)
    for number in range(2):
        import_file(player, b"[" * number, name=f"{number}.json")
        expect(player.page.locator("#notices .notice")).to_have_count(number + 1)
    assert_clear_at_every_size(player.page)


@pytest.mark.parametrize("size", [(320, 454), (568, 320)], ids=str)
def test_notices_that_pile_up_show_the_newest_and_keep_the_piles_in_order(new_player, size):
    player = new_player(size).open("penguin", 1)
    page = player.page
    before = page.evaluate(PILES_IN_ORDER)
    player.press("Hint")
    expect(page.locator("[data-hint]")).to_be_in_viewport(ratio=1)
    for number in range(2):
        import_file(player, b"", name=f"{number}.json")
        expect(page.get_by_text(f"{number}.json was not")).to_be_in_viewport(ratio=1)
    player.press("Outlook")
    expect(page.locator("#outlook")).to_be_in_viewport(ratio=1)
    assert page.evaluate(PILES_IN_ORDER) == before


def test_a_hint_moves_no_card_that_is_out_of_its_way(new_player):
    player = new_player((1440, 900)).open("klondike1", 9)
    places = "(cards) => cards.map((card) => JSON.stringify(card.getBoundingClientRect()))"
    before = player.page.locator(".card").evaluate_all(places)
    player.press("Hint")
    expect(player.page.locator("[data-hint]")).to_be_visible()
    assert player.page.locator(".card").evaluate_all(places) == before


def test_a_notice_that_goes_during_a_drag_does_not_end_it(new_player):
    hand = take_hand(new_player, "mouse")
    player = hand.player.open("penguin", 1)
    hand.press("4C")
    hand.move("a")
    hand.page.evaluate("document.querySelector('#introduction').hidden = true")
    hand.page.evaluate(TWO_FRAMES)
    hand.release()
    assert player.cards()["4C"] == "a"


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1100, 700)], ids=str)
def test_large_text_overflows_nothing(new_player, size):
    player = new_player(size)
    enlarge_text(player)
    page = nearly_won(player).page
    assert page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") > 1.4 * 15
    found = {"table": page.evaluate(OVERFLOWING)}
    steps = [["Hint", "Show me"], ["Close", "New game"], ["Review it first"], ["Close", "Pause"]]
    steps += [["Resume", "Auto-finish"], ["Menu"], *([name, "Close"] for name in DIALOGS)]
    for presses in steps:
        for name in presses:
            player.press(*["Menu"] * (name in DIALOGS[1:]))
            player.button(name).wait_for()
            found[f"before {name}, in {presses}"] = page.evaluate(OVERFLOWING)
            player.press(name)
            if name in DIALOGS:
                expect(page.locator("dialog[open]:not(#menu)")).to_be_visible()
    assert {name: faults for name, faults in found.items() if faults} == {}
