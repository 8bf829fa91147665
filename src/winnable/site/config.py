"""Reads a site's configuration file, and the files that it names."""

import difflib
import json
import re
import tomllib
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit
from xml.etree import ElementTree

import webcolors

from winnable.engine.errors import WinnableError, quoted
from winnable.engine.rules import Rules
from winnable.games.registry import GAME_NAMES, rules_of
from winnable.locales import LANGUAGES
from winnable.site.site import WINNABLE, Logo, Site

LONGEST_NAME = 200
LONGEST_URL = 2000
LARGEST_CONFIG = 100_000
# Every player downloads the logo and the stylesheet.
LARGEST_FILE = 2_000_000

_PICTURES = (
    (rb"\x89PNG\r\n", ".png", "image/png"),
    (rb"\xff\xd8\xff", ".jpg", "image/jpeg"),
    (rb"GIF8[79]a", ".gif", "image/gif"),
    (rb"(?s)RIFF....WEBP", ".webp", "image/webp"),
)


def read_config(path: Path | None) -> Site:
    """Return the site that a TOML file describes, or with none our own."""
    if path is None:
        return WINNABLE
    readers: dict[str, Callable[[object], object]] = {
        "name": _name,
        "url": _url,
        "games": _games,
        "language": _language,
        "table_colour": _colour,
        "logo": lambda value: _logo(path.parent / _text(value)),
        "stylesheet": lambda value: _file_text(path.parent / _text(value), LARGEST_FILE).encode(),
    }
    values: dict[str, Any] = {}
    for written, value in _table(path).items():
        key = written.lower()
        if key not in readers:
            raise WinnableError(f"{path}: unknown key {written[:100]!r} ({_advice(key, readers)})")
        if key in values:
            raise WinnableError(f"{path}: {key} is given twice")
        try:
            values[key] = readers[key](value)
        except WinnableError as error:
            raise WinnableError(f"{path}: {key}: {error}") from None
    return Site(**values, own_saves=True)


def _advice(key: str, keys: dict[str, Any]) -> str:
    near = difflib.get_close_matches(key, keys, 1)
    return (
        f"did you mean {near[0]}?" if near else f"the keys are {', '.join(keys)}, under no heading"
    )


def _table(path: Path) -> dict[str, object]:
    text = _file_text(path, LARGEST_CONFIG)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise WinnableError(f"{path}: its lists are nested too deeply") from None
    except ValueError as error:
        # The parser gives only a place, so the line shows which key is meant.
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
        advice = 'write key = "value", with / in a path'
        raise WinnableError(f"{path} is not TOML: {error}: {line[:100]} ({advice})") from None


def _file(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise WinnableError(f"{path}: {str(error.strerror).lower()}") from None
    if len(content) > limit:
        raise WinnableError(f"{path} is larger than {limit // 1000:,} KB")
    return content


def _file_text(path: Path, limit: int) -> str:
    content = _file(path, limit)
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeError:
        raise WinnableError(f"{path} is not a text file (if it is, save it as UTF-8)") from None


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise WinnableError(f"expected text in quotes, not {quoted(str(value))}")
    if not value.strip():
        raise WinnableError("it is empty (leave the key out instead)")
    if any(unicodedata.category(sign) == "Cc" for sign in value.strip()):
        raise WinnableError(f"{quoted(value)} holds a line break or another control character")
    return value.strip()


def _name(value: object) -> str:
    name = _text(value)
    if len(name) > LONGEST_NAME:
        raise WinnableError(f"it takes at most {LONGEST_NAME} characters")
    return name


def _url(value: object) -> str:
    text = _text(value)
    if len(text) > LONGEST_URL:
        raise WinnableError(f"it takes at most {LONGEST_URL:,} characters")
    try:
        parts = urlsplit(text)
        plain = re.fullmatch(r"([\w.-]+|\[[\da-fA-F:]+\])(:\d+)?", parts.netloc)
        usable = parts.scheme in ("http", "https") and plain and parts.port != 0
    except ValueError:
        usable = False
    if not usable or "?" in text or "#" in text:
        raise WinnableError(
            f"{text[:100]!r} is not the address of a folder, such as https://example.org/cards/"
        )
    path = quote(parts.path.removesuffix("/index.html").rstrip("/"), safe="/%:@!$&'()*+,;=")
    return f"{parts.scheme}://{parts.netloc.lower()}{path}/"


def _games(value: object) -> tuple[Rules, ...]:
    if not isinstance(value, list) or not value:
        example = json.dumps(GAME_NAMES[:2])
        raise WinnableError(f"expected a list of one or more games, such as {example}")
    games = tuple(rules_of(_text(name)) for name in value)
    for game in games:
        if games.count(game) > 1:
            raise WinnableError(f"{game.name} is listed twice")
    return games


def _language(value: object) -> str:
    tag = _text(value)
    known = {code.lower(): code for code in LANGUAGES}
    lower = tag.lower().replace("_", "-")
    # As in the page, de-AT gets German.
    code = known.get(lower) or known.get(lower.partition("-")[0])
    if not code:
        raise WinnableError(f"unknown language {quoted(tag)} (choose from {', '.join(LANGUAGES)})")
    return code


def _colour(value: object) -> str:
    text = _text(value)
    try:
        if re.fullmatch("#[0-9a-fA-F]{3}|#?[0-9a-fA-F]{6}", text):
            return webcolors.normalize_hex("#" + text.lstrip("#"))
        return webcolors.name_to_hex(text)
    except ValueError:
        raise WinnableError(f'{quoted(text)} is not a colour such as "#1f4e79" or "navy"') from None


def _logo(path: Path) -> Logo:
    content = _file(path, LARGEST_FILE)
    for start, suffix, media_type in _PICTURES:
        if re.match(start, content):
            return Logo(content, suffix, media_type)
    try:
        root = ElementTree.fromstring(content).tag
    except (ElementTree.ParseError, ValueError, LookupError):
        root = ""
    if root == "{http://www.w3.org/2000/svg}svg":
        return Logo(content, ".svg", "image/svg+xml")
    if root == "svg":
        raise WinnableError(
            f'{path} needs xmlns="http://www.w3.org/2000/svg" for a browser to show it'
        )
    raise WinnableError(f"{path} is not an SVG, PNG, JPEG, GIF or WebP picture")
