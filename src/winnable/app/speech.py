"""What a screen reader hears of each change: enough to follow the game by ear."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import spoken
from winnable.engine.moves import DRAW, moved_card
from winnable.engine.piles import COLUMN, STOCK, WASTE

if TYPE_CHECKING:
    from winnable.engine.position import Position
    from winnable.engine.session import Session


def counted(count: int, noun: str) -> str:
    """Write `1 move` or `2 moves`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def describe_move(before: Position, move: str, after: Position) -> str:
    """Say what a move did, and what it uncovered."""
    if move == DRAW:
        return _describe_draw(before, after)
    rules = before.rules
    card, target = rules.decode(move)
    source = before.pile_of(card)
    riders = len(before.piles[source]) - len(after.piles[source]) - 1
    words = spoken(card) + (f" and {riders} more" if riders else "")
    words += " to " + rules.piles[target].label + "."
    if before.face_down(source) > after.face_down(source):
        return f"{words} Turned up {spoken(after.piles[source][-1])}."
    if rules.piles[source].role in (COLUMN, WASTE):
        return words + " " + _describe_top(after, source)
    return words


def describe_moves(session: Session, first: int) -> str:
    """Say what the moves from the one at `first` on did."""
    moves, tables = session.moves, session.positions
    places = range(first, len(moves))
    return " ".join(describe_move(tables[at], moves[at], tables[at + 1]) for at in places)


def describe_undo(before: Position, moves: list[str]) -> str:
    """Say what undoing `moves`, which were made from `before`, put back."""
    more = len(moves) - 1
    also = " and " + counted(more, "automatic move") if more else ""
    if moves[0] == DRAW:
        return f"Undid a draw{also}. " + _describe_top(before, before.rules.with_role(WASTE)[0])
    card = moved_card(moves[0])
    source = before.rules.piles[before.pile_of(card)]
    return f"Undid a move{also}. {spoken(card)} is back in {source.label}."


def describe_table(position: Position) -> str:
    """Say how each column ends."""
    beak = "" if position.base is None else f"The beak is {spoken(position.base)}. "
    return beak + " ".join(_describe_top(position, column) for column in position.rules.columns)


def _describe_draw(before: Position, after: Position) -> str:
    stock, waste = before.rules.with_role(STOCK)[0], before.rules.with_role(WASTE)[0]
    left = len(after.piles[stock])
    if not before.piles[stock]:
        return f"Turned the waste over. {left} in the stock."
    drawn = reversed(after.piles[waste][len(before.piles[waste]) :])
    return f"Drew {', over '.join(spoken(card) for card in drawn)}. {left} in the stock."


def _describe_top(position: Position, index: int) -> str:
    label = position.rules.piles[index].label
    pile = position.piles[index]
    return label[0].upper() + label[1:] + (f" shows {spoken(pile[-1])}." if pile else " is empty.")
