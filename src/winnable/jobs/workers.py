"""Where a long run's deals are worked on: the local cores, or a Dask cluster."""

from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from importlib.util import find_spec
from typing import Protocol, TypeVar

from winnable.engine.errors import WinnableError
from winnable.jobs.parallel import ordered_map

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


@contextmanager
def open_workers(
    jobs: int | None, scheduler: str | None, note: Callable[[str], None]
) -> Iterator[Workers]:
    """Yield the workers of the Dask `scheduler`, or if there is none, `jobs` local processes."""
    if scheduler is None:
        yield partial(ordered_map, jobs=jobs)
        return
    if find_spec("distributed") is None:
        raise WinnableError(
            "--scheduler needs Dask, which is in the 'cluster' extra: "
            "run pip install '.[cluster]' in Winnable's checkout"
        )
    from winnable.jobs.cluster import connect

    with connect(scheduler, note) as workers:
        yield workers
