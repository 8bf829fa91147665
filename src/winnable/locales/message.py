"""A message: the id of a text in the catalog, with the values for its placeholders."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias, TypedDict, final

if TYPE_CHECKING:
    from collections.abc import Sequence


@final
class Message(TypedDict):
    """A value named `count` chooses among its plural forms."""

    id: str
    values: dict[str, Value]


@final
class NamedCard(TypedDict):
    """A card within a message. It is spoken in words, and a caption draws it."""

    card: str


Value: TypeAlias = str | int | Message | NamedCard


def message(key: str, **values: Value) -> Message:
    """Make a message. Write `key` out, so that the catalog's test can check it and the values."""
    return {"id": key, "values": values}


def any_of(choices: Sequence[Message | str]) -> Message | str:
    """Join one or more choices with `or`."""
    joined = choices[0]
    for choice in choices[1:]:
        joined = message("list.or", first=joined, last=choice)
    return joined


def times(count: int) -> Message:
    """Say how often. Plural rules give English no form for two."""
    return message("count.twice") if count == 2 else message("count.times", count=count)
