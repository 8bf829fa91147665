"""Links to a deal or a position: `?game=NAME&deal=1234&moves=draw,7D-7`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import NotationError
from winnable.engine.record import parse_moves, parse_source
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.attempt import Attempt
    from winnable.engine.record import Record
    from winnable.engine.rules import Rules

LONGEST_LINK = 50_000


def check_length(deal: str, moves: str) -> None:
    """Refuse a link that is too long to read at once."""
    if len(deal) + len(moves) > LONGEST_LINK:
        raise NotationError(message("link.too-long", count=LONGEST_LINK))


def parse_link(rules: Rules, deal: str, moves: str) -> Record:
    """Read a link's `deal` and `moves`. The moves are not played."""
    check_length(deal, moves)
    return parse_source(rules, deal).with_moves(parse_moves(moves))


def deal_query(game: str, deal: str) -> str:
    """Write the query that opens a deal."""
    return f"?game={game}&deal={deal}"


def query(record: Record) -> str:
    """Write the query that opens a record. No character of the notation needs escaping."""
    moves = "&moves=" + ",".join(record.moves) if record.moves else ""
    return deal_query(record.start.rules.name, record.source) + moves


def opening(attempt: Attempt) -> Record:
    """Return the deal, and the moves that had been made when an attempt was opened."""
    return attempt.session.record.with_moves(parse_moves(attempt.link.partition("&moves=")[2]))
