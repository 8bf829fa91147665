"""Cuts a stream wherever it pauses."""

import queue
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

Item = TypeVar("Item")

_PAUSE_SECONDS = 0.1
# The reader waits for room a block at a time: waking it for each item costs more than a deal.
_BLOCK = 256


def bursts(items: Iterable[Item]) -> Iterator[Iterator[Item]]:
    """Yield each run of items that arrive close together. Use one up before asking for the next."""
    stream = _Stream(items)
    while not isinstance(first := stream.arrivals.get(), _End):
        yield stream.until_pause(first)
    if first.fault:
        raise first.fault


@dataclass
class _End:
    fault: Exception | None = None


class _Stream(Generic[Item]):
    """Reads a bounded way ahead, on a thread of its own."""

    def __init__(self, items: Iterable[Item]) -> None:
        self.arrivals: queue.SimpleQueue[Item | _End] = queue.SimpleQueue()
        self._room = threading.Semaphore(2)
        self._taken = 0
        threading.Thread(target=self._read, args=(items,), daemon=True).start()

    def _read(self, items: Iterable[Item]) -> None:
        try:
            for number, item in enumerate(items):
                if number % _BLOCK == 0:
                    self._room.acquire()
                self.arrivals.put(item)
            self.arrivals.put(_End())
        except Exception as fault:
            self.arrivals.put(_End(fault))

    def until_pause(self, first: Item) -> Iterator[Item]:
        arrival: Item | _End = first
        while not isinstance(arrival, _End):
            self._taken += 1
            if self._taken % _BLOCK == 0:
                self._room.release()
            yield arrival
            try:
                arrival = self.arrivals.get(timeout=_PAUSE_SECONDS)
            except queue.Empty:
                return
        self.arrivals.put(arrival)
