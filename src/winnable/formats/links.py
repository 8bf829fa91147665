"""Links to a deal: our own, from any site, and Green Felt's."""

from __future__ import annotations

import re

from winnable.engine.errors import NotationError, quoted
from winnable.formats.lines import is_like_a_move, without_comment
from winnable.games.registry import GAME_NAMES
from winnable.locales.message import message

_GREEN_FELT = "greenfelt.net/"
_GREEN_FELT_GAMES = {"klondike": "klondike1", "klondike3": "klondike3"}
_ESCAPE = re.compile("%[2-7][0-9a-f]")


def has_link(line: str) -> bool:
    """Tell whether a line in lower case holds a link to a deal."""
    return ("deal=" in line or _GREEN_FELT in line) and "game=" in _with_game(line)


def _with_game(line: str) -> str:
    """Write a link to a game's own page as one that names its game in the query."""
    if "game=" not in line and "deal=" in line:
        for game in GAME_NAMES:
            for page in ("/?", "/index.html?", "?"):
                line = line.replace("/" + game + page, f"/?game={game}&")
    return line


def parse_link(line: str) -> tuple[str, str]:
    """Return the game and the record of the link in a tidy line. Words around it are a label."""
    address, mark, query = _link_in(line).partition("?")
    fields: dict[str, str] = {}
    for field in (query if mark and "=" not in address else address + mark + query).split("&"):
        name, _, value = field.partition("=")
        # MicroPython has no `urllib`. As in the page's address, the last of a name counts.
        fields[name] = _ESCAPE.sub(lambda code: chr(int(code.group(0)[1:], 16)), value)
    if "deal" in fields or _GREEN_FELT not in address:
        if not fields.get("game"):
            raise NotationError(message("format.link.no-game"))
        return fields["game"], fields.get("deal", "") + ":" + fields.get("moves", "")
    page = address.partition(_GREEN_FELT)[2].strip("/")
    if page not in _GREEN_FELT_GAMES:
        raise NotationError(message("format.link.green-felt", page=quoted(page)))
    return _GREEN_FELT_GAMES[page], "greenfelt:" + fields.get("game", "")


def _link_in(line: str) -> str:
    """Cut a link out of a sentence, Markdown, HTML or a spreadsheet's row."""
    line = _with_game(without_comment(line).lower().replace("&amp;", "&"))
    for sign in '<>()[]"':
        line = line.replace(sign, " ")
    words = line.split()
    found = [at for at, word in enumerate(words) if "game=" in word]
    if len({words[at] for at in found}) > 1:
        raise NotationError(message("format.link.several"))
    link = [words[found[-1]]]
    # A space may have come between its moves.
    for word in words[found[-1] + 1 :]:
        if not ("&moves=" in link[0] and is_like_a_move(word.split("&")[0].strip(",;."))):
            break
        link.append(word)
    return " ".join(link).rstrip(".,;!'`*").replace("+", " ")
