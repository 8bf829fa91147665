"""Work that waits for the solver without holding up the page.

A piece of work is a generator. It yields a job for the page to do (see web/coach/protocol.ts), and
is sent the answer. Dropping the generator cancels the work, so a late answer reaches nobody.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeAlias, TypeVar

    T = TypeVar("T")
    Job = dict[str, object]
    # How the job ended, and the moves that it found.
    Answer = tuple[str, list[str]]
    Work: TypeAlias = Generator[Job, Answer, T]

# A job that only lets the page paint and take input.
BREATHE: Job = {"kind": "breathe"}
# A few milliseconds of the engine's time in the page.
MOVES_PER_BREATH = 48

# The kinds of errand, the most urgent first.
ADVICE = "advice"
REVIEW = "review"
STANDING = "standing"


class Errands:
    """Holds at most one piece of work of each kind, and offers the most urgent one's job."""

    def __init__(self) -> None:
        self._waiting: dict[str, tuple[Work[None], Job]] = {}
        self._jobs = 0

    @property
    def job(self) -> Job | None:
        """The job to do now. Its `id` stays the same for as long as it is wanted."""
        for kind in (ADVICE, REVIEW, STANDING):
            if kind in self._waiting:
                return self._waiting[kind][1]
        return None

    def begin(self, kind: str, work: Work[None]) -> None:
        """Run `work` as far as its first job, in place of any other of its kind."""
        self._advance(kind, work, None)

    def drop(self, *kinds: str) -> None:
        """Cancel the work of these kinds."""
        for kind in kinds:
            self._waiting.pop(kind, None)

    def answer(self, job: int, answer: Answer) -> None:
        """Resume the work that waits on a job, if any still does."""
        for kind, (work, wanted) in list(self._waiting.items()):
            if wanted["id"] == job:
                self._advance(kind, work, answer)

    def _advance(self, kind: str, work: Work[None], answer: Answer | None) -> None:
        self.drop(kind)
        try:
            job = next(work) if answer is None else work.send(answer)
        except StopIteration:
            return
        self._jobs += 1
        self._waiting[kind] = (work, dict(job, id=self._jobs))
