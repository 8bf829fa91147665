"""An ordered, streaming map over a Dask cluster.

Each batch goes to one worker by name, because Dask would otherwise give it to a newcomer that
is not yet checked, and a worker that cannot unpickle a task shuts down. A deal's result depends
on nothing but its number, so a lost batch runs again elsewhere and is still yielded exactly once.
"""

# Dask's client is only partly annotated.
# mypy: allow-untyped-calls

import logging
import pickle
import warnings
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import closing, contextmanager, suppress
from functools import partial
from math import isqrt
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any, NamedTuple

from distributed import Client, KilledWorker
from distributed.versions import VersionMismatchWarning

from winnable.engine.errors import WinnableError
from winnable.jobs.fingerprint import FINGERPRINT
from winnable.jobs.roster import CURE, Roster, in_background
from winnable.jobs.workers import Result, Workers

_CONNECT_SECONDS = 5
_WAIT_SECONDS = 0.05
# Long enough to hide Dask's cost for each task, short enough to lose little with a worker.
_BATCH_SECONDS = 0.5
# A large cluster gets longer batches, since all its tasks pass through one scheduler.
_BATCHES_A_SECOND = 100
_BATCHES_PER_THREAD = 2
# One deal can take as long as millions, and the other workers must not wait for it.
# A survey's results for this many take about 300 MB.
_DEALS_AHEAD = 8_000_000
_MOST_LOSSES = 3
_DEADLY = "the same deals keep killing workers; try less --memory"


@contextmanager
def connect(address: str, note: Callable[[str], None]) -> Iterator[Workers]:
    """Yield the workers of the scheduler at `address`. `note` is told of missing workers."""
    # Dask logs tracebacks for the faults that become one-line errors here.
    for logger in ("distributed", "distributed.client"):
        logging.getLogger(logger).setLevel(logging.CRITICAL + 1)
    # Its table of versions lists packages that do not matter, and the roster checks the rest.
    with (
        warnings.catch_warnings(action="ignore", category=VersionMismatchWarning),
        closing(_open_client(address)) as client,
    ):
        yield partial(_map, client, address, note)


class _Client(Client):
    """A client that gives up on a frozen scheduler, and leaves nothing to fail at exit."""

    def start(self, **options: Any) -> None:
        try:
            # Dask's own timeout does not cover the handshake.
            super().start(callback_timeout=2 * _CONNECT_SECONDS, **options)
        except BaseException:
            self.close()
            raise

    def close(self, *arguments: Any, **options: Any) -> None:
        with suppress(OSError):
            super().close(*arguments, **options)


def _open_client(address: str) -> Client:
    if not address.strip():
        raise WinnableError("the scheduler's address is empty")
    try:
        return _Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        raise WinnableError(
            f"cannot reach a Dask scheduler at {address} ({str(error) or 'no answer'}): "
            "check that it runs there, with the same Dask as here"
        ) from None


def _map(
    client: Client,
    address: str,
    note: Callable[[str], None],
    work: Callable[[int], Result],
    deals: range,
) -> Generator[Result, None, None]:
    try:
        with (
            closing(Roster(client, work, note)) as roster,
            closing(_Batches(client, roster, work, deals)) as batches,
        ):
            yield from batches.results()
    except KilledWorker:
        raise WinnableError(_DEADLY) from None
    except Exception as error:
        if isinstance(error, CancelledError | OSError) or client.status != "running":
            raise WinnableError(
                f"lost the Dask scheduler at {address}; when it is back, run again to resume"
            ) from None
        raise


def _run_batch(fingerprint: str, work: Callable[[int], Any], deals: range) -> tuple[bytes, float]:
    # A worker with a fixed port can be replaced between two roll calls.
    if fingerprint != FINGERPRINT:
        raise WinnableError(f"it has Winnable build {FINGERPRINT} instead of {fingerprint}: {CURE}")
    started = monotonic()
    try:
        results = [work(deal) for deal in deals]
    except OSError as error:
        # It would be taken for a fault of the network.
        raise WinnableError(str(error)) from None
    # Dask passes bytes on unread, and they wait for their turn in a fifth of the memory.
    return pickle.dumps(results), monotonic() - started


