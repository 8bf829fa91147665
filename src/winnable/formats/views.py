"""Records that start from a view, and their refusal where every card is needed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import IllegalMoveError, NotationError
from winnable.engine.position import check_possible, parse_piles
from winnable.engine.record import LONGEST_SOURCE, Record, illegal_at, parse_moves
from winnable.engine.rules import Position
from winnable.engine.session import Session
from winnable.engine.told_game import play_seen
from winnable.engine.view import UNSEEN, View, still_unseen, view_of
from winnable.formats.unseen import check_places, parse_places, view_from
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from winnable.engine.rules import Rules


class ViewRecord:
    """The line of a view as its `source`, and the `view` after any moves.

    It is no `Record`, so that nothing which needs every card can be handed the stand-ins.
    """

    def __init__(self, start: View, moves: Sequence[str] = ()) -> None:
        self.source: Final = start.line()
        self.view: Final = _played(start, moves)


if TYPE_CHECKING:
    # Whatever an entry may hold.
    Reading = Record | ViewRecord


def whole(reading: Reading) -> Record:
    """Return a record that names every card, and refuse a view."""
    if isinstance(reading, ViewRecord):
        raise NotationError(message("notation.view"))
    return reading


def view_after(reading: Reading) -> View:
    """Play the moves, and return what their player has seen."""
    return reading.view if isinstance(reading, ViewRecord) else view_of(Session(reading).positions)


def parse_view_record(rules: Rules, text: str) -> Reading:
    """Read a position line or deck line that has `??`, then optionally a colon and moves."""
    source, _, moves = text.partition(":")
    if len(source) > LONGEST_SOURCE:
        raise NotationError(message("notation.long-deal", count=LONGEST_SOURCE))
    view = parse_view(rules, source)
    if view.unseen:
        return ViewRecord(view, parse_moves(moves))
    return Record(view.line(), view.position, parse_moves(moves))


def parse_view(rules: Rules, source: str) -> View:
    """Read a position line or deck line, with `??` for any card that is unseen."""
    if "/" in source:
        view = view_from(parse_piles(rules, source, parse_places))
    else:
        view = view_from(_dealt(rules, parse_places(source)))
    check_possible(view.position)
    return view


def _dealt(rules: Rules, deck: list[int]) -> Position:
    check_places(deck)
    stand_ins = iter([card for card in range(52) if card not in deck])
    dealt = rules.deal([next(stand_ins) if card == UNSEEN else card for card in deck])
    piles = tuple(tuple([card if card in deck else UNSEEN for card in p]) for p in dealt.piles)
    return Position(rules, piles, dealt.hidden, dealt.base)


def _played(view: View, moves: Sequence[str]) -> View:
    position, unseen = view.position, view.unseen
    for number, move in enumerate(moves, 1):
        try:
            position = play_seen(position, unseen, move)
        except IllegalMoveError as error:
            raise illegal_at(number, move, error) from None
        if still_unseen(unseen, position) != unseen:
            raise NotationError(message("format.view.shows-unseen", number=number, move=move))
    return View(position, unseen)
