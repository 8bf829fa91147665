"""Limits, cancelling and threads. Whatever stops a search, it ends in `unknown`."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.solver.deals import GAME_NAMES, reference, start
from winnable.engine.errors import WinnableError
from winnable.engine.record import replay
from winnable.solver import search, solve
from winnable.solver.native import ALL_RULES, Status, borrow_arena, kernel


@pytest.fixture(scope="module")
def hard():
    """A winnable deal of over 10,000 nodes."""
    return max((p for p, _ in reference("penguin", "wrap")), key=lambda p: solve(p).nodes)


@pytest.fixture
def small_slices(monkeypatch):
    monkeypatch.setattr(search, "_SLICE", 100)


class SetAfter:
    def __init__(self, looks):
        self.looks = looks

    def is_set(self):
        self.looks -= 1
        return self.looks < 0


def timeless(answer):
    return replace(answer, seconds=0)


def test_the_node_limit_holds(hard):
    needed = solve(hard).nodes
    assert solve(hard, nodes=needed).verdict == "winnable"
    for nodes in (0, 1, needed - 1):
        answer = solve(hard, nodes=nodes)
        assert (answer.verdict, answer.moves, answer.nodes) == ("unknown", (), nodes)


@pytest.mark.usefixtures("small_slices")
def test_the_timeout_holds(hard, monkeypatch):
    monkeypatch.setattr(search, "monotonic", itertools.count().__next__)
    answer = solve(hard, timeout=3.5)
    assert (answer.verdict, answer.nodes) == ("unknown", 300)


@pytest.mark.usefixtures("small_slices")
def test_cancelling_stops_a_search_and_spoils_no_later_one(hard):
    before = solve(hard)
    answer = solve(hard, cancel=SetAfter(5))
    assert (answer.verdict, answer.nodes) == ("unknown", 500)
    assert timeless(solve(hard, cancel=threading.Event())) == timeless(before)


@pytest.mark.usefixtures("small_slices")
def test_cancelling_a_short_line_keeps_the_win():
    position = start("penguin", 1)
    answer = solve(position, short=True, cancel=SetAfter(3))
    assert answer.verdict == "winnable"
    assert replay(position, answer.moves).won


@pytest.mark.parametrize("game", GAME_NAMES)
def test_little_memory_gives_unknown_and_never_a_wrong_verdict(game):
    answers = {Status.WON: "winnable", Status.UNWINNABLE: "unwinnable", Status.OUT_OF_MEMORY: None}
    seen = set()
    with borrow_arena(16) as arena:
        for (position, verdict), kilobytes in itertools.product(
            reference(game)[::3], (0, 64, 72, 100, 300, 600, 1500)
        ):
            texts = game.encode(), position.line().encode()
            status = kernel.wn_begin(arena.address, kilobytes * 1024, *texts, 0)
            status = status or kernel.wn_run(arena.address, 10**9)
            assert answers[status] in (verdict, None), (position, kilobytes)
            seen.add(status)
    assert seen == set(answers)


def test_solve_reports_running_out_of_memory_as_unknown(hard):
    assert solve(hard, memory=1).verdict == "unknown"
    assert solve(hard, memory=32).verdict == "winnable"


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ({"timeout": -1}, "timeout"),
        ({"timeout": float("nan")}, "timeout"),
        ({"nodes": -1}, "node limit"),
        ({"memory": 0}, "memory limit"),
        ({"memory": 2**40}, "cannot reserve"),
        ({"memory": 2**70}, "cannot reserve"),
        ({"short_nodes": -1}, "budget"),
        ({"short_nodes": 2**32}, "budget"),
    ],
)
def test_a_bad_limit_is_named(limit, cause):
    with pytest.raises(WinnableError, match=cause):
        solve(start("penguin", 1), **limit)


def test_threads_get_the_answers_that_one_thread_gets():
    positions = [position for game in GAME_NAMES for position, _ in reference(game)[::3]]
    with ThreadPoolExecutor(4) as pool:
        together = [timeless(answer) for answer in pool.map(solve, positions)]
    assert together == [timeless(solve(position)) for position in positions]


def test_python_runs_while_the_kernel_does(hard):
    """With the GIL held, this thread could see a search only before or after a whole call."""
    nodes, texts = 200_000, (b"penguin", hard.line().encode())
    with borrow_arena(256) as arena, ThreadPoolExecutor(1) as pool:
        # A busy machine may not give this thread a turn during one call.
        for _ in range(20):
            kernel.wn_begin(arena.address, arena.size, *texts, ALL_RULES)
            running = pool.submit(kernel.wn_run, arena.address, nodes)
            seen = {0}
            while not running.done():
                seen.add(kernel.wn_nodes(arena.address))
            if seen - {0, kernel.wn_nodes(arena.address)}:
                return
    pytest.fail("no search was seen under way")
