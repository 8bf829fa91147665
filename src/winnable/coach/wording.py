"""Moves in words, with what they achieve. No card is named that the player has not seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.hints import first_step
from winnable.coach.purpose import destination, purpose
from winnable.engine.cards import NAMES, named
from winnable.engine.moves import DRAW
from winnable.engine.piles import HOME, STOCK, WASTE
from winnable.locales.message import message, times

if TYPE_CHECKING:
    from winnable.engine.rules import Position
    from winnable.locales.message import Message
    from winnable.protocol.table import MarkedMove


def points(chance: float) -> int:
    """Give a chance as a whole percentage, which is 0 or 100 only if it is exactly that."""
    return max(1, min(99, int(100 * chance + 0.5))) if 0 < chance < 1 else int(100 * chance)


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
    return message("coach.moving", card=named(card), where=destination(position, target))


def advise(position: Position, unseen: frozenset[int], line: list[str]) -> Message:
    """Word the first move of `line`, for a player who has not seen the cards `unseen`."""
    if line[0] == DRAW:
        return _advise_draws(position, unseen, line)
    card, target = position.rules.decode(line[0])
    where, why = destination(position, target), purpose(position, unseen, line)
    return message("coach.move", card=named(card), where=where, purpose=why)


def _advise_draws(position: Position, unseen: frozenset[int], line: list[str]) -> Message:
    taps = len(first_step(line))
    turns = []
    for tap in range(taps):
        if not position.cards_in(STOCK):
            turns.append(tap)
        position = position.play(DRAW)
    action = _taps(taps, turns)
    if taps == len(line):
        return message("coach.draws.to-look", action=action)
    card, target = position.rules.decode(line[taps])
    if card not in position.cards_in(WASTE):
        where = destination(position, target)
        return message("coach.draws.before", action=action, card=named(card), where=where)
    if card not in unseen:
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
