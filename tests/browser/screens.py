"""A walk through every screen, in any language. To look at them on a small phone:

uv run python -m tests.browser.screens LANGUAGE DIR [WIDTH HEIGHT]
"""

import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.app.lost_games import LOST_GAMES
from tests.browser.player import Player
from tools.browser import launch_chromium, provide_chromium
from tools.build_page import install_packages
from tools.driving import serving
from winnable.catalogs.catalog import shipped
from winnable.site.build import site_files

# The words that are cut off, or that reach past the side of their box or of the window.
SPILLS = """() => {
  const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const [range, found] = [document.createRange(), []];
  while (nodes.nextNode()) {
    const parent = nodes.currentNode.parentElement;
    const shown = parent.checkVisibility({ visibilityProperty: true });
    if (!shown || parent.closest(".unseen, #decisions")) continue;
    const box = parent.closest("button, label, .button, .legend, p, h1, h2, dt, dd, th, td, body");
    const { left, right } = box.getBoundingClientRect();
    range.selectNode(nodes.currentNode);
    const text = range.getBoundingClientRect();
    const fits = text.left > Math.max(left, 0) - 1 && text.right < Math.min(right, innerWidth) + 1;
    if (text.width && !fits) found.push(nodes.currentNode.data);
  }
  return found;
}"""


def walk(player, language):
    """Brings up each screen in turn, and yields its name."""
    for part in (_coach, _side_tables, _records, _dialogs, _other_games):
        yield from part(player, language)


def _visit(player, language, game, deal, moves=()):
    player.visit(f"?game={game}&deal={deal}&moves={','.join(moves)}&lang={language}")


def _shown(player, selector):
    expect(player.page.locator(selector).first).to_be_visible()


def _from_menu(player, how, name):
    player.page.click("#open-menu")
    player.page.click(f'#menu [data-{how}="{name}"]')


def _coach(player, language):
    page = player.page
    deal, moves, _ = LOST_GAMES["klondike3"]
    _visit(player, language, "klondike3", deal, moves[:-1])
    player.play(moves[-1])
    for key, name, shown in (
        ("o", "outlook", "#rewind"),
        ("r", "rewind", ".blunder"),
        ("h", "hint", "[data-hint]"),
    ):
        page.keyboard.press(key)
        _shown(player, shown)
        yield name
    for key in ("1", "Enter", "2", "Enter", "Escape", "z", "n"):
        page.keyboard.press(key)
    yield "leave"
    page.click("#leave-review")
    _shown(player, "#decisions button")
    yield "review"
    page.keyboard.press("Escape")
    page.click("#pause")
    yield "paused"
    page.click("#resume")


def _side_tables(player, _):
    page = player.page
    _from_menu(player, "asks", "practice")
    _shown(player, '[data-offer="answer"]')
    yield "practice"
    page.click('[data-offer="answer"]')
    _shown(player, "#next-problem")
    yield "answer"
    _from_menu(player, "asks", "real")
    _shown(player, "#real-start")
    yield "real"
    page.click("#real-start")
    _shown(player, "#picker")
    yield "picker"
    page.keyboard.press("Escape")
    yield "real-table"


def _records(player, language):
    page = player.page
    won = shipped().entries("klondike1")[0]
    _visit(player, language, "klondike1", won.deal, won.moves)
    _shown(player, "#victory")
    yield "victory"
    for name in ("daily", "statistics", "share"):
        _from_menu(player, "opens", name)
        _shown(player, f"dialog#{name}")
        yield name
        page.keyboard.press("Escape")


def _dialogs(player, _):
    page = player.page
    page.click("#open-menu")
    _shown(player, "#menu")
    yield "menu"
    page.keyboard.press("Escape")
    for name in ("settings", "help", "paste"):
        _from_menu(player, "opens", name)
        _shown(player, f"dialog#{name}")
        if name == "paste":
            page.fill("#paste-text", "7H 8H")
            page.click("#paste-open")
            expect(page.locator("#paste-fault")).not_to_be_empty()
        yield name
        page.keyboard.press("Escape")


def _other_games(player, language):
    _visit(player, language, "penguin", 1)
    yield "penguin"
    _visit(player, language, "canfield", 2)
    yield "canfield"
    _visit(player, language, "freecell", "x")
    expect(player.page.locator("#notices p")).to_be_in_viewport(ratio=0.9)
    yield "bad-link"


def _save_pictures(page, stem):
    """Saves the window, and each further windowful of an open dialog."""
    scroll = """() => {
      const dialog = document.querySelector("dialog[open]"), before = dialog?.scrollTop;
      dialog?.scrollBy(0, dialog.clientHeight - 80);
      return dialog?.scrollTop !== before;
    }"""
    part = 0
    while not part or page.evaluate(scroll):
        part += 1
        page.screenshot(path=f"{stem}-{part}.png")


def main(language, folder, width=320, height=568):
    install_packages(dev=True)
    provide_chromium()
    with serving(site_files()) as server, sync_playwright() as playwright:
        size = {"width": int(width), "height": int(height)}
        context = launch_chromium(playwright).new_context(viewport=size, reduced_motion="reduce")
        player = Player(context.new_page(), server.url)
        for number, name in enumerate(walk(player, language)):
            print(name, *player.page.evaluate(SPILLS), *player.violations(), sep="\n  ")
            _save_pictures(player.page, Path(folder) / f"{language}-{number:02}-{name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
