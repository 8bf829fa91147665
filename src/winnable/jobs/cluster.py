"""An ordered, streaming map over a Dask cluster.

A deal's result depends on nothing but its number, so when a worker dies the scheduler can run
its batches again elsewhere, and each result is still yielded exactly once.
"""

# Dask's client is only partly annotated.
# mypy: allow-untyped-calls

import logging
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from time import monotonic
from typing import Any

from distributed import Client, KilledWorker, wait

from winnable.engine.errors import WinnableError
from winnable.jobs.workers import Result, Workers

_CONNECT_SECONDS = 5
_POLL_SECONDS = 2
# Long enough to hide Dask's cost for each task, short enough to lose little with a worker.
_BATCH_SECONDS = 0.5
_LARGEST_BATCH = 2048
_BATCHES_PER_THREAD = 3
# One deal can take as long as thousands, and the other workers must not wait for it.
_DEALS_AHEAD_PER_THREAD = 16_384


@contextmanager
def connect(address: str, note: Callable[[str], None]) -> Iterator[Workers]:
    """Yield the workers of the scheduler at `address`. `note` is told when there are none."""
    # Dask logs tracebacks for the faults that become one-line errors here.
    logging.getLogger("distributed").setLevel(logging.CRITICAL + 1)
    if not address.strip():
        raise WinnableError("the scheduler's address is empty")
    try:
        client = Client(address, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError, TypeError, OverflowError) as error:
        raise WinnableError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        yield partial(_map, client, note)


def _map(
    client: Client, note: Callable[[str], None], work: Callable[[int], Result], deals: range
) -> Generator[Result, None, None]:
    batches = _Batches(client, partial(_run_batch, version("winnable"), work), deals, note)
    try:
        yield from batches.results()
    except KilledWorker:
        raise WinnableError("the same deals keep killing workers; try less --memory") from None
    except ImportError as error:
        raise WinnableError(f"install Winnable on every machine of the cluster: {error}") from None
    except (CancelledError, OSError):
        raise WinnableError("lost the Dask scheduler; run again to resume") from None


def _run_batch(
    release: str, work: Callable[[int], Result], deals: range
) -> tuple[list[Result], float]:
    if (installed := version("winnable")) != release:
        raise WinnableError(f"a worker has Winnable {installed}, but this is {release}")
    started = monotonic()
    return [work(deal) for deal in deals], monotonic() - started


class _Batches:
    """Hands out `deals` in batches sized by their speed, and puts the answers back in order."""

    def __init__(
        self,
        client: Client,
        task: Callable[[range], Any],
        deals: range,
        note: Callable[[str], None],
    ) -> None:
        self._client = client
        self._task = task
        self._note = note
        self._unsent = deals
        self._next = deals.start
        self._running: dict[Any, int] = {}
        self._finished: dict[int, list[Any]] = {}
        self._size = 1
        self._threads = -1
        self._counted_at = 0.0

    def results(self) -> Iterator[Any]:
        while self._unsent or self._running:
            self._hand_out()
            self._collect()
            while self._next in self._finished:
                results = self._finished.pop(self._next)
                self._next += len(results)
                yield from results

    def _count_threads(self) -> int:
        if self._threads < 0 or monotonic() - self._counted_at >= _POLL_SECONDS:
            threads = sum(self._client.nthreads().values())
            if self._threads and not threads:
                self._note("the scheduler has no workers; waiting for one")
            self._threads, self._counted_at = threads, monotonic()
        return max(self._threads, 1)

    def _hand_out(self) -> None:
        threads = self._count_threads()
        while (
            self._unsent
            and len(self._running) < _BATCHES_PER_THREAD * threads
            and self._unsent.start - self._next < _DEALS_AHEAD_PER_THREAD * threads
        ):
            batch, self._unsent = self._unsent[: self._size], self._unsent[self._size :]
            future = self._client.submit(self._task, batch, pure=False, priority=-batch.start)
            self._running[future] = batch.start

    def _collect(self) -> None:
        try:
            done = wait(list(self._running), _POLL_SECONDS, "FIRST_COMPLETED").done
        except TimeoutError:
            return
        for future in done:
            results, seconds = future.result()
            self._finished[self._running.pop(future)] = results
            size = 2 * len(results) if seconds < _BATCH_SECONDS else (len(results) + 1) // 2
            self._size = min(size, _LARGEST_BATCH)
