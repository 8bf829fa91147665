"""Which workers of a Dask cluster may be given work: those that have passed a check."""

# Dask's client is only partly annotated.
# mypy: allow-untyped-calls

import asyncio
import pickle
import sys
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from importlib.metadata import version
from typing import Any, TypeVar

from distributed import Client
from distributed.comm.addressing import get_address_host

from winnable.engine.errors import WinnableError
from winnable.jobs.fingerprint import FINGERPRINT

Answer = TypeVar("Answer")

_POLL_SECONDS = 2.0
# A lost network closes no connection, so only silence shows it.
_SCHEDULER_SECONDS = 30.0
_WORKER_SECONDS = 10.0
# Each check holds a connection open.
_CHECKS_AT_ONCE = 64
_MOST_NAMED = 3

CURE = (
    "install the same Winnable, Python and Dask as here (pip install '.[cluster]' in a checkout "
    "of the same commit), restart Dask there, and run again"
)

# Sent as text, since a pickled function needs either Winnable or the same Python to load.
_CHECK = """
import dask, importlib.util, pickle, sys

def fault():
    if sys.version_info[:2] != python:
        return "has Python %d.%d instead of %d.%d" % (sys.version_info[:2] + python)
    if dask.__version__ != dask_version:
        return f"has Dask {dask.__version__} instead of {dask_version}"
    # Any folder of that name is found too, but has no origin.
    if not getattr(importlib.util.find_spec("winnable"), "origin", None):
        return "lacks Winnable"
    try:
        if not importlib.util.find_spec("winnable.jobs.fingerprint"):
            return "has an older Winnable"
        from winnable.jobs.fingerprint import FINGERPRINT
        if FINGERPRINT != fingerprint:
            return f"has Winnable build {FINGERPRINT} instead of {fingerprint}"
        pickle.loads(work)
    except Exception as error:
        return f"cannot load Winnable ({str(error)[:200]})"
"""


def in_background(client: Client, call: Coroutine[Any, Any, Answer]) -> Future[Answer]:
    """Start a call on the client's own thread, where it can wait for a machine that is frozen."""
    loop: Any = client.loop
    return asyncio.run_coroutine_threadsafe(call, loop.asyncio_loop)


class Roster:
    """The `threads` of each running worker that is fit for `work`, by its address.

    An unfit machine raises `WinnableError`, and a scheduler that does not answer `OSError`.
    """

    def __init__(
        self, client: Client, work: Callable[[int], Any], note: Callable[[str], None]
    ) -> None:
        self.threads: dict[str, int] = {}
        self._client = client
        self._note = note
        self._silent: set[str] = set()
        self._waiting = False
        self._scheduler_id = None
        wanted = {
            "python": sys.version_info[:2],
            "dask_version": version("dask"),
            "fingerprint": FINGERPRINT,
            "work": pickle.dumps(work),
        }
        self._check = (eval, "exec(check, globals()) or fault()", {"check": _CHECK, **wanted})
        self._roll = in_background(client, self._call_roll(after=0))

    def refresh(self) -> None:
        """Take in the latest roll call, if it is over, and start the next."""
        if not self._roll.done():
            return
        self.threads, silent = self._roll.result()
        if new := sorted(silent - self._silent):
            others = f" and {len(new) - 1:,} more" if len(new) > 1 else ""
            self._note(
                f"no answer from worker {new[0]}{others}; a worker gets no deals until it answers"
            )
        if not self.threads and not self._waiting:
            self._note("the scheduler has no workers; waiting for one")
        self._silent, self._waiting = silent, not self.threads
        self._roll = in_background(self._client, self._call_roll(after=_POLL_SECONDS))

    def close(self) -> None:
        """Stop calling the roll."""
        self._roll.cancel()

    async def _call_roll(self, after: float) -> tuple[dict[str, int], set[str]]:
        await asyncio.sleep(after)
        faults: dict[str, str | None] = {}
        async with asyncio.timeout(_SCHEDULER_SECONDS):
            if self._client.scheduler is None:
                raise ConnectionError
            cluster = await self._client.scheduler.identity()
            # The client connects again by itself to a scheduler that is restarted quickly.
            if cluster["id"] != self._scheduler_id:
                fault = await self._client.run_on_scheduler(*self._check)
                faults[str(self._client.scheduler.address)] = fault
                self._scheduler_id = cluster["id"]
        threads = {
            address: worker["nthreads"]
            for address, worker in cluster["workers"].items()
            if worker["status"] in ("init", "running")
        }
        new, turns = threads.keys() - self.threads.keys(), asyncio.Semaphore(_CHECKS_AT_ONCE)
        for answer in await asyncio.gather(*(self._ask(worker, turns) for worker in sorted(new))):
            faults.update(answer)
        if any(faults.values()):
            raise WinnableError(f"{_describe(faults, new)}: {CURE}")
        silent = new - faults.keys()
        return {worker: count for worker, count in threads.items() if worker not in silent}, silent

    async def _ask(self, worker: str, turns: asyncio.Semaphore) -> dict[str, str | None]:
        """Return the worker's address with its fault or None, or nothing if it is silent."""
        try:
            async with turns, asyncio.timeout(_WORKER_SECONDS):
                return dict(await self._client.run(*self._check, workers=[worker]))
        except OSError:
            return {}
        except Exception as error:
            return {worker: f"cannot be checked ({str(error)[:200]})"}


def _describe(faults: dict[str, str | None], workers: set[str]) -> str:
    """Name a few of the unfit, and only one of those that share a machine and a fault."""
    unfit = {address: fault for address, fault in faults.items() if fault}
    kinds: dict[tuple[str, str, str], str] = {}
    for address, fault in unfit.items():
        role = "worker" if address in workers else "the scheduler at"
        kinds.setdefault((role, get_address_host(address), fault), f"{role} {address} {fault}")
    named = list(kinds.values())[:_MOST_NAMED]
    if more := len(unfit) - len(named):
        named.append(f"{more:,} more failed the check")
    return "; ".join(named)
