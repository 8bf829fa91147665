"""Puts messages into words on CPython. In the page, web/messages/say.ts does."""

import json
from collections.abc import Callable
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import TypedDict

from winnable.locales.message import Value, message


class MessageCatalog(TypedDict):
    """A PO file as the build compiles it: its `plural` expression, and each text or its forms."""

    plural: str
    texts: dict[str, str | list[str]]


@cache
def catalog() -> MessageCatalog:
    """Return the English catalog."""
    compiled: MessageCatalog = json.loads(
        (Path(__file__).parent / "_built" / "en.json").read_bytes()
    )
    return compiled


@cache
def _plural_rule() -> Callable[[int], int]:
    return c2py(catalog()["plural"])


def in_english(value: Value) -> str:
    """Write out a message, or any value of one."""
    if not isinstance(value, dict):
        return str(value)
    if "card" in value:
        rank, suit = value["card"][0], value["card"][1]
        name = message("card.name", rank=message("rank." + rank), suit=message("suit." + suit))
        return in_english(name)
    text, values = catalog()["texts"][value["id"]], value["values"]
    if isinstance(text, list):
        count = values["count"]
        assert isinstance(count, int)
        text = text[_plural_rule()(count)]
    return text.format_map(
        {
            name: in_english(each) if isinstance(each, dict) else each
            for name, each in values.items()
        }
    )
