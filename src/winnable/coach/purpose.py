"""What a card's move is for. Each reason is a fact that the engine can check."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.draws import round_the_stock
from winnable.engine.cards import named
from winnable.engine.errors import IllegalMoveError
from winnable.engine.moves import DRAW, moved_card
from winnable.engine.piles import CELL, COLUMN, HOME, RESERVE, WASTE
from winnable.engine.visibility import face_up
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.engine.rules import Position
    from winnable.locales.message import Message

# How many moves of cards ahead a move's purpose is looked for.
_FORESIGHT = 8


def destination(position: Position, target: int) -> Message:
    """Say where a card goes: `home`, or `to column 3`."""
    pile = position.rules.piles[target]
    return message("coach.home") if pile.role == HOME else message("coach.to", pile=pile.label)


def purpose(position: Position, unseen: frozenset[int], line: list[str]) -> Message:
    """Say what the first move of `line` achieves, naming none of the cards `unseen`."""
    rules = position.rules
    card, target = rules.decode(line[0])
    source = position.pile_of(card)
    origin = rules.piles[source]
    after = position.play(line[0])
    if after.won:
        return message("coach.purpose.win")
    if after.cards_in(RESERVE) != position.cards_in(RESERVE):
        return _on_reserve(after, source)
    if after.face_down(source) < position.face_down(source):
        return message("coach.purpose.uncover", pile=origin.label)
    if origin.role == COLUMN and not after.piles[source]:
        return message("coach.purpose.empty-column", pile=origin.label)
    if origin.role == CELL and rules.piles[target].role != CELL:
        return message("coach.purpose.free-cell", pile=origin.label)
    later = [move for move in line[1:] if move != DRAW and moved_card(move) not in unseen]
    later = later[:_FORESIGHT]
    reason = _follow_up(position, after, line[0], later)
    if not reason and origin.role == WASTE:
        reason = _shift(position, after, later)
    if reason:
        return reason
    if rules.piles[target].role == HOME:
        return message("coach.purpose.build-home", pile=rules.piles[target].label)
    if origin.role == WASTE:
        return message("coach.purpose.into-play")
    return _preparation(position, unseen, line)


def _on_reserve(after: Position, source: int) -> Message:
    """Say how a move from `source` has taken a card off the reserve."""
    origin, left = after.rules.piles[source], after.piles[source]
    if origin.role == COLUMN:
        return message("coach.purpose.refill", card=named(left[0]), pile=origin.label)
    return message("coach.purpose.turn-reserve" if left else "coach.purpose.end-reserve")


def _follow_up(position: Position, after: Position, first: str, later: list[str]) -> Message | None:
    """Name the first card of the `later` moves that the `first` one makes way for."""
    rules = position.rules
    card, target = rules.decode(first)
    source = position.pile_of(card)
    left = face_up(after, source) if rules.piles[source].role == COLUMN else ()
    for move in later:
        other, goal = rules.decode(move)
        is_taken = other in rules.takes(after, goal) and other not in rules.takes(position, goal)
        if is_taken and goal not in rules.homes:
            return message("coach.purpose.place", card=named(other))
        if is_taken and goal == target and _is_legal(after, move):
            return message("coach.purpose.follow", card=named(other))
        if other in left and other == left[-1]:
            return message("coach.purpose.free-card", card=named(other))
        if other in left:
            return message("coach.purpose.dig", card=named(other))
    return None


def _shift(position: Position, after: Position, later: list[str]) -> Message | None:
    """Name a card of the `later` moves that no draw would have reached without this move."""
    wanted = [moved_card(move) for move in later]
    gained = _drawable(after) - _drawable(position) if wanted else set()
    found = [card for card in wanted if card in gained]
    return message("coach.purpose.reach", card=named(found[0])) if found else None


def _drawable(position: Position) -> set[int]:
    """Return the cards that draws alone bring to the top of the waste."""
    waste = position.rules.with_role(WASTE)[0]
    return {card for each in round_the_stock(position) for card in each.piles[waste][-1:]}


def _preparation(position: Position, unseen: frozenset[int], line: list[str]) -> Message:
    """Name the first later move that could not be made without the first."""
    for move in line[1:]:
        try:
            position = position.play(move)
        except IllegalMoveError:
            if move == DRAW or moved_card(move) in unseen:
                return message("coach.purpose.prepare-unseen")
            card, target = position.rules.decode(move)
            where = destination(position, target)
            return message("coach.purpose.prepare", card=named(card), where=where)
    target = position.rules.decode(line[0])[1]
    return message("coach.purpose.build", pile=position.rules.piles[target].label)


def _is_legal(position: Position, move: str) -> bool:
    try:
        position.play(move)
    except IllegalMoveError:
        return False
    return True
