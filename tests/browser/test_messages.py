"""The page in a made-up language, which has no Latin letter."""

import re

import pytest
from playwright.sync_api import expect

from tests.app.lost_games import LOST_GAMES
from winnable.catalogs.catalog import shipped
from winnable.locales.english import catalog
from winnable.site.build import site_files

# All text and labels, shown or not, and the title.
WORDS = """() => {
  const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [document.title];
  while (nodes.nextNode()) {
    const skipped = nodes.currentNode.parentElement.closest("script, noscript, kbd, .named");
    if (!skipped) found.push(nodes.currentNode.data);
  }
  for (const name of ["aria-label", "aria-valuetext", "title"]) {
    document.querySelectorAll(`[${name}]`).forEach((it) => found.push(it.getAttribute(name)));
  }
  return found.join(" ");
}"""


def translated(text):
    if isinstance(text, list):
        return list(map(translated, text))
    return re.sub(r"\{[^}]*\}|[A-Za-z]", lambda found: found[0] if found[0][1:] else "ж", text)


@pytest.fixture
def files(monkeypatch):
    texts = {key: translated(text) for key, text in catalog()["texts"].items()}
    monkeypatch.setitem(catalog(), "texts", texts | {"page.locale": "ru"})
    return site_files()


def test_every_word_comes_from_the_catalog(player):
    page, english = player.page, set()

    def look():
        english.update(re.findall("[A-Za-z]{3,}", page.evaluate(WORDS)))

    def open_dialog(name):
        page.click("#open-menu")
        page.click(f'#menu [data-opens="{name}"]')
        expect(page.locator(f"dialog#{name}")).to_be_visible()

    deal, moves, _ = LOST_GAMES["klondike3"]
    player.open("klondike3", deal, moves[:-1]).play(moves[-1])
    for key, shown in (("o", "#rewind"), ("r", ".blunder"), ("h", "[data-hint]")):
        page.keyboard.press(key)
        expect(page.locator(shown)).to_be_visible()
        look()
    for key in ("1", "Enter", "2", "Enter", "Escape", "z", "n"):
        page.keyboard.press(key)
        look()
    page.click("#leave-review")
    expect(page.locator("#decisions button")).to_be_visible()
    look()
    page.keyboard.press("Escape")
    for asks, shown in (("practice", '[data-offer="answer"]'), ("real", "#real-start")):
        page.click("#open-menu")
        page.click(f'#menu [data-asks="{asks}"]')
        look()
        page.click(shown)
        look()

    player.open("penguin", "x")
    look()
    player.open("penguin", 1, shipped().find("penguin", 1).moves)
    expect(page.locator("#victory")).to_be_visible()
    for name in ("daily", "statistics", "paste"):
        open_dialog(name)
        look()
        page.keyboard.press("Escape")
    open_dialog("paste")
    page.click("#paste-open")
    expect(page.locator("#paste-fault")).to_contain_text("ж")
    look()
    assert english == {"Winnable"}
