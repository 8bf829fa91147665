"""Follow hints in Chromium: whether they win, also after detours, and how often they peek.

uv run python -m benchmarks.hints
"""

import argparse
import os
import random
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from playwright.sync_api import Page, ViewportSize, sync_playwright

from tools.browser import launch_chromium
from tools.driving import serving
from tools.hint_follower import DETOURS, LONGEST_DETOUR, LONGEST_STRETCH, harmless_move
from tools.page_player import MOVE, follow_hints, open_record, saved_position
from winnable.catalogs.catalog import shipped
from winnable.engine.view import hides_cards
from winnable.games.registry import GAMES, rules_of
from winnable.site.build import site_files

# Less to paint.
SMALL = ViewportSize(width=320, height=568)

_AUTO_PLAY = """(on) => {
  const input = document.querySelector('input[name="autoPlay"]');
  input.checked = on;
  input.dispatchEvent(new Event("change"));
}"""


class Result(NamedTuple):
    won: bool
    peeks: int


def _play(page: Page, game: str, deal: int, detours: int) -> Result:
    open_record(page, game, str(deal))
    page.evaluate(_AUTO_PLAY, bool(detours) and deal % 2 == 0)
    luck, peeks = random.Random(deal), 0
    for _ in range(detours):
        peeks += follow_hints(page, luck.randrange(LONGEST_STRETCH)).peeks
        for _ in range(luck.randint(1, LONGEST_DETOUR)):
            for move in harmless_move(saved_position(page), luck):
                page.evaluate(MOVE, move)
    peeks += follow_hints(page).peeks
    return Result(page.get_attribute("body", "data-state") == "won", peeks)


def _play_all(url: str, game: str, detours: int, deals: Iterator[int]) -> dict[int, Result]:
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        page = browser.new_page(viewport=SMALL, reduced_motion="reduce", service_workers="block")
        with page.expect_worker():
            page.goto(f"{url}?game={game}")
        return {deal: _play(page, game, deal, detours) for deal in deals}


def play_deals(
    url: str, game: str, deals: Sequence[int], detours: int, jobs: int
) -> dict[int, Result]:
    """Follow hints on each deal, in `jobs` browsers at once."""
    with ThreadPoolExecutor(jobs) as pool:
        parts = pool.map(partial(_play_all, url, game, detours), [iter(deals)] * jobs)
        return {deal: result for part in parts for deal, result in part.items()}


def print_row(url: str, game: str, count: int, jobs: int) -> bool:
    """Print a game's figures, and tell whether hints always won and never peeked on a fair deal."""
    entries = shipped().entries(game)
    first = [entry.deal for entry in entries[:count]]
    fair = [entry.deal for entry in entries if entry.fair and hides_cards(rules_of(game))][:count]
    plain = play_deals(url, game, sorted({*first, *fair}), 0, jobs)
    detoured = play_deals(url, game, first, DETOURS, jobs)
    for games in (plain, detoured):
        for deal in [deal for deal, result in games.items() if not result.won]:
            print(f"{game} deal {deal} was not won", file=sys.stderr)
    won, won_detoured = (sum(games[deal].won for deal in first) for games in (plain, detoured))
    clean = sum(plain[deal] == (True, 0) for deal in fair)
    peeked = sum(plain[deal].peeks > 0 for deal in first)
    print(
        f"| {game} | {won} of {count} | {peeked} | {won_detoured} of {count} "
        f"| {f'{clean} of {len(fair)}' if fair else ''} |",
        flush=True,
    )
    return (won, won_detoured, clean) == (count, count, len(fair))


def main() -> int:
    """Print the table, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[rules.name for rules in GAMES])
    parser.add_argument("--deals", type=int, default=200, help="for each column")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="browsers at once")
    options = parser.parse_args()
    print(
        "| Game | Won by hints | With a peek | Won with detours | Fair deals won with no peek |"
        "\n|---|--:|--:|--:|--:|"
    )
    with serving(site_files()) as server:
        held = [print_row(server.url, game, options.deals, options.jobs) for game in options.games]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
