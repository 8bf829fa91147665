"""The ordered map over worker processes."""

import itertools
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pytest

from winnable.engine.errors import WinnableError
from winnable.jobs import parallel
from winnable.jobs.parallel import WorkerDiedError, ordered_map


@pytest.mark.parametrize("jobs", [1, 3])
def test_results_come_in_order(jobs):
    assert list(ordered_map(str, range(5000), jobs=jobs)) == [str(n) for n in range(5000)]


def test_a_lone_item_needs_no_process():
    assert list(ordered_map(lambda _: os.getpid(), [0], jobs=2)) == [os.getpid()]
    assert list(ordered_map(str, [], jobs=2)) == []


def test_one_job_answers_each_item_before_it_reads_the_next():
    items = itertools.count()
    assert next(ordered_map(str, items, jobs=1)) == "0"
    assert next(items) == 1


def test_endless_input_is_read_a_bounded_way_past_a_slow_item(monkeypatch):
    monkeypatch.setattr(parallel, "_WINDOW", 20)
    counted = itertools.count()
    naps = (0 if n else 0.5 for n in counted)
    with closing(ordered_map(time.sleep, naps, jobs=2)) as results:
        next(results)
        assert 2 <= next(counted) < 150
    assert multiprocessing.active_children() == []


def _failing_input():
    yield from map(str, range(700))
    raise ValueError("bad input")


@pytest.mark.parametrize(
    "items", [_failing_input, lambda: [*map(str, range(700)), "bad", *"123"]], ids=["input", "work"]
)
def test_an_error_follows_every_earlier_result(items):
    results = ordered_map(int, items(), jobs=2)
    assert list(itertools.islice(results, 700)) == list(range(700))
    with pytest.raises(ValueError, match="bad"):
        next(results)
    assert multiprocessing.active_children() == []


def test_a_dead_worker_is_an_error_not_a_hang():
    with pytest.raises(WorkerDiedError):
        list(ordered_map(os._exit, [1, 1, 1], jobs=2))


def test_no_jobs_is_refused():
    with pytest.raises(WinnableError, match="jobs"):
        next(ordered_map(str, [1], jobs=0))


SLEEPER = """
import time
from winnable.jobs.parallel import ordered_map
try:
    for _ in ordered_map(time.sleep, [0, 600, 600, 600], jobs=2):
        print("started", flush=True)
except KeyboardInterrupt:
    print("interrupted")
"""


@pytest.mark.parametrize(
    ("stop", "said"),
    [
        (lambda pid: os.killpg(pid, signal.SIGINT), "interrupted\n"),
        (lambda pid: os.kill(pid, 9), ""),
    ],
    ids=["Ctrl-C", "killed"],
)
def test_workers_end_quietly_with_their_parent(stop, said):
    parent = subprocess.Popen(
        [sys.executable, "-c", SLEEPER],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
        # A shell starts background jobs with Ctrl-C ignored.
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.default_int_handler),
    )
    assert parent.stdout.readline() == "started\n"
    stop(parent.pid)
    # The workers share the pipe, so it closes only when the last of them has gone.
    assert parent.communicate(timeout=120)[0] == said
