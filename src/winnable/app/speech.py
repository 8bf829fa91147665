"""What a screen reader hears of each change: enough to follow the game by ear."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import named
from winnable.engine.moves import DRAW, moved_card
from winnable.engine.piles import COLUMN, RESERVE, STOCK, WASTE
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.engine.rules import Position
    from winnable.engine.session import Session
    from winnable.locales.message import Message, Value


def describe_move(before: Position, move: str, after: Position) -> list[Message]:
    """Say what a move did, and what it uncovered."""
    if move == DRAW:
        return [_describe_draw(before, after)]
    rules = before.rules
    card, target = rules.decode(move)
    source = before.pile_of(card)
    cards: Value = named(card)
    riders = len(after.piles[target]) - len(before.piles[target]) - 1
    if riders:
        cards = message("list.and-more", first=cards, count=riders)
    said = [message("speech.moved", cards=cards, pile=rules.piles[target].label)]
    if before.cards_in(RESERVE) != after.cards_in(RESERVE):
        if source in rules.columns:
            filler, column = named(after.piles[source][0]), rules.piles[source].label
            said.append(message("speech.refilled", card=filler, pile=column))
        said += _describe_reserve(after)
    elif before.face_down(source) > after.face_down(source):
        said.append(message("speech.turned-up", card=named(after.piles[source][-1])))
    elif rules.piles[source].role in (COLUMN, WASTE):
        said.append(_describe_top(after, source))
    return said


def describe_moves(session: Session, first: int) -> list[Message]:
    """Say what the moves from the one at `first` on did."""
    said = []
    for at in range(first, len(session.moves)):
        said += describe_move(session.positions[at], session.moves[at], session.positions[at + 1])
    return said


def describe_undo(before: Position, moves: list[str]) -> list[Message]:
    """Say what undoing `moves`, which were made from `before`, put back."""
    if moves[0] == DRAW:
        what = message("speech.a-draw")
        now = [_describe_top(before, before.rules.with_role(WASTE)[0])]
    else:
        what, card = message("speech.a-move"), moved_card(moves[0])
        source = before.rules.piles[before.pile_of(card)]
        now = [message("speech.back-in", card=named(card), pile=source.label)]
        if before.cards_in(RESERVE) != before.play(moves[0]).cards_in(RESERVE):
            now += _describe_reserve(before)
    if len(moves) > 1:
        return [message("speech.undid-more", what=what, count=len(moves) - 1)] + now
    return [message("speech.undid", what=what)] + now


def describe_table(position: Position) -> list[Message]:
    """Name the game, and say how each column and any reserve ends."""
    rules = position.rules
    said = [message("speech.game", title=rules.title)]
    if position.base is not None:
        said.append(message("speech.base", name=rules.base_name, card=named(position.base)))
    said += [_describe_top(position, column) for column in rules.columns]
    return said + _describe_reserve(position)


def _describe_draw(before: Position, after: Position) -> Message:
    left = len(after.cards_in(STOCK))
    if not before.cards_in(STOCK):
        return message("speech.turned-waste", left=left)
    drawn = after.cards_in(WASTE)[len(before.cards_in(WASTE)) :]
    cards: Value = named(drawn[0])
    for card in drawn[1:]:
        cards = message("speech.over", card=named(card), under=cards)
    return message("speech.drew", cards=cards, left=left)


def _describe_reserve(position: Position) -> list[Message]:
    cards = position.cards_in(RESERVE)
    if cards:
        return [message("speech.reserve", card=named(cards[-1]), left=len(cards))]
    return [_describe_top(position, index) for index in position.rules.with_role(RESERVE)]


def _describe_top(position: Position, index: int) -> Message:
    label, pile = position.rules.piles[index].label, position.piles[index]
    if not pile:
        return message("speech.empty", pile=label)
    return message("speech.shows", pile=label, card=named(pile[-1]))
