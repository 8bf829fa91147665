"""Measure the coach: how soon it answers in Chromium.

uv run python -m benchmarks.coach
"""

import argparse
import itertools
import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from tools.browser import launch_chromium
from tools.driving import serving
from tools.measures import percentile, wins_at_once
from tools.page_player import ASK, open_record
from winnable.catalogs.catalog import shipped
from winnable.cli.progress import progress
from winnable.coach.stall import is_stalled
from winnable.engine.record import numbered_deal
from winnable.engine.session import Session
from winnable.games.registry import GAMES, rules_of
from winnable.jobs.parallel import ordered_map
from winnable.site.build import site_files
from winnable.site.proofs import HARD_NODES
from winnable.solver.players import Player, simulate

PHONE = ViewportSize(width=390, height=844)
HARDEST = 10
DECIDED_WITHIN_MS = 2000

# How long the player looks at a page that has just opened.
LOOK_MS = 500

# Times a review until its first move is judged, and until all are.
_REVIEW = """async () => {
  const started = performance.now();
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return performance.now() - started;
  };
  document.querySelector('[data-asks="review"]').click();
  const times = [await until("[data-judgement]"), await until("#timeline:not(.judging)")];
  document.querySelector("#timeline-close").click();
  return times;
}"""


class Answer(NamedTuple):
    outlook: str
    milliseconds: float


def plausible_records(game: str) -> Iterator[str]:
    """Yield catalog deals, each played up to a random point by the simulated player."""
    rules = rules_of(game)
    for seed, entry in enumerate(itertools.cycle(shipped().entries(game))):
        record = numbered_deal(rules, entry.deal)
        session = Session(record.with_moves(simulate(record.start, Player.HABITS, seed=seed).moves))
        # In a stalled position the coach would begin before it is asked.
        cuts = list(range(1, len(session.moves)))
        random.Random(seed).shuffle(cuts)
        cut = next((cut for cut in cuts if not is_stalled(session.positions[: cut + 1])), None)
        if cut is not None:
            yield str(record.with_moves(session.moves[:cut]))


def _ask(page: Page, game: str, record: str, button: str) -> Answer:
    open_record(page, game, record)
    return Answer(*page.evaluate(ASK, button))


@contextmanager
def _new_page(browser: Browser, url: str) -> Iterator[Page]:
    with browser.new_page(viewport=PHONE, reduced_motion="reduce", service_workers="block") as page:
        with page.expect_worker():
            page.goto(url)
        yield page


def _times(milliseconds: Sequence[float]) -> str:
    return f"{percentile(milliseconds, 0.5)} / {percentile(milliseconds, 0.95)}"


def _answers_row(browser: Browser, url: str, game: str, positions: int) -> list[str]:
    outlooks, hints, fresh = list[Answer](), list[Answer](), list[Answer]()
    records = list(itertools.islice(plausible_records(game), positions))
    with _new_page(browser, url) as page, progress(game, positions) as advance:
        for number, record in enumerate(records):
            # A deal that has had help is asked about differently, so each is asked about once.
            answers = hints if number % 2 else outlooks
            answers.append(_ask(page, game, record, "#hint" if number % 2 else "#ask-outlook"))
            advance(1)
        hardest = sorted(shipped().entries(game), key=lambda entry: -entry.nodes)[:HARDEST]
        untouched = [_ask(page, game, str(entry.deal), "#hint") for entry in hardest]
    for record in records[: positions // 10]:
        deal, _, moves = record.partition(": ")
        with _new_page(
            browser, f"{url}?game={game}&deal={deal}&moves={moves.replace(' ', ',')}"
        ) as page:
            page.wait_for_timeout(LOOK_MS)
            fresh.append(Answer(*page.evaluate(ASK, "#hint")))
    decided = sum(o.outlook != "unknown" and o.milliseconds <= DECIDED_WITHIN_MS for o in outlooks)
    hinted = sum(answer.outlook == "winnable" for answer in untouched)
    return [
        _times([answer.milliseconds for answer in outlooks]),
        f"{decided / len(outlooks):.1%}",
        _times([answer.milliseconds for answer in hints]),
        _times([answer.milliseconds for answer in fresh]),
        f"{hinted} of {len(hardest)}, within {percentile([a.milliseconds for a in untouched], 1)}",
    ]


def _review_row(browser: Browser, url: str, game: str, reviews: int) -> list[str]:
    times = []
    for seed, entry in enumerate(shipped().entries(game)[:reviews]):
        start = numbered_deal(rules_of(game), entry.deal).start
        moves = ",".join(simulate(start, Player.HABITS, seed=seed).moves)
        with _new_page(browser, f"{url}?game={game}&deal={entry.deal}&moves={moves}") as page:
            page.wait_for_timeout(LOOK_MS)
            times.append(page.evaluate(_REVIEW))
    return [f"{percentile(each, 0.5)} / {percentile(each, 1)}" for each in zip(*times, strict=True)]


def print_proofs(games: Sequence[str]) -> bool:
    """Check that every catalog deal is won at once or has a stored proof. True if so."""
    print("\n| Game | Stored proofs | Neither stored nor won at once |\n|---|--:|--:|")
    faults = 0
    for game in games:
        entries = shipped().entries(game)
        easy = [entry.deal for entry in entries if entry.nodes <= HARD_NODES]
        missed = len(easy) - sum(ordered_map(partial(wins_at_once, game), easy))
        print(f"| {game} | {len(entries) - len(easy)} | {missed} of {len(entries):,} |", flush=True)
        faults += missed
    return not faults


def main() -> int:
    """Print the tables, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[rules.name for rules in GAMES])
    parser.add_argument("--positions", type=int, default=400, help="to time in each game, or 0")
    parser.add_argument("--reviews", type=int, default=10, help="to time in each game, or 0")
    options = parser.parse_args()
    tables = [
        (
            _answers_row,
            options.positions,
            "Outlook | Decided in 2 s | First hint | In a new page | Hardest deals hinted",
        ),
        (_review_row, options.reviews, "First judgement | Whole review"),
    ]
    with serving(site_files()) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for row, count, head in [table for table in tables if table[1]]:
            print(f"\n| Game | {head} |\n|---{'|--:' * (head.count('|') + 1)}|")
            for game in options.games:
                cells = row(browser, server.url, game, count)
                print(f"| {game} | {' | '.join(cells)} |", flush=True)
    return 0 if print_proofs(options.games) else 1


if __name__ == "__main__":
    sys.exit(main())
