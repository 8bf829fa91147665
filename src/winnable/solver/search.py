"""Running one of the kernel's searches within limits."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from time import monotonic, thread_time
from typing import NamedTuple, Protocol

from winnable.engine.errors import NotationError, WinnableError
from winnable.engine.rules import Position
from winnable.engine.view import View
from winnable.solver.line import read_line
from winnable.solver.native import Status, borrow_arena, kernel

DEFAULT_TIMEOUT = 60.0
DEFAULT_MEMORY = 1024

# A few milliseconds' work: the delay with which a limit, a cancel or Ctrl-C takes effect.
_SLICE = 20_000
# After this many nodes, mapping the pages afresh costs little beside the search itself.
_LARGE_SEARCH = 4_000_000
# Indexing takes a tenth of the time of `Status(number)`.
_STATUSES = tuple(Status)


class Cancel(Protocol):
    """A flag that stops a search once it is set, such as a `threading.Event`."""

    def is_set(self) -> bool: ...


@dataclass(slots=True)
class Limits:
    """When to give up: seconds on the clock, nodes, megabytes, or on request."""

    timeout: float | None = DEFAULT_TIMEOUT
    nodes: int | None = None
    memory: int = DEFAULT_MEMORY
    cancel: Cancel | None = None

    def __post_init__(self) -> None:
        if self.timeout is not None and not self.timeout >= 0:
            raise WinnableError(f"the timeout must be 0 seconds or more, not {self.timeout}")
        if self.nodes is not None and self.nodes < 0:
            raise WinnableError(f"the node limit must be 0 or more, not {self.nodes}")
        if self.memory < 1:
            raise WinnableError(f"the memory limit must be 1 MB or more, not {self.memory}")


class Option(NamedTuple):
    """A way for the fair player to go on: its `moves`, and its `chance` of winning after them."""

    moves: tuple[str, ...]
    chance: float


class Outcome(NamedTuple):
    """How a search ended: `RUNNING` if a limit stopped it. Nothing has checked `moves` yet."""

    status: Status
    moves: tuple[str, ...]
    nodes: int
    seconds: float
    options: tuple[Option, ...] = ()


def search(
    begin: Callable[..., int], position: Position | View, limits: Limits, *arguments: int | bytes
) -> Outcome:
    """Start the kernel's entry point `begin` on a position and any further `arguments`; run it."""
    game, line = position.rules.name.encode(), position.line().encode()
    deadline = math.inf if limits.timeout is None else monotonic() + limits.timeout
    most_nodes = math.inf if limits.nodes is None else limits.nodes
    cancel = limits.cancel
    with borrow_arena(limits.memory) as arena:
        address, nodes = arena.address, 0
        started = thread_time()
        status = begin(address, arena.size, game, line, *arguments)
        while not status and nodes < most_nodes and monotonic() < deadline:
            if cancel is not None and cancel.is_set():
                break
            status = kernel.wn_run(address, math.ceil(min(_SLICE, most_nodes - nodes)))
            if not status:
                nodes = int(kernel.wn_nodes(address))
        seconds = thread_time() - started
        status, nodes = _STATUSES[status], int(kernel.wn_nodes(address))
        moves = _line(address)
        options = tuple(_options(address)) if status is Status.ADVISED else ()
        if nodes > _LARGE_SEARCH:
            arena.release_pages()
    if status is Status.MALFORMED:
        raise NotationError(f"the solver refuses the position {position.line()}")
    return Outcome(status, moves, nodes, seconds, options)


def _line(address: int) -> tuple[str, ...]:
    return read_line(kernel.wn_line(address))


def _options(address: int) -> Iterator[Option]:
    for index in count():
        chance = kernel.wn_option(address, index)
        if chance < 0:
            return
        yield Option(_line(address), chance)
