"""The page's weight, start-up and smoothness in Chromium, with compression on.

uv run python -m benchmarks.page [weight] [slow_start] [responsiveness] [dragging] [long_save]
"""

import json
import statistics
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from tools.browser import launch_chromium
from tools.driving import serving, stroke
from winnable.catalogs.catalog import shipped
from winnable.engine.rules import Rules
from winnable.games.registry import GAMES
from winnable.locales import LANGUAGES
from winnable.locales.english import in_english
from winnable.site.build import site_files

RUNS = 5
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
EMPTY_PAGE = b"<!doctype html><title>Empty</title><body data-state=playing>Empty"
FRAME = 1000 / 60
# Every setting that adds to the work of a move.
ADORNED: dict[str, object] = {
    "language": "ja",
    "felt": "wood",
    "back": "leaves",
    "largePrint": True,
    "sounds": True,
    "vibration": True,
}

NOTE_PLAYABLE = """new MutationObserver(() => {
  if (document.body?.dataset.state === "playing") window.playable ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] })"""
# The page notes its attempt in the history as it opens it. An observer would hear of that only
# after the background loads have begun.
NOTE_NEEDED = """history.replaceState = new Proxy(history.replaceState, { apply(...call) {
  window.needed ??= performance.getEntriesByType("resource").map((entry) => entry.name);
  return Reflect.apply(...call);
} })"""
PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
# For each press or release: the time in its handlers, and in drawing the frame that follows.
NOTE_RESPONSES = """window.responses = [];
for (const type of ["mousedown", "pointerup"]) {
  let began;
  addEventListener(type, () => { began = performance.now(); }, true);
  addEventListener(type, () => {
    const handling = performance.now() - began;
    requestAnimationFrame(() => {
      const drawing = performance.now();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => responses.push([type, handling + performance.now() - drawing]);
      port2.postMessage(0);
    });
  });
}"""
NOTE_FRAMES = """window.stamps = [];
requestAnimationFrame(function note(time) { stamps.push(time); requestAnimationFrame(note); })"""


@contextmanager
def fresh_page(browser: Browser, width: int = 1440, height: int = 900) -> Iterator[Page]:
    """Open a tab of a browser that has never seen the site."""
    size: Any = {"width": width, "height": height}
    with browser.new_context(viewport=size, service_workers="block") as context:
        context.add_init_script(NOTE_PLAYABLE)
        yield context.new_page()


def load(page: Page, url: str) -> tuple[float, float]:
    """Return the milliseconds until the first paint, and until the game takes a move."""
    page.goto(url, wait_until="commit")
    painted, playable = (
        page.wait_for_function(f"() => {mark}", polling=250).json_value()
        for mark in (PAINTED, "window.playable")
    )
    return painted, playable


def drag(page: Page, move: str, pause: int = 30) -> None:
    """Make a move, pausing for as few milliseconds as a quick player does."""
    grip, drop = page.evaluate(stroke(move))
    page.mouse.move(*grip)
    page.mouse.down()
    page.mouse.move(*drop, steps=3)
    page.wait_for_timeout(pause)
    page.mouse.up()
    page.wait_for_timeout(4 * pause)


def weight(browser: Browser, site: str) -> None:
    """Weigh a first visit by a link to each game, in each language."""
    for rules in GAMES:
        for language in LANGUAGES:
            first, hinted = _weigh(browser, f"{site}?game={rules.name}&lang={language}")
            print(
                f"{rules.name}, {language}: {first / 1000:.1f} KB before the first move,", end=" "
            )
            print(f"{hinted / 1000:.0f} KB up to the first hint")


def _weigh(browser: Browser, url: str) -> tuple[int, int]:
    """Count the bytes that cross the network, headers included, before a move and a hint."""
    with fresh_page(browser) as page:
        sizes: dict[str, int] = {}
        page.context.on("requestfinished", lambda done: sizes.update({done.url: _bytes(done)}))
        page.add_init_script(NOTE_NEEDED)
        load(page, url)
        early = page.evaluate("needed")
        page.keyboard.press("h")
        page.wait_for_selector("[data-hint]", state="attached")
        return sum(sizes[name] for name in [url, *early]), sum(sizes.values())


