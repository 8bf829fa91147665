"""Measure the fair player: its wins, its odds, a peer's wins, and its speed in the page."""

import argparse
import itertools
import math
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from statistics import mean, stdev
from typing import TypeVar

from playwright.sync_api import sync_playwright

from benchmarks.peers import lonelybot_plays
from tools import forecasts
from tools.advice_worker import ask_worker, native_options, worker_script
from tools.browser import launch_chromium
from tools.driving import serving
from tools.measures import percentile
from winnable.cli.progress import progress
from winnable.engine.record import numbered_deal
from winnable.games.registry import GAMES, rules_of
from winnable.jobs.parallel import ordered_map
from winnable.site.build import site_files
from winnable.solver.networks import network_of
from winnable.surveys.tally import Z_95, wilson

Result = TypeVar("Result")

FIFTHS = 5


def _over(label: str, work: Callable[[int], Result], options: argparse.Namespace) -> list[Result]:
    deals, results = range(options.start, options.start + options.deals), []
    with progress(label, len(deals)) as advance:
        for result in ordered_map(work, deals, jobs=options.jobs):
            results.append(result)
            advance(1)
    return results


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def _share(wins: Sequence[bool]) -> str:
    low, high = wilson(sum(wins), len(wins))
    return f"{mean(wins):.1%} ({low:.1%} to {high:.1%})"


def _print_odds(game: str, made: Iterable[forecasts.Forecast]) -> None:
    def fifth(forecast: forecasts.Forecast) -> int:
        return min(int(forecast.chance * FIFTHS), FIFTHS - 1)

    for number, group in itertools.groupby(sorted(made, key=fifth), fifth):
        chances, _, wins = zip(*group, strict=True)
        span = f"{number / FIFTHS:.0%} to {(number + 1) / FIFTHS:.0%}"
        _row(
            game, span, f"{len(wins):,} views", f"said {mean(chances):.1%}", f"won {mean(wins):.1%}"
        )


def strength(game: str, options: argparse.Namespace) -> None:
    """Print the wins at each effort, and with `--odds`, how true the chances were."""
    for effort in options.efforts:
        results = _over(game, partial(forecasts.play, game, effort, options.odds), options)
        games = [played for played, _ in results]
        seconds = f"{mean(played.seconds for played in games):.3f} s"
        _row(game, f"effort {effort:g}", _share([played.won for played in games]), seconds)
        _print_odds(game, (forecast for _, made in results for forecast in made))


def _both_play(
    game: str, options: argparse.Namespace, deal: int
) -> tuple[bool, float, bool | None, float]:
    ours = forecasts.play(game, 1, 0, deal)[0]
    start = numbered_deal(rules_of(game), deal).start
    return ours.won, ours.seconds, *lonelybot_plays(options.lonelybot, options.timeout, start)


def peer(game: str, options: argparse.Namespace) -> None:
    """Print both players' wins on the deals that both finish, and the lead with its interval."""
    results = _over(game, partial(_both_play, game, options), options)
    finished = [result for result in results if result[2] is not None]
    _row(game, f"the peer finished {len(finished)} of {len(results)}")
    ours, our_seconds, theirs, their_seconds = zip(*finished, strict=True)
    leads = [one - other for one, other in zip(ours, theirs, strict=True)]
    lead = f"{100 * mean(leads):+.1f} ± {100 * Z_95 * stdev(leads) / math.sqrt(len(leads)):.1f}"
    times = f"{mean(our_seconds):.2f} s, {mean(their_seconds):.2f} s"
    _row(game, len(leads), f"ours {_share(ours)}", f"theirs {_share(theirs)}", lead, times)


def page(game: str, options: argparse.Namespace) -> None:
    """Print the time of each decision of some games in the page's worker, and natively."""
    views = list(
        itertools.chain(*_over(game, partial(forecasts.decisions_of, game, 0.01), options))
    )
    files = site_files()
    with serving(files) as server, sync_playwright() as playwright:
        tab = launch_chromium(playwright).new_page(service_workers="block")
        tab.goto(server.url)
        answers = ask_worker(tab, worker_script(files), views, 1)
    started = time.thread_time()
    same = sum(
        answer.options == native_options(view, 1)
        for answer, view in zip(answers, views, strict=True)
    )
    native_seconds = time.thread_time() - started
    times = [answer.milliseconds for answer in answers]
    figures = [percentile(times, share) for share in (0.5, 0.95, 1)]
    ratio = f"{sum(times) / 1000 / native_seconds:.1f}× native"
    _row(game, f"{same} of {len(views)} the same", " / ".join(figures), ratio)


def main() -> None:
    """Print a table row for each game."""
    measures = {measure.__name__: measure for measure in (strength, peer, page)}
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("measure", choices=measures)
    add("games", nargs="*", default=[rules.name for rules in GAMES if network_of(rules)])
    add("--deals", type=int, default=4000)
    add("--start", type=int, default=1, help="the first deal number")
    add("--jobs", type=int)
    add("--efforts", type=float, nargs="+", default=[1], help="for strength")
    add("--odds", type=float, default=0, help="for strength: the share of decisions to check")
    add("--lonelybot", default="lonecli", help="for peer: the path of its program")
    add("--timeout", type=float, default=60, help="for peer: its seconds a game")
    options = parser.parse_args()
    for game in options.games:
        measures[options.measure](game, options)


if __name__ == "__main__":
    main()
