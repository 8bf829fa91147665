"""The fair player's games, with some of the chances that it gave along the way."""

import random
from typing import NamedTuple

from winnable.engine.record import numbered_deal
from winnable.engine.rules import Position
from winnable.engine.view import View, still_unseen, unseen_at_start
from winnable.games.registry import rules_of
from winnable.solver.fair import Playthrough, advise, autoplay


class Forecast(NamedTuple):
    """The `chance` given with so many cards `buried`, and whether the game was then `won`."""

    chance: float
    buried: int
    won: bool


def decisions(start: Position, moves: tuple[str, ...]) -> list[View]:
    """List the views in which a game was decided: the first, and each that shows a new card."""
    position, views = start, [View(start, unseen_at_start(start))]
    for move in moves:
        position = position.play(move)
        if (unseen := still_unseen(views[-1].unseen, position)) != views[-1].unseen:
            views.append(View(position, unseen))
    return views


def decisions_of(game: str, effort: float, deal: int) -> list[View]:
    """List the views that the fair player meets in a deal."""
    start = numbered_deal(rules_of(game), deal).start
    return decisions(start, autoplay(start, unseen_at_start(start), effort=effort).moves)


def play(game: str, effort: float, share: float, deal: int) -> tuple[Playthrough, list[Forecast]]:
    """Play a deal, and ask for the chance at a `share` of its decisions.

    Each is picked by itself, since a fixed number a game would favour short games, which are lost.
    """
    start, chance = numbered_deal(rules_of(game), deal).start, random.Random(deal)
    played = autoplay(start, unseen_at_start(start), effort=effort)
    picked = [view for view in decisions(start, played.moves) if chance.random() < share]
    return played, [
        Forecast(advise(view, effort=effort).chance, view.position.buried, played.won)
        for view in picked
    ]