def _batch_size(deals_done: int, seconds_taken: float, threads: int) -> int:
    """Size a batch by the mean time of a deal, which one slow deal barely moves."""
    seconds = max(_BATCH_SECONDS, threads / _BATCHES_A_SECOND)
    by_speed = int(seconds * deals_done / max(seconds_taken, 1e-6))
    # The quickest deals come back first, so an early mean is not to be trusted far.
    by_evidence = deals_done // isqrt(threads)
    # Half of the look-ahead is left for results that wait for a slow deal.
    by_memory = _DEALS_AHEAD // (2 * _BATCHES_PER_THREAD * threads)
    return max(min(by_speed, by_evidence, by_memory), 1)


class _Batch(NamedTuple):
    deals: range
    worker: str
    task: Any


class _Batches:
    """Hands out `deals` in batches sized by their speed, and puts the answers back in order."""

    def __init__(
        self, client: Client, roster: Roster, work: Callable[[int], Any], deals: range
    ) -> None:
        self._client = client
        self._roster = roster
        self._run = partial(_run_batch, FINGERPRINT, work)
        self._unsent = deals
        self._next = deals.start
        self._running: dict[Future[Any], _Batch] = {}
        self._load: Counter[str] = Counter()
        self._lost: list[range] = []
        self._losses: Counter[range] = Counter()
        self._answered: SimpleQueue[Future[Any]] = SimpleQueue()
        self._finished: dict[int, bytes] = {}
        self._deals_done = 0
        self._seconds_taken = 0.0

    def results(self) -> Iterator[Any]:
        while self._next < self._unsent.stop:
            self._roster.refresh()
            self._take_back()
            self._hand_out()
            self._collect(0 if self._next in self._finished else _WAIT_SECONDS)
            if self._next in self._finished:
                results = pickle.loads(self._finished.pop(self._next))
                self._next += len(results)
                yield from results

    def close(self) -> None:
        for answer in list(self._running):
            self._forget(answer)

    def _take_back(self) -> None:
        """Take the batches of workers that have left, or that Dask has paused to save memory."""
        if gone := self._load.keys() - self._roster.threads.keys():
            for answer in [
                answer for answer, batch in self._running.items() if batch.worker in gone
            ]:
                deals = self._forget(answer).deals
                self._lost.append(deals)
                self._losses[deals] += 1
                if self._losses[deals] > _MOST_LOSSES:
                    raise WinnableError(_DEADLY)
            self._lost.sort(key=lambda deals: -deals.start)
            self._load = +self._load

    def _hand_out(self) -> None:
        workers = self._roster.threads
        threads = sum(workers.values())
        # In rounds, so that no worker gets a second batch while another has none.
        for depth in range(1, _BATCHES_PER_THREAD + 1):
            for worker, count in workers.items():
                while self._load[worker] < depth * count:
                    deals = self._lost.pop() if self._lost else self._cut_batch(threads)
                    if not deals:
                        return
                    self._send(deals, worker)

    def _cut_batch(self, threads: int) -> range:
        size = _batch_size(self._deals_done, self._seconds_taken, threads)
        if self._unsent.start + size - self._next > _DEALS_AHEAD:
            return range(0)
        deals, self._unsent = self._unsent[:size], self._unsent[size:]
        return deals

    def _send(self, deals: range, worker: str) -> None:
        task = self._client.submit(
            self._run, deals, workers=[worker], pure=False, priority=-deals.start
        )
        answer = in_background(self._client, self._client.gather(task, asynchronous=True))
        answer.add_done_callback(self._answered.put)
        self._running[answer] = _Batch(deals, worker, task)
        self._load[worker] += 1

    def _collect(self, seconds: float) -> None:
        with suppress(Empty):
            self._keep(self._answered.get(timeout=seconds))
            while True:
                self._keep(self._answered.get_nowait())

    def _keep(self, answer: Future[Any]) -> None:
        if answer not in self._running:
            return
        batch = self._forget(answer)
        try:
            self._finished[batch.deals.start], seconds = answer.result()
        except WinnableError as error:
            raise WinnableError(f"worker {batch.worker}: {error}") from None
        self._deals_done += len(batch.deals)
        self._seconds_taken += seconds

    def _forget(self, answer: Future[Any]) -> _Batch:
        batch = self._running.pop(answer)
        self._load[batch.worker] -= 1
        # This ends the wait for the answer too. Cancelling that could cancel other batches'.
        batch.task.release()
        return batch
