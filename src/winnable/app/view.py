"""A position as the table draws it (see web/table/view.ts). It holds no face-down card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import NAMES, RANK_WORDS, RANKS, SUITS, rank_of
from winnable.engine.moves import move_to
from winnable.engine.piles import COLUMN, HOME

if TYPE_CHECKING:
    from winnable.engine.position import Position


def table_view(position: Position, *, live: bool = True) -> dict[str, object]:
    """Describe a position, with what may be done in it if it is `live`."""
    rules = position.rules
    piles = rules.piles
    lifts = {
        NAMES[card]: {piles[index].name: move_to(card, piles[index].target) for index in targets}
        for card, targets in (rules.lifts(position) if live else ())
    }
    openers = {rank_of(card) for card in rules.openers(position)}
    ranks = {HOME: rules.base_rank(position)}
    if len(openers) == 1:
        ranks[COLUMN] = openers.pop()
    return {
        "piles": [_pile_view(position, index, ranks) for index in range(len(piles))],
        "beak": "" if position.base is None else NAMES[position.base],
        "legend": "" if position.base is None else _legend(ranks),
        "lifts": lifts,
        "draws": live and rules.can_draw(position),
    }


def _pile_view(position: Position, index: int, ranks: dict[str, int]) -> dict[str, object]:
    pile = position.rules.piles[index]
    down = position.face_down(index)
    return {
        "name": pile.name,
        "role": pile.role,
        "label": pile.label,
        "fan": pile.fan,
        "down": down,
        "cards": [NAMES[card] for card in position.piles[index][down:]],
        "rank": RANKS[ranks[pile.role]] if pile.role in ranks else "",
        "suit": SUITS[index - position.rules.homes[0]] if pile.role == HOME else "",
    }


def _legend(ranks: dict[str, int]) -> str:
    home, column = RANK_WORDS[ranks[HOME]], RANK_WORDS[ranks[COLUMN]]
    return f"Foundations start at {home}\nEmpty columns take {column}"
