"""The save format: one attempt at a deal, as versioned JSON."""

from __future__ import annotations

import json

from winnable.app.attempt import Attempt
from winnable.app.stored_json import SaveError, field, game_of, versioned
from winnable.engine.errors import WinnableError
from winnable.engine.record import parse_moves, parse_source, replay
from winnable.engine.session import Session
from winnable.games.registry import rules_of
from winnable.locales.message import message

VERSION = 1


class SaveSummary:
    """What a save says of itself, read without replaying it."""

    def __init__(self, text: str) -> None:
        data = versioned(text, VERSION)
        self.key = field(data, "key", str)
        self.game = game_of(data)
        self.deal = field(data, "deal", str)
        self.count = field(data, "count", int)
        self.daily = field(data, "daily", int)
        self.link = field(data, "link", str)
        self.origin = field(data, "origin", str, "")
        self.started = field(data, "started", bool)
        self.under_way = field(data, "under_way", bool)
        self.kept = field(data, "kept", bool, self.under_way)
        self.milliseconds = field(data, "milliseconds", int)
        self.part_played = field(data, "part_played", bool)
        self.paused = field(data, "paused", bool)
        self.assisted = field(data, "assisted", bool)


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
            "given": sorted(attempt.given),
            "daily": attempt.daily,
            "link": attempt.link,
            "origin": attempt.origin,
        }
    )


def load(text: str) -> Attempt:
    """Read what `dump` wrote, replaying every move. Anything else raises `SaveError`."""
    data = versioned(text, VERSION)
    game = game_of(data)
    try:
        attempt = Attempt(field(data, "key", str), _session(game, data))
    except WinnableError as error:
        raise SaveError(error.message) from None
    attempt.part_played = field(data, "part_played", bool)
    attempt.assisted = field(data, "assisted", bool)
    attempt.shown = field(data, "shown", bool)
    attempt.given = {tag for tag in field(data, "given", list, []) if type(tag) is int}
    attempt.daily = field(data, "daily", int)
    attempt.link = field(data, "link", str)
    attempt.origin = field(data, "origin", str, "")
    return attempt


def _session(game: str, data: dict[str, object]) -> Session:
    record = parse_source(rules_of(game), field(data, "deal", str))
    moves = parse_moves(field(data, "moves", str))
    times = field(data, "times", list)
    milliseconds = field(data, "milliseconds", int)
    marks = [0] + times + [milliseconds // 1000]
    in_order = all(type(mark) is int for mark in marks) and all(
        marks[i] <= marks[i + 1] for i in range(len(marks) - 1)
    )
    if len(times) != len(moves) or not in_order:
        raise SaveError(message("stored.bad-clock"))
    session = Session(record.with_moves(moves), times)
    undone = parse_moves(field(data, "undone", str))
    replay(session.position, undone)
    session.undone = list(reversed(undone))
    automatic = field(data, "automatic", list, [])
    if not all(type(at) is int and 0 <= at < len(moves) + len(undone) for at in automatic):
        raise SaveError(message("stored.bad-automatic"))
    session.automatic = set(automatic)
    session.count = field(data, "count", int)
    if session.count < len(moves):
        raise SaveError(message("stored.bad-count"))
    session.milliseconds = milliseconds
    session.started = field(data, "started", bool)
    session.paused = field(data, "paused", bool)
    return session
