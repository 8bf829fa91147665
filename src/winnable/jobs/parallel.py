"""An ordered, streaming map over worker processes.

Each worker has a pipe of its own, so its death always reads as the end of that pipe. The workers
of `concurrent.futures`, loky (joblib's pool) and Pebble share one pipe and its locks: these pools
can hang when a worker is killed, and warn of leaked semaphores when the parent is.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, islice
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.context import BaseContext
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any, TypeVar

from winnable.engine.errors import WinnableError

if TYPE_CHECKING:
    from multiprocessing.context import ForkContext, SpawnContext

Item = TypeVar("Item")
Result = TypeVar("Result")

_CHUNK_SECONDS = 0.05
_LARGEST_CHUNK = 256
# One deal can take as long as thousands, and the other workers must not wait for it.
_WINDOW = 8192


class WorkerDiedError(WinnableError):
    """A worker process ended without answering, most likely for want of memory."""


def cores() -> int:
    """Count the processor cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def ordered_map(
    function: Callable[[Item], Result], items: Iterable[Item], *, jobs: int | None = None
) -> Generator[Result, None, None]:
    """Yield `function(item)` for each item in order, on `jobs` processes (default: every core).

    It reads a bounded number of items ahead. An exception, from `function` or from `items`, is
    raised after every earlier result. Closing the generator, or Ctrl-C, ends the workers at
    once. One job, or a single item, runs in this process; otherwise the function, the items and
    the results must pickle.
    """
    if jobs is not None and jobs < 1:
        raise WinnableError(f"the number of jobs must be 1 or more, not {jobs}")
    jobs = jobs or cores()
    if jobs == 1:
        yield from map(function, items)
        return
    faults: list[Exception] = []
    rest = _until_fault(items, faults)
    first = list(islice(rest, 2))
    if len(first) < 2:
        yield from map(function, first)
    else:
        pool = _Pool(function, jobs)
        try:
            yield from pool.map(chain(first, rest))
        finally:
            pool.stop()
    if faults:
        raise faults[0]


def _until_fault(items: Iterable[Item], faults: list[Exception]) -> Iterator[Item]:
    try:
        yield from items
    except Exception as fault:
        faults.append(fault)


@dataclass
class _Chunk:
    size: int
    sent: float
    # Kept pickled until its turn, which takes a tenth of the memory.
    answer: bytes | None = None


class _Pool:
    """Workers that each hold one chunk of items at a time, started as the work needs them."""

    def __init__(self, function: Callable[[Any], Any], jobs: int) -> None:
        self._function = function
        self._jobs = jobs
        self._processes: dict[Connection, multiprocessing.process.BaseProcess] = {}
        self._busy: dict[Connection, _Chunk] = {}
        self._chunks: deque[_Chunk] = deque()
        self._ahead = 0
        self._chunk_size = 1

    def map(self, items: Iterator[Any]) -> Iterator[Any]:
        self._hand_out(items)
        while self._chunks:
            self._collect(block=self._chunks[0].answer is None)
            answer = self._chunks[0].answer
            if answer is not None:
                self._ahead -= self._chunks.popleft().size
            self._hand_out(items)
            if answer is not None:
                results, faults = pickle.loads(answer)
                yield from results
                if faults:
                    raise faults[0]

    def stop(self) -> None:
        for process in self._processes.values():
            process.kill()
        for connection, process in self._processes.items():
            process.join()
            connection.close()

    def _hand_out(self, items: Iterator[Any]) -> None:
        while len(self._busy) < self._jobs and self._ahead < _WINDOW * self._jobs:
            chunk = list(islice(items, self._chunk_size))
            if not chunk:
                return
            idle = self._processes.keys() - self._busy.keys()
            connection = idle.pop() if idle else self._start_worker()
            # A worker that has died is reported when its answer is due.
            with suppress(ConnectionError):
                connection.send(chunk)
            self._busy[connection] = _Chunk(len(chunk), monotonic())
            self._chunks.append(self._busy[connection])
            self._ahead += len(chunk)

    def _collect(self, *, block: bool) -> None:
        ready = wait(self._busy, timeout=None if block else 0)
        for connection in [busy for busy in self._busy if busy in ready]:
            chunk = self._busy.pop(connection)
            try:
                chunk.answer = connection.recv_bytes()
            except (EOFError, OSError):
                raise WorkerDiedError("a worker process died; try fewer jobs") from None
            quick = monotonic() - chunk.sent < _CHUNK_SECONDS
            size = 2 * chunk.size if quick else (chunk.size + 1) // 2
            self._chunk_size = min(size, _LARGEST_CHUNK)

    def _start_worker(self) -> Connection:
        context = _context()
        ours, theirs = context.Pipe()
        process = context.Process(target=_work, args=(self._function, theirs), daemon=True)
        with _interrupts_held(context), theirs:
            process.start()
            self._processes[ours] = process
        return ours


def _context() -> "ForkContext | SpawnContext":
    """Choose how to start a worker. A fork spares it a tenth of a second of imports."""
    # But it would copy locks held by other threads, such as a progress bar's or a library's.
    if sys.platform == "linux" and len(list(Path("/proc/self/task").glob("*"))) == 1:
        return multiprocessing.get_context("fork")
    return multiprocessing.get_context("spawn")


@contextmanager
def _interrupts_held(context: BaseContext) -> Iterator[None]:
    """Block Ctrl-C, so that a new worker inherits the block and never prints a traceback."""
    if sys.platform == "win32":
        yield
        return
    # The first spawn would start this helper process, which lifts the block.
    if context.get_start_method() == "spawn":
        resource_tracker.ensure_running()
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _work(function: Callable[[Any], Any], connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            faults: list[Exception] = []
            results = list(_until_fault(map(function, connection.recv()), faults))
            connection.send((results, faults))


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)