def _bytes(request: Any) -> int:
    sizes = request.sizes()
    return int(sizes["responseBodySize"] + sizes["responseHeadersSize"])


def slow_start(browser: Browser, site: str) -> None:
    """Time a first visit on a slow phone, over an empty page's."""

    def visit(url: str) -> tuple[float, float]:
        with fresh_page(browser, 390, 844) as page:
            # Leaves the browser's own start-up of a tab out of both timings.
            page.goto(site + "notices.txt")
            page.wait_for_timeout(1000)
            tools = page.context.new_cdp_session(page)
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            return load(page, url)

    runs = [(visit(site + "empty.html")[0], *visit(site)) for _ in range(RUNS)]
    empty, painted, playable = (statistics.median(column) for column in zip(*runs, strict=True))
    print(f"Slow phone, over an empty page ({empty:.0f} ms), median of {RUNS}:", end=" ")
    print(f"painted +{painted - empty:.0f} ms, playable +{playable - empty:.0f} ms")


def responsiveness(browser: Browser, site: str) -> None:
    """Win some deals of each game, timing every move, and then time the last cascade."""
    for rules in GAMES:
        print(f"{in_english(rules.title)}: {_play_timed(browser, site, rules, {})}", flush=True)
    print(f"With {ADORNED}: {_play_timed(browser, site, GAMES[0], ADORNED)}")


def _play_timed(browser: Browser, site: str, rules: Rules, settings: dict[str, object]) -> str:
    with fresh_page(browser) as page:
        stored = json.dumps(json.dumps(settings | {"version": 1}))
        page.add_init_script(f"localStorage['winnable.settings'] ??= {stored}")
        responses = []
        for entry in shipped().entries(rules.name)[:RUNS]:
            load(page, f"{site}?game={rules.name}&deal={entry.deal}")
            page.wait_for_timeout(2000)
            page.evaluate(NOTE_RESPONSES)
            for move in entry.moves:
                drag(page, move)
            page.wait_for_selector('body[data-state="won"]')
            responses += page.evaluate("responses")
        worst = max(
            _percentile([time for kind, time in responses if kind == wanted], 95)
            for wanted in ("mousedown", "pointerup")
        )
        page.evaluate(NOTE_FRAMES)
        page.wait_for_timeout(4000)
        return (
            f"input to paint {worst:.1f} ms at the 95th percentile ({worst / FRAME:.2f} frames); "
            f"cascade {_frame_rate(page)}"
        )


def dragging(browser: Browser, site: str) -> None:
    """Carry a card to and fro across the table."""
    with fresh_page(browser) as page:
        load(page, site + "?game=penguin&deal=1")
        page.wait_for_timeout(2000)
        page.mouse.move(*page.evaluate(stroke("4C-a"))[0])
        page.mouse.down()
        page.evaluate(NOTE_FRAMES)
        for x, y in [(1300, 200), (200, 700)] * 2:
            page.mouse.move(x, y, steps=60)
        print(f"Drag: {_frame_rate(page)}")


def long_save(browser: Browser, site: str) -> None:
    """Open a saved game of 2,000 moves."""
    with fresh_page(browser) as page:
        load(page, site + "?game=klondike3&deal=1&moves=7D-7" + ",draw" * 1999)
        times = [load(page, site)[1] for _ in range(RUNS)]
        moves = page.text_content('[data-stat="moves"]')
        print(f"A save of {moves} moves is playable in {statistics.median(times):.0f} ms")


def _frame_rate(page: Page) -> str:
    stamps = page.evaluate("stamps")
    return f"{1000 * (len(stamps) - 1) / (stamps[-1] - stamps[0]):.1f} frames a second"


def _percentile(values: list[float], percent: int) -> float:
    return statistics.quantiles(values, n=100)[percent - 1]


def main() -> None:
    """Print the figures that are named, or all."""
    files = site_files() | {"empty.html": EMPTY_PAGE}
    with serving(files) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        print("Chromium", browser.version)
        for measure in (weight, slow_start, responsiveness, dragging, long_save):
            if measure.__name__ in sys.argv or len(sys.argv) == 1:
                measure(browser, server.url)


if __name__ == "__main__":
    main()
