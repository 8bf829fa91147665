"""What comes back to the page."""

from typing import Literal, TypeAlias, TypedDict

from winnable.engine.verdicts import Verdict
from winnable.games.levels import Level
from winnable.locales.message import Message
from winnable.protocol.coach import CoachView
from winnable.protocol.table import TableView


class Settings(TypedDict):
    """Beside these is a switch for each game's introduction, which only Python reads."""

    game: str
    level: Level | Literal["mix"]
    theme: Literal["auto", "light", "dark"]
    # A language's code, or `auto`.
    language: str
    felt: str
    back: str
    largePrint: bool
    fourColour: bool
    sounds: bool
    vibration: bool
    leftHanded: bool
    # On an upright phone: at the top, or in that corner at the bottom.
    stockPlace: Literal["top", "left", "right"]
    tapColumn: bool
    hideScore: bool
    autoPlay: bool
    outlook: bool
    neverPeek: bool
    anyDeal: bool


class Counters(TypedDict):
    # None in a game without points.
    score: int | None
    seconds: int
    moves: int
    # Milliseconds until the clock shows another second; none while it stands.
    untilTick: int | None


Measure: TypeAlias = Literal["score", "seconds", "moves"]
# Why a win sets no record.
Caveat: TypeAlias = Literal["shown", "guide", "part-played", "assisted"]


class Bests(TypedDict):
    score: int | None
    seconds: int | None
    moves: int | None


class Victory(TypedDict):
    bonus: int
    caveat: Caveat | None
    best: Bests
    beaten: list[Measure]


# What is on the table: a game, one that is played with real cards, or a mistake to try again.
Mode: TypeAlias = Literal["game", "real", "practice"]


class State(TypedDict):
    mode: Mode
    # Names this attempt at the deal.
    key: str
    game: str
    title: Message
    # The deal number, or nothing for a deck or a position.
    deal: str
    # A daily deal's date in days since 1970, else 0.
    daily: int
    # The query of the link that opened this attempt, or nothing.
    link: str
    level: Level | None
    # Whether the deal can be won.
    dealVerdict: Literal["certified", "unchecked", "withheld"] | Verdict
    # Whether it hides cards, and the catalog has the fair player's win of it.
    fair: bool
    status: Literal["playing", "paused", "won"]
    underWay: bool
    # Whether the player has made a move.
    begun: bool
    # Whether leaving it would go into the statistics.
    counts: bool
    assisted: bool
    canUndo: bool
    canRedo: bool
    canFinish: bool
    # Whether the game has an introduction that the player has not read.
    introduce: bool
    counters: Counters
    table: TableView
    settings: Settings
    victory: Victory | None


class Result(TypedDict):
    won: bool
    assisted: bool
    score: int
    seconds: int
    moves: int


class Statistics(TypedDict):
    scored: bool
    played: int
    won: int
    # As a percentage, or nothing before the first game.
    rate: str
    assisted: int
    streak: int
    longestStreak: int
    best: Bests
    recent: list[Result]
    # What mistakes cost in each of the latest reviewed games, in points.
    costs: list[int]
    trend: Message
    # How many mistakes there are to try again.
    practice: int


class Calendar(TypedDict):
    # By days since 1970.
    wins: dict[str, Result]
    streak: int


class KeptGame(TypedDict):
    key: str
    deal: str
    daily: int
    moves: int
    counts: bool


class RealGame(TypedDict):
    """A saved game on a real table."""

    key: str
    title: Message
    moves: int


class Offer(TypedDict):
    """A game to go back to: an `earlier` attempt at the position just opened, or another."""

    game: KeptGame
    earlier: bool


class PastedEntry(TypedDict):
    """A deal of a pasted text that opens in `game`, or with no game, a line that does not."""

    label: Message | str
    game: str
    line: int


class Queries(TypedDict):
    deal: str
    position: str


class Reply(TypedDict, total=False):
    # Why the request changed nothing.
    refused: Message | str
    # For a screen reader, a sentence each.
    said: list[Message]
    notices: list[Message]
    state: State
    counters: Counters
    # The steps of an auto-finish, to show before `state`.
    frames: list[TableView]
    kept: list[KeptGame]
    realGames: list[RealGame]
    offer: Offer | None
    pasted: list[PastedEntry]
    statistics: Statistics
    calendar: Calendar
    queries: Queries
    coach: CoachView
