"""Tasks that wait for the solver without holding up the page.

A task is a generator. It yields work for the page to do, and is sent the result. Dropping the
generator cancels the task, so a late result reaches nobody.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import TypeAlias, TypeVar

    from winnable.protocol.coach import Job, Paint, SearchResult, Work

    T = TypeVar("T")
    Task: TypeAlias = Generator[Work, SearchResult, T]

LET_PAGE_PAINT: Paint = {"kind": "paint"}
# A few milliseconds of the engine's time in the page.
MOVES_PER_SLICE = 48

# The kinds of task, the most urgent first.
ADVICE = "advice"
REVIEW = "review"
DEAL_CHECK = "deal"


class Tasks:
    """Holds at most one task of each kind, and offers the most urgent one's job.

    `number_job` gives each job a number that no other of the page has had.
    """

    def __init__(self, number_job: Callable[[], int]) -> None:
        self._waiting: dict[str, tuple[Task[None], Job]] = {}
        self._number_job = number_job

    @property
    def job(self) -> Job | None:
        """The job to do now."""
        for kind in (ADVICE, REVIEW, DEAL_CHECK):
            if kind in self._waiting:
                return self._waiting[kind][1]
        return None

    def begin(self, kind: str, task: Task[None]) -> None:
        """Run `task` as far as its first job, in place of any other of its kind."""
        self._advance(kind, task, None)

    def drop(self, *kinds: str) -> None:
        """Cancel the tasks of these kinds."""
        for kind in kinds:
            self._waiting.pop(kind, None)

    def answer(self, job: int, result: SearchResult) -> None:
        """Resume the task that waits on a job, if any still does."""
        for kind, (task, wanted) in list(self._waiting.items()):
            if wanted["id"] == job:
                self._advance(kind, task, result)

    def _advance(self, kind: str, task: Task[None], result: SearchResult | None) -> None:
        self.drop(kind)
        try:
            work = next(task) if result is None else task.send(result)
        except StopIteration:
            return
        self._waiting[kind] = (task, {"id": self._number_job(), "work": work})
