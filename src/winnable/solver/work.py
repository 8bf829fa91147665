"""Runs the coach's tasks on the native kernel, as the page runs them in its worker."""

from collections.abc import Generator
from typing import TypeVar

from winnable.engine.errors import WinnableError
from winnable.engine.position import parse_position
from winnable.formats.views import parse_view
from winnable.games.registry import rules_of
from winnable.protocol.coach import AskFairPlayer, Search, SearchResult, Work
from winnable.solver.native import Status, kernel
from winnable.solver.networks import network_of
from winnable.solver.search import Cancel, Limits, Option, search
from winnable.solver.short import shorten

T = TypeVar("T")

NOTHING: SearchResult = {"verdict": "unknown", "moves": "", "chance": 0}


def finish(task: Generator[Work, SearchResult, T], cancel: Cancel | None = None) -> T:
    """Do all of a task's work, and return its result. Raises `WinnableError` once cancelled."""
    try:
        work = next(task)
        while True:
            result = do_work(work, cancel)
            if cancel is not None and cancel.is_set():
                raise WinnableError("the coach was cancelled")
            work = task.send(result)
    except StopIteration as stop:
        ending: T = stop.value
        return ending


def do_work(work: Work, cancel: Cancel | None = None) -> SearchResult:
    """Return what the page would report for a job, except that it has no stored proof."""
    if work["kind"] == "search":
        return _search(work, cancel)
    return _advise(work, cancel) if work["kind"] == "advise" else NOTHING


def _search(work: Search, cancel: Cancel | None) -> SearchResult:
    position = parse_position(rules_of(work["game"]), work["position"])
    moves = tuple(work["seed"].split())
    if not moves:
        limits = Limits(None, work["nodes"], work["megabytes"], cancel)
        status, moves, *_ = search(kernel.wn_begin, position, limits, 0)
        if status == Status.UNWINNABLE:
            return {"verdict": "unwinnable", "moves": "", "chance": 0}
        if status != Status.WON:
            return NOTHING
    shorter = shorten(position, moves, work["shorten"], Limits(None, None, work["megabytes"]))
    return {"verdict": "winnable", "moves": " ".join(shorter.moves), "chance": 0}


def _advise(work: AskFairPlayer, cancel: Cancel | None) -> SearchResult:
    view = parse_view(rules_of(work["game"]), work["view"])
    network, line = network_of(view.rules), work["line"].encode()
    outcome = search(
        kernel.wn_weigh if line else kernel.wn_advise,
        view,
        Limits(timeout=None, cancel=cancel),
        *(network, len(network), work["budget"], line or True),
    )
    if outcome.status != Status.ADVISED:
        return NOTHING
    moves, chance = outcome.options[0] if outcome.options else Option((), 0)
    return {"verdict": "advised", "moves": " ".join(moves), "chance": chance}
