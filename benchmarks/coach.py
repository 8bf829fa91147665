"""Measure the coach: how soon it answers in Chromium, and whether its hints win."""

import argparse
import itertools
import random
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from playwright.sync_api import Page, ViewportSize, sync_playwright

from tools.browser import launch_chromium
from tools.driving import serving
from tools.hint_follower import DETOURS, wins_by_hints
from tools.measures import percentile, wins_at_once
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

# Opens a record through the paste box, which gives the coach a game that it knows nothing of.
# Then presses each button in turn, and times it until the page shows the answer.
_ASK = """async ([game, record, buttons]) => {
  const find = (selector) => document.querySelector(selector);
  find(`input[name="paste-game"][value="${game}"]`).checked = true;
  find("#paste-text").value = record;
  find("#paste-open").click();
  if (find("#paste-fault").textContent) throw new Error(find("#paste-fault").textContent);
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const answers = [];
  for (const button of buttons) {
    const started = performance.now();
    find(button).click();
    const outlook = await new Promise((answered) => {
      const watcher = new MutationObserver(() => {
        const outlook = find("[data-outlook]")?.dataset.outlook ?? "thinking";
        if (outlook === "thinking") return;
        watcher.disconnect();
        answered(outlook);
      });
      watcher.observe(find("#advice"), { attributes: true, subtree: true });
    });
    answers.push([outlook, performance.now() - started]);
    if (outlook !== "winnable") break;
  }
  return answers;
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


def _ask(page: Page, game: str, record: str, *buttons: str) -> list[Answer]:
    return [Answer(*answer) for answer in page.evaluate(_ASK, [game, record, buttons])]


def _latency_row(page: Page, game: str, positions: int) -> list[str]:
    answers = []
    with progress(game, positions) as advance:
        for record in itertools.islice(plausible_records(game), positions):
            answers.append(_ask(page, game, record, "#ask-outlook", "#hint"))
            advance(1)
    outlooks = [first for first, *_ in answers]
    times = [outlook.milliseconds for outlook in outlooks]
    decided = sum(o.outlook != "unknown" and o.milliseconds <= DECIDED_WITHIN_MS for o in outlooks)
    # A hint asked for first would do no more than the two together.
    hints = [sum(answer.milliseconds for answer in both) for both in answers if len(both) == 2]
    hardest = sorted(shipped().entries(game), key=lambda entry: -entry.nodes)[:HARDEST]
    untouched = [_ask(page, game, str(entry.deal), "#hint")[0] for entry in hardest]
    hinted = sum(answer.outlook == "winnable" for answer in untouched)
    return [
        f"{sum(outlook.outlook == 'lost' for outlook in outlooks)} of {positions}",
        f"{percentile(times, 0.5)} / {percentile(times, 0.95)}",
        f"{decided / positions:.1%}",
        f"{percentile(hints, 0.5)} / {percentile(hints, 0.95)}",
        f"{hinted} of {len(hardest)}, within {percentile([a.milliseconds for a in untouched], 1)}",
    ]


def print_latencies(games: Sequence[str], positions: int) -> None:
    """Time the real page, from the press of a button until its answer is in the document."""
    print(
        "| Game | Unwinnable | Outlook, median / 95th | Decided in 2 s "
        "| First hint, median / 95th | Hardest deals hinted |\n|---|--:|--:|--:|--:|--:|"
    )
    with serving(site_files()) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for game in games:
            page = browser.new_page(
                viewport=PHONE, reduced_motion="reduce", service_workers="block"
            )
            with page.expect_worker():
                page.goto(server.url)
            print(f"| {game} | {' | '.join(_latency_row(page, game, positions))} |", flush=True)
            page.close()
        browser.close()


def _follow(game: str, deal: int) -> tuple[bool, bool]:
    detoured = wins_by_hints(game, deal, detours=DETOURS, auto_play=deal % 2 == 0)
    return wins_by_hints(game, deal), detoured


def print_wins(games: Sequence[str], count: int) -> bool:
    """Follow hints with the page's Python on the native solver. True if they always won."""
    print(
        "| Game | Won by hints | With detours | Stored proofs | Neither stored nor won at once |"
        "\n|---|--:|--:|--:|--:|"
    )
    faults = 0
    for game in games:
        entries = shipped().entries(game)
        deals = [entry.deal for entry in entries[:count]]
        plain, detoured = map(sum, zip(*ordered_map(partial(_follow, game), deals), strict=True))
        easy = [entry.deal for entry in entries if entry.nodes <= HARD_NODES]
        missed = len(easy) - sum(ordered_map(partial(wins_at_once, game), easy))
        cells = [f"{won} of {len(deals)}" for won in (plain, detoured)]
        cells += [f"{len(entries) - len(easy)}", f"{missed} of {len(entries):,}"]
        print(f"| {game} | {' | '.join(cells)} |", flush=True)
        faults += 2 * len(deals) - plain - detoured + missed
    return not faults


def main() -> int:
    """Print the two tables, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[rules.name for rules in GAMES])
    parser.add_argument("--positions", type=int, default=1000, help="to time in each game, or 0")
    parser.add_argument("--deals", type=int, default=200, help="to win in each game, or 0")
    options = parser.parse_args()
    if options.positions:
        print_latencies(options.games, options.positions)
        print()
    return 0 if not options.deals or print_wins(options.games, options.deals) else 1


if __name__ == "__main__":
    sys.exit(main())
