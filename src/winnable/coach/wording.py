"""Moves in words, with what they achieve. No card is named that the player has not seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import NAMES, named
from winnable.engine.moves import DRAW, moved_card
from winnable.engine.piles import CELL, COLUMN, HOME, STOCK, WASTE
from winnable.engine.view import has_seen
from winnable.engine.visibility import face_up, is_face_up
from winnable.locales.message import message, times

if TYPE_CHECKING:
    from winnable.engine.rules import Position
    from winnable.locales.message import Message
    from winnable.protocol.table import MarkedMove

# How many moves ahead a move's purpose is looked for.
_FORESIGHT = 12


def mark(position: Position, move: str) -> MarkedMove:
    """Return the card and the pile that the table points out for a move."""
    if move == DRAW:
        return {"card": "", "pile": ""}
    card, target = position.rules.decode(move)
    return {"card": NAMES[card], "pile": position.rules.piles[target].name}


def name_move(position: Position, move: str) -> Message:
    """Name a move, as the subject of a sentence."""
    if move == DRAW:
        return message("coach.drawing" if position.cards_in(STOCK) else "coach.turning")
    card, target = position.rules.decode(move)
    pile = position.rules.piles[target]
    if pile.role == HOME:
        return message("coach.moving-home", card=named(card))
    return message("coach.moving", card=named(card), pile=pile.label)


def advise(positions: list[Position], line: list[str]) -> Message:
    """Word the first move of `line`, which wins from the last of a game's `positions`."""
    position = positions[-1]
    if line[0] == DRAW:
        return _advise_draws(positions, line)
    card, target = position.rules.decode(line[0])
    pile, purpose = position.rules.piles[target], _purpose(position, line)
    if pile.role == HOME:
        return message("coach.move-home", card=named(card), purpose=purpose)
    return message("coach.move", card=named(card), pile=pile.label, purpose=purpose)


def _advise_draws(positions: list[Position], line: list[str]) -> Message:
    position = positions[-1]
    taps = next(index for index, move in enumerate(line) if move != DRAW)
    turns = []
    for tap in range(taps):
        if not position.cards_in(STOCK):
            turns.append(tap)
        position = position.play(DRAW)
    action = _taps(taps, turns)
    card, target = position.rules.decode(line[taps])
    if card not in position.cards_in(WASTE):
        return message("coach.draws.for-later", action=action)
    if has_seen(positions, card):
        return message("coach.draws.for-card", action=action, card=named(card))
    pile = position.rules.piles[target]
    if pile.role == HOME:
        return message("coach.draws.for-home", action=action)
    return message("coach.draws.for-pile", action=action, pile=pile.label)


def _taps(count: int, turns: list[int]) -> Message:
    """Word taps of the stock, of which those at `turns` turn the waste over."""
    if not turns:
        return message("coach.draw", times=times(count))
    if turns != [0]:
        return message("coach.tap-stock", times=times(count))
    if count == 1:
        return message("coach.turn")
    return message("coach.turn-and-draw", times=times(count - 1))


def _purpose(position: Position, line: list[str]) -> Message:
    rules = position.rules
    card, target = rules.decode(line[0])
    source = position.pile_of(card)
    origin = rules.piles[source]
    after = position.play(line[0])
    if after.won:
        return message("coach.purpose.win")
    if after.face_down(source) < position.face_down(source):
        return message("coach.purpose.uncover", pile=origin.label)
    if origin.role == COLUMN and not after.piles[source]:
        return message("coach.purpose.empty-column", pile=origin.label)
    if origin.role == CELL:
        return message("coach.purpose.free-cell", pile=origin.label)
    follow_up = _follow_up(position, after, line)
    if follow_up:
        return follow_up
    if rules.piles[target].role == HOME:
        return message("coach.purpose.build", pile=rules.piles[target].label)
    return message("coach.purpose.into-play" if origin.role == WASTE else "coach.purpose.prepare")


def _follow_up(position: Position, after: Position, line: list[str]) -> Message | None:
    """Name the first later move that the first one makes way for."""
    rules = position.rules
    card, target = rules.decode(line[0])
    source = position.pile_of(card)
    beneath = face_up(after, source) if rules.piles[source].role == COLUMN else ()
    takers = rules.takes(after, target)
    for move in line[1:_FORESIGHT]:
        if move == DRAW:
            continue
        later = moved_card(move)
        if later in beneath:
            if later in after.piles[source][rules.run_start(after, source) :]:
                return message("coach.purpose.free-card", card=named(later))
            return message("coach.purpose.dig", card=named(later))
        if later in takers and rules.decode(move)[1] == target and is_face_up(position, later):
            if target in rules.homes:
                return message("coach.purpose.follow", card=named(later))
            return message("coach.purpose.place", card=named(later))
    return None
