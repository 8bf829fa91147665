"""A position as the table draws it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import NAMES, RANKS, SUITS, rank_of
from winnable.engine.gestures import cramped_moves
from winnable.engine.moves import move_to
from winnable.engine.piles import COLUMN, HOME
from winnable.engine.visibility import face_up
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Collection

    from winnable.engine.piles import Role
    from winnable.engine.rules import Position
    from winnable.protocol.table import PileView, TableView


def table_view(position: Position, *, live: bool = True, unseen: Collection[int] = ()) -> TableView:
    """Describe a position, with what may be done in it if it is `live`.

    A view's `unseen` cards lie face down, and so does whatever is under one.
    """
    rules = position.rules
    piles = rules.piles
    lifts = {
        NAMES[card]: {piles[index].name: move_to(card, piles[index].target) for index in targets}
        for card, targets in (rules.lifts(position) if live else ())
    }
    openers = {rank_of(card) for card in rules.openers(position)}
    # On a real table the base card too has to be named.
    is_named = position.base not in unseen
    ranks: dict[Role, str] = {HOME: RANKS[rules.base_rank(position)]} if is_named else {}
    if len(openers) == 1:
        ranks[COLUMN] = RANKS[openers.pop()]
    view: TableView = {
        "piles": [_pile_view(position, index, ranks, unseen) for index in range(len(piles))],
        "base": None,
        "legend": [],
        "lifts": lifts,
        "refusals": _refusals(position) if live else {},
        "draws": live and rules.can_draw(position),
    }
    if position.base is not None and is_named:
        card = NAMES[position.base]
        view["base"] = {"card": card, "name": rules.base_name, "badge": rules.base_badge}
        view["legend"] = [
            message("table.legend." + role, rank=message("rank." + ranks[role]))
            for role in (HOME, COLUMN)
            if role in ranks
        ]
    return view


def _refusals(position: Position) -> dict[str, dict[str, str]]:
    refusals: dict[str, dict[str, str]] = {}
    for card, index in cramped_moves(position):
        pile = position.rules.piles[index]
        refusals.setdefault(NAMES[card], {})[pile.name] = move_to(card, pile.target)
    return refusals


def _pile_view(
    position: Position, index: int, ranks: dict[Role, str], unseen: Collection[int]
) -> PileView:
    pile = position.rules.piles[index]
    cards = face_up(position, index)
    while unseen and any(card in unseen for card in cards):
        cards = cards[1:]
    return {
        "name": pile.name,
        "role": pile.role,
        "label": pile.label,
        "fan": pile.fan,
        "down": len(position.piles[index]) - len(cards),
        "cards": [NAMES[card] for card in cards],
        "rank": ranks.get(pile.role, ""),
        "suit": SUITS[index - position.rules.homes[0]] if pile.role == HOME else "",
    }
