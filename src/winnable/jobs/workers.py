"""What a long run needs of its workers and of its progress bar."""

from collections.abc import Callable, Generator
from contextlib import AbstractContextManager
from typing import Protocol, TypeVar

Result = TypeVar("Result")

# Nodes and memory bound the work on a deal, never time, so every machine gives the same results.
DEFAULT_NODES = 1_000_000_000


class Workers(Protocol):
    """Yields `work(deal)` for each deal in order, a bounded way ahead. `work` must pickle."""

    def __call__(
        self, work: Callable[[int], Result], deals: range, /
    ) -> Generator[Result, None, None]: ...


# Begins a stage, given its label, its steps and how many are done; yields what counts more steps.
Progress = Callable[[str, int, int], AbstractContextManager[Callable[[int], None]]]
