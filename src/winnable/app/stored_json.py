"""Checked reading of the versioned JSON that the page stores."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from winnable.engine.errors import WinnableError
from winnable.games.registry import LEFT_OUT
from winnable.locales.message import message

if TYPE_CHECKING:
    from typing import TypeVar

    T = TypeVar("T")


class SaveError(WinnableError):
    """Stored data that is damaged."""


class NewerSaveError(SaveError):
    """Stored data in a format that only a later release knows."""


class LeftOutError(SaveError):
    """Stored data of a game that this site does not have. It stays as it is."""


def game_of(data: dict[str, object]) -> str:
    """Return the name of the game that a save is of."""
    game = field(data, "game", str)
    if game in LEFT_OUT:
        raise LeftOutError(game)
    return game


def versioned(text: str, version: int) -> dict[str, object]:
    """Read a JSON object whose `version` is no later than the one given."""
    try:
        data = json.loads(text)
    except (ValueError, RuntimeError):
        data = None
    # MicroPython's parser forgives a missing end.
    if not isinstance(data, dict) or not text.rstrip().endswith("}"):
        raise SaveError(message("stored.not-json"))
    check_version(data, version)
    return data


def check_version(data: dict[str, object], version: int) -> int:
    """Return the `version` of stored data, which must be no later than the one given."""
    found = field(data, "version", int)
    if found > version:
        raise NewerSaveError(message("stored.newer-version", found=found, known=version))
    if found < 1:
        raise SaveError(message("stored.no-version", found=found))
    return found


def field(data: dict[str, object], name: str, kind: type[T], default: T | None = None) -> T:
    """Return a field of stored data, which must be of exactly this type unless it may be absent."""
    value = data.get(name, default)
    if not isinstance(value, kind) or type(value) is not kind:
        raise SaveError(message("stored.bad-field", name=name))
    return value
