"""What the page may ask. `to` names a module of app/requests/, and `do` a branch of its `serve`."""

from typing import Literal, TypeAlias, TypedDict

from winnable.protocol.coach import Help, SearchResult


class ToPlay(TypedDict):
    """Served by app/requests/play.py."""

    to: Literal["play"]


class MakeMove(ToPlay):
    do: Literal["move"]
    move: str


class TapCard(ToPlay):
    do: Literal["tap"]
    card: str


class PauseGame(ToPlay):
    do: Literal["pause"]
    paused: bool


class ReadClock(ToPlay):
    do: Literal["tick"]
    save: bool


class PlayCommand(ToPlay):
    """`home` sends every safe card there. `double` says that the last tap was doubled."""

    do: Literal["undo", "redo", "finish", "sync", "home", "double"]


class ToMenu(TypedDict):
    """Served by app/requests/menu.py."""

    to: Literal["menu"]


class SwitchGame(ToMenu):
    do: Literal["game"]
    game: str


class ChooseSaved(ToMenu):
    do: Literal["resume", "remove"]
    key: str


class OpenDaily(ToMenu):
    do: Literal["daily"]
    day: int
    schedule: list[int]


class ChangeSetting(ToMenu):
    do: Literal["setting"]
    name: Literal[
        "level",
        "theme",
        "language",
        "felt",
        "back",
        "largePrint",
        "fourColour",
        "sounds",
        "vibration",
        "leftHanded",
        "stockPlace",
        "tapColumn",
        "hideScore",
        "autoPlay",
        "outlook",
        "neverPeek",
        "anyDeal",
    ]
    value: str | bool


class MenuCommand(ToMenu):
    do: Literal["new", "restart", "kept", "introduced"]


class ToRecords(TypedDict):
    """Served by app/requests/records.py."""

    to: Literal["records"]


class GetStatistics(ToRecords):
    do: Literal["statistics"]
    game: str


class GetCalendar(ToRecords):
    do: Literal["calendar"]
    today: int


class MarkIfDaily(ToRecords):
    do: Literal["mark_if_daily"]
    schedule: list[int]
    today: int
    # The day that the link names, or 0.
    named: int


class GetLinks(ToRecords):
    do: Literal["share"]


class ImportPart(TypedDict):
    """Served by app/requests/backup.py."""

    to: Literal["backup"]
    do: Literal["import"]
    part: object
    first: bool
    last: bool


class PasteDeal(TypedDict):
    """Served by app/requests/paste.py."""

    to: Literal["paste"]
    do: Literal["deal"]
    game: str
    text: str


class ChoosePasted(TypedDict):
    """Opens the deal that starts on a `line` of the text."""

    to: Literal["paste"]
    do: Literal["choose"]
    game: str
    text: str
    line: int


class ToCoach(TypedDict):
    """Served by app/requests/coach.py."""

    to: Literal["coach"]


class AskForHelp(ToCoach):
    do: Literal["ask"]
    help: Help


class AnswerJob(ToCoach, SearchResult):
    do: Literal["answer"]
    job: int


class GoToStop(ToCoach):
    do: Literal["go"]
    stop: int
    # Playing a win to its end finishes the game.
    playing: bool


class CoachCommand(ToCoach):
    do: Literal["look", "dismiss", "take_over"]


class ToSide(TypedDict):
    """Served by app/requests/side.py."""

    to: Literal["side"]


class OpenSide(ToSide):
    do: Literal["real", "practise"]
    game: str


class ChooseRealGame(ToSide):
    do: Literal["resume", "remove"]
    key: str


class NameCard(ToSide):
    do: Literal["name"]
    card: str


class SideCommand(ToSide):
    do: Literal["kept", "leave"]


PlayRequest: TypeAlias = MakeMove | TapCard | PauseGame | ReadClock | PlayCommand
MenuRequest: TypeAlias = SwitchGame | ChooseSaved | OpenDaily | ChangeSetting | MenuCommand
RecordsRequest: TypeAlias = GetStatistics | GetCalendar | MarkIfDaily | GetLinks
CoachRequest: TypeAlias = AskForHelp | AnswerJob | GoToStop | CoachCommand
SideRequest: TypeAlias = OpenSide | ChooseRealGame | NameCard | SideCommand
Request: TypeAlias = (
    PlayRequest
    | MenuRequest
    | RecordsRequest
    | ImportPart
    | PasteDeal
    | ChoosePasted
    | CoachRequest
    | SideRequest
)


class Moment(TypedDict):
    """What Python cannot learn for itself."""

    # Milliseconds since 1970.
    now: int
    random: int


class Call(Moment):
    request: Request
    # Milliseconds for which the game has been in view since the last call.
    elapsed: int


class Link(TypedDict):
    """The address's `game`, `deal`, `moves` and `from`."""

    game: str | None
    deal: str | None
    moves: str | None
    origin: str | None


class Arrival(Moment):
    """How the page was opened."""

    link: Link
    # After a reload, the attempt that this tab had.
    key: str
