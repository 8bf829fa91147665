"""What the coach shows, and the jobs that it gives the page."""

from typing import Literal, TypeAlias, TypedDict

from winnable.engine.verdicts import Verdict
from winnable.locales.message import Message
from winnable.protocol.table import Card, MarkedMove, TableView

Help: TypeAlias = Literal["hint", "outlook", "rewind", "review", "show"]
Outlook: TypeAlias = Verdict | Literal["thinking", ""]
TimelineKind: TypeAlias = Literal["review", "solution"]
Judgement: TypeAlias = Literal["good", "mistake", "unlucky"]
# Nothing until the move is judged.
JudgementSoFar: TypeAlias = Judgement | Literal[""]


class Marks(TypedDict):
    # The move to make.
    mark: MarkedMove | None
    # A mistake, or the move that lost the game.
    blunder: MarkedMove | None


class Advice(Marks):
    outlook: Outlook
    text: Message | None
    # The hinted move in notation, or nothing.
    hint: str
    # The fair player's, in percent, where cards are unseen.
    chance: int | None
    # Whether the hint relies on an unseen card.
    peeked: bool
    offer: Literal["rewind", "show", "pick", "answer", "next", ""]


class Decision(TypedDict):
    """A move that a review names."""

    stop: int
    label: Message
    text: Message


class Findings(TypedDict):
    """What a review has found so far."""

    # In percent, for the stops from the first.
    chances: list[int]
    # Of the move made from each stop.
    judgements: list[JudgementSoFar]
    decisions: list[Decision]
    # The game in a sentence, or how far the judging has got.
    text: Message
    done: bool


class TimelineView(Marks):
    kind: TimelineKind
    at: int
    last: int
    findings: Findings | None
    table: TableView
    summary: Message | None
    text: Message | None
    warning: Message | None
    # Whether a win from here can be asked for.
    canShow: bool


class Question(TypedDict):
    """Which card has turned up on a real table?"""

    text: Message
    # Those that it can be.
    cards: list[Card]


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


class AskFairPlayer(TypedDict):
    """Advise on a view, or weigh a line from it."""

    kind: Literal["advise"]
    game: str
    view: str
    # The moves to weigh, or nothing for advice.
    line: str
    # The file of the game's weights, or nothing if it hides no card.
    network: str
    budget: int


class ReadProof(TypedDict):
    """Fetch a deal's stored winning line."""

    kind: Literal["proof"]
    file: str
    deal: int


class Paint(TypedDict):
    """Only let the page paint and take input."""

    kind: Literal["paint"]


Work: TypeAlias = Search | AskFairPlayer | ReadProof | Paint


class Job(TypedDict):
    # It stays the same for as long as the work is wanted.
    id: int
    work: Work


class SearchResult(TypedDict):
    # `failed`: the work could not be done at all.
    verdict: Verdict | Literal["advised", "failed"]
    moves: str
    # The fair player's, from 0 to 1.
    chance: float


class CoachView(TypedDict):
    advice: Advice
    timeline: TimelineView | None
    question: Question | None
    # The verdict on a deal outside the catalog, once there is one.
    dealVerdict: Verdict | None
    assisted: bool
    job: Job | None
    # The file of weights that the next hint will need, or nothing.
    network: str
