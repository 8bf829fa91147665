"""The save format: one attempt at a deal, as versioned JSON."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from winnable.engine.errors import WinnableError
from winnable.engine.record import parse_moves, parse_source, replay
from winnable.engine.session import Session
from winnable.games.registry import rules_of

if TYPE_CHECKING:
    from typing import Final, TypeVar

    T = TypeVar("T")

VERSION = 1
# Where an attempt came from, if that changes how it is kept.
PASTED = "paste"
GUIDE = "guide"


class SaveError(WinnableError):
    """Stored data that is damaged."""


class NewerSaveError(SaveError):
    """Stored data in a format that only a later release knows."""


class Attempt:
    """A session, with the facts that decide what its win counts for."""

    def __init__(self, key: str, session: Session) -> None:
        # Unique to the attempt, so that its result is recorded once.
        self.key: Final = key
        self.session: Final = session
        # Opened with moves already made: it sets no record.
        self.part_played = bool(session.moves) or session.record.starts_mid_game
        # The player has had the solver's help with these cards.
        self.assisted = False
        # The solver made the moves that finished it: not a win.
        self.shown = False
        # For a daily deal, its date in days since 1970.
        self.daily = 0
        # The link to the position at which it was opened, unless it was dealt here.
        self.link = ""
        self.origin = ""

    @property
    def under_way(self) -> bool:
        """Whether the player has begun and not finished."""
        return self.session.started and not self.session.won

    @property
    def won(self) -> bool:
        """Whether the player has won it."""
        return self.session.won and not self.shown

    @property
    def counts(self) -> bool:
        """Whether its ending goes into the statistics."""
        return self.session.started and not self.part_played and self.origin != GUIDE

    @property
    def kept(self) -> bool:
        """Whether it waits in the menu for the player. A pasted deal may be their only copy."""
        begun = self.session.started or self.origin == PASTED
        return begun and not self.session.won and self.origin != GUIDE


def dump(attempt: Attempt) -> str:
    """Write an attempt as text."""
    session = attempt.session
    whole_line = len(session.moves) + len(session.undone) if session.automatic else 0
    return json.dumps(
        {
            "version": VERSION,
            "key": attempt.key,
            "game": session.rules.name,
            "deal": session.record.source,
            "moves": " ".join(session.moves),
            "times": session.times,
            "undone": " ".join(reversed(session.undone)),
            "automatic": [at for at in range(whole_line) if at in session.automatic],
            "count": session.count,
            "milliseconds": session.milliseconds,
            "started": session.started,
            "paused": session.paused,
            # For listing saves without replaying them.
            "under_way": attempt.under_way,
            "kept": attempt.kept,
            "part_played": attempt.part_played,
            "assisted": attempt.assisted,
            "shown": attempt.shown,
            "daily": attempt.daily,
            "link": attempt.link,
            "origin": attempt.origin,
        }
    )


def load(text: str) -> Attempt:
    """Read what `dump` wrote, replaying every move. Anything else raises `SaveError`."""
    data = versioned(text, VERSION)
    try:
        attempt = Attempt(field(data, "key", str), _session(data))
    except WinnableError as error:
        raise SaveError(str(error)) from None
    attempt.part_played = field(data, "part_played", bool)
    attempt.assisted = field(data, "assisted", bool)
    attempt.shown = field(data, "shown", bool)
    attempt.daily = field(data, "daily", int)
    attempt.link = field(data, "link", str)
    attempt.origin = field(data, "origin", str, "")
    return attempt


def versioned(text: str, version: int) -> dict[str, object]:
    """Read a JSON object whose `version` is no later than the one given."""
    try:
        data = json.loads(text)
    except (ValueError, RuntimeError):
        data = None
    # MicroPython's parser forgives a missing end.
    if not isinstance(data, dict) or not text.rstrip().endswith("}"):
        raise SaveError("it is not a JSON object")
    check_version(data, version)
    return data


def check_version(data: dict[str, object], version: int) -> int:
    """Return the `version` of stored data, which must be no later than the one given."""
    found = field(data, "version", int)
    if found > version:
        raise NewerSaveError(f"it has format version {found}, and this release reads {version}")
    if found < 1:
        raise SaveError(f"there is no format version {found}")
    return found


def field(data: dict[str, object], name: str, kind: type[T], default: T | None = None) -> T:
    """Return a field of stored data, which must be of exactly this type unless it may be absent."""
    value = data.get(name, default)
    if not isinstance(value, kind) or type(value) is not kind:
        raise SaveError(f"its field '{name}' is missing or wrong")
    return value


def _session(data: dict[str, object]) -> Session:
    record = parse_source(rules_of(field(data, "game", str)), field(data, "deal", str))
    moves = parse_moves(field(data, "moves", str))
    times = field(data, "times", list)
    milliseconds = field(data, "milliseconds", int)
    marks = [0] + times + [milliseconds // 1000]
    in_order = all(type(mark) is int for mark in marks) and all(
        marks[i] <= marks[i + 1] for i in range(len(marks) - 1)
    )
    if len(times) != len(moves) or not in_order:
        raise SaveError("its clock does not match its moves")
    session = Session(record.with_moves(moves), times)
    undone = parse_moves(field(data, "undone", str))
    replay(session.position, undone)
    session.undone = list(reversed(undone))
    automatic = field(data, "automatic", list, [])
    if not all(type(at) is int and 0 <= at < len(moves) + len(undone) for at in automatic):
        raise SaveError("its automatic moves are not among its moves")
    session.automatic = set(automatic)
    session.count = field(data, "count", int)
    if session.count < len(moves):
        raise SaveError("it counts fewer moves than it holds")
    session.milliseconds = milliseconds
    session.started = field(data, "started", bool)
    session.paused = field(data, "paused", bool)
    return session
