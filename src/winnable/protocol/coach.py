"""What the coach shows, and the jobs that it gives the page."""

from typing import Literal, TypeAlias, TypedDict

from winnable.engine.verdicts import Verdict
from winnable.locales.message import Message
from winnable.protocol.table import MarkedMove, TableView

Help: TypeAlias = Literal["hint", "outlook", "rewind", "review", "show"]
Outlook: TypeAlias = Verdict | Literal["thinking", ""]
TimelineKind: TypeAlias = Literal["review", "solution"]


class Marks(TypedDict):
    # The move to make.
    mark: MarkedMove | None
    # The move that lost the game.
    blunder: MarkedMove | None


class Advice(Marks):
    outlook: Outlook
    text: Message | None
    # The hinted move in notation, or nothing.
    hint: str
    offer: Literal["rewind", "show", ""]


class TimelineView(Marks):
    kind: TimelineKind
    at: int
    last: int
    # The stops from which a losing move was made.
    mistakes: list[int]
    table: TableView
    summary: Message | None
    text: Message


class Search(TypedDict):
    """Run the kernel."""

    kind: Literal["search"]
    game: str
    position: str
    # A winning line to start from, in place of deciding the position; or nothing.
    seed: str
    # The limits on deciding the position.
    nodes: int
    megabytes: int
    # The nodes to spend on a shorter line.
    shorten: int


class ReadProof(TypedDict):
    """Fetch a deal's stored winning line."""

    kind: Literal["proof"]
    file: str
    deal: int


class Paint(TypedDict):
    """Only let the page paint and take input."""

    kind: Literal["paint"]


Work: TypeAlias = Search | ReadProof | Paint


class Job(TypedDict):
    # It stays the same for as long as the work is wanted.
    id: int
    work: Work


class SearchResult(TypedDict):
    # `failed`: the work could not be done at all.
    verdict: Verdict | Literal["failed"]
    moves: str


class CoachView(TypedDict):
    advice: Advice
    timeline: TimelineView | None
    # The verdict on a deal outside the catalog, once there is one.
    dealVerdict: Verdict | None
    assisted: bool
    job: Job | None
