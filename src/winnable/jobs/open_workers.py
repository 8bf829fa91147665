"""Chooses where a long run's deals are worked on: the local cores, or a Dask cluster."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec

from winnable.engine.errors import WinnableError
from winnable.jobs.parallel import ordered_map
from winnable.jobs.workers import Workers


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
