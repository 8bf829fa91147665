"""A lifetime of results in Chromium: recording a win, Statistics, Export and Import.

uv run python -m benchmarks.lifetime
"""

import json
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.page import drag, fresh_page, load
from tools.browser import launch_chromium
from tools.driving import serving
from tools.lifetime import lifetime, version_1_backup, version_1_entries
from winnable.catalogs.catalog import shipped
from winnable.site.build import site_files

RUNS = 3
GAME = "klondike1"
# In milliseconds, at 10,000 results.
BUDGETS = {"Win": 100, "Statistics": 200, "Export": 1000, "Import": 1000, "Import version 1": 1000}
# As many as version 1 had room for.
FULL = 25_000

# The time from an event until `done` holds, and until the next frame has been drawn.
TIME_FROM = """([type, done]) => {
  window.took = undefined;
  const began = () => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (!document.querySelector(done)) return;
      observer.disconnect();
      const held = performance.now() - start;
      requestAnimationFrame(() => setTimeout(() => (took = [held, performance.now() - start])));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  };
  addEventListener(type, began, { capture: true, once: true });
}"""
STORED = "Object.entries(localStorage).flat().join('').length"


@contextmanager
def timed(page: Page, event: str, done: str) -> Iterator[list[float]]:
    """Time what the block does, from its first `event` until `done` holds, and is on show."""
    took: list[float] = []
    page.evaluate(TIME_FROM, [event, done])
    yield took
    took += page.wait_for_function("() => took", polling=200, timeout=300_000).json_value()


def open_statistics(page: Page, played: int) -> float:
    """Open the dialog from the menu, and check that it holds every result."""
    page.click("#open-menu")
    with timed(page, "click", "#statistics[open]") as took:
        page.click('[data-opens="statistics"]')
    shown = page.locator("#figures dd").first.inner_text()
    if shown != str(played):
        raise SystemExit(f"{shown} results are shown, of {played}")
    return took[1]


def import_file(page: Page, site: str, backup: bytes) -> float:
    """Import a backup into an empty browser."""
    load(page, site)
    open_statistics(page, 0)
    page.set_default_timeout(300_000)
    with timed(page, "change", "#notices .notice") as took:
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup}
        page.set_input_files("#import-file", file)  # type: ignore[arg-type]
    return took[1]


def win(page: Page, site: str) -> list[float]:
    """Win a deal, and time its last move until it is recorded, and until it is drawn."""
    entry = shipped().entries(GAME)[0]
    load(page, f"{site}?game={GAME}&deal={entry.deal}")
    for move in entry.moves[:-1]:
        drag(page, move, pause=0)
    with timed(page, "pointerup", '[data-state="won"]') as took:
        drag(page, entry.moves[-1])
    page.keyboard.press("Escape")
    return took


def measure(browser: Browser, site: str, count: int) -> dict[str, float]:
    """Bring in `count` results, add a win, and carry them all to another browser."""
    times = {}
    with fresh_page(browser) as page:
        old = json.dumps(version_1_backup(lifetime(count, game=GAME))).encode()
        times["Import version 1"] = import_file(page, site, old)
        times["Win"], times["Win, drawn"] = win(page, site)
        times["Statistics"] = open_statistics(page, count + 1)
        began = time.perf_counter()
        with page.expect_download() as download:
            page.click("#export")
        backup = download.value.path().read_bytes()
        times["Export"] = 1000 * (time.perf_counter() - began)
        times["Start"] = load(page, f"{site}?game={GAME}&deal=9")[1]
        times["Stored"] = page.evaluate(STORED)
    with fresh_page(browser) as page:
        times["Import"] = import_file(page, site, backup)
        open_statistics(page, count + 1)
    return times


def upgrade(browser: Browser, site: str, count: int) -> float:
    """Time the first start on storage that version 1 wrote."""
    entries = {
        "winnable." + name: text for name, text in version_1_entries(lifetime(count)).items()
    }
    with fresh_page(browser) as page:
        page.goto(site + "notices.txt")
        page.evaluate(
            "(all) => void Object.assign(localStorage, JSON.parse(all))", json.dumps(entries)
        )
        playable = load(page, site)[1]
        open_statistics(page, count)
    return playable


def main() -> None:
    """Print every figure."""
    with serving(site_files()) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        print(f"Chromium {browser.version}, median of {RUNS}")
        for count in (10_000, 100_000):
            runs = [measure(browser, server.url, count) for _ in range(RUNS)]
            medians = {name: statistics.median(run[name] for run in runs) for name in runs[0]}
            print(f"{count:,} results, in {medians.pop('Stored'):,} characters of storage")
            for name, took in medians.items():
                budget = BUDGETS.get(name) if count == 10_000 else None
                share = f"  {took / budget:.2f} of its budget" if budget else ""
                print(f"  {name:17}{took:7.0f} ms{share}", flush=True)
        for count in (10_000, FULL):
            took = statistics.median(upgrade(browser, server.url, count) for _ in range(RUNS))
            print(f"First start on {count:,} results of version 1: {took:.0f} ms")


if __name__ == "__main__":
    main()
