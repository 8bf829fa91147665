"""Puts messages into words on CPython. In the page, web/messages/say.ts does."""

import json
from collections.abc import Callable
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import TypeAlias, TypedDict

from winnable.locales.message import Value, message

Texts: TypeAlias = dict[str, str | list[str]]


class MessageCatalog(TypedDict):
    """A PO file as the build compiles it: its `plural` expression, and each text or its forms."""

    plural: str
    texts: Texts


@cache
def catalog_of(language: str) -> MessageCatalog:
    """Return a language's catalog."""
    path = Path(__file__).parent / "_built" / f"{language}.json"
    compiled: MessageCatalog = json.loads(path.read_bytes())
    return compiled


@cache
def _plural_rule(language: str) -> Callable[[int], int]:
    return c2py(catalog_of(language)["plural"])


def in_language(value: Value, language: str) -> str:
    """Write out a message, or any value of one."""
    if not isinstance(value, dict):
        return str(value)
    if "card" in value:
        rank, suit = value["card"][0], value["card"][1]
        name = message("card.name", rank=message("rank." + rank), suit=message("suit." + suit))
        return in_language(name, language)
    text, values = catalog_of(language)["texts"][value["id"]], value["values"]
    if isinstance(text, list):
        count = values["count"]
        assert isinstance(count, int)
        text = text[_plural_rule(language)(count)]
    return text.format_map(
        {
            name: in_language(each, language) if isinstance(each, dict) else each
            for name, each in values.items()
        }
    )
