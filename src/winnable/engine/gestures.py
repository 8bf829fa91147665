"""Moves chosen for the player: what a tap does, and which cards are safe to send home."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import suit_of
from winnable.engine.moves import move_to, moved_card
from winnable.engine.piles import CELL

if TYPE_CHECKING:
    from winnable.engine.rules import Position
    from winnable.engine.session import Session


def tap(position: Position, card: int, *, column_first: bool = False) -> str | None:
    """Return the move that tapping `card` makes, or None if it has nowhere to go.

    With `column_first`, a card that is not yet part of a run joins one before it goes home.
    """
    rules = position.rules
    source = position.pile_of(card)
    if source in rules.homes:
        return None
    occupied = [column for column in rules.columns if position.piles[column]]
    fills_column = source in rules.columns and position.piles[source][0] == card
    empty = [] if fills_column else [column for column in rules.columns if column not in occupied]
    takers = dict(rules.lifts(position)).get(card, [])
    # From one run it could hop to another and back for ever.
    joins = column_first and position.piles[source].index(card) == rules.run_start(position, source)
    best = occupied + list(rules.homes) if joins else list(rules.homes) + occupied
    for target in best + empty + list(rules.with_role(CELL)):
        if target in takers:
            return move_to(card, rules.piles[target].target)
    return None


def cramped_moves(position: Position) -> list[tuple[int, int]]:
    """List each run's first card with each column that it fits, if there is no room to move it."""
    rules = position.rules
    if not rules.limits_runs:
        return []
    # Occupied columns first, since there is more room for a move to one.
    targets = [column for column in rules.columns if position.piles[column]]
    targets += [column for column in rules.columns if column not in targets]
    cramped = []
    for source in rules.columns:
        pile = position.piles[source]
        for depth in range(rules.run_start(position, source), len(pile) - 1):
            for target in targets:
                fits = target != source and pile[depth] in rules.takes(position, target)
                if fits and len(pile) - depth > rules.room(position, target):
                    cramped.append((pile[depth], target))
    return cramped


def safe_moves(position: Position) -> list[str]:
    """List the moves home that cannot lose the game."""
    rules = position.rules
    moves = rules.home_moves(position)
    return [move for move in moves if rules.is_safe_home(position, moved_card(move))]


def auto_move(session: Session) -> str | None:
    """Return a move home that cannot lose the game, leaving cards that the player took down."""
    for move in safe_moves(session.position):
        if not _was_home(session, moved_card(move)):
            return move
    return None


def _was_home(session: Session, card: int) -> bool:
    home = session.rules.homes[suit_of(card)]
    return move_to(card, "h") in session.moves or card in session.positions[0].piles[home]
