"""A judged game in words: one move of it, or the whole in a sentence."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.judging import MISTAKE, UNLUCKY
from winnable.coach.wording import advise, name_move, points
from winnable.engine.cards import named
from winnable.engine.moves import DRAW
from winnable.engine.verdicts import UNKNOWN, UNWINNABLE
from winnable.engine.view import is_settled
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Collection

    from winnable.coach.judging import JudgedGame
    from winnable.engine.rules import Position
    from winnable.locales.message import Message

# How many of a game's costliest decisions are named.
MOST_NAMED = 3
# A card that moves the chance by less is not worth a mention.
_NOTABLE_LUCK = 0.1
# Small costs that add up to this are not good play.
_NOTABLE_SLIPS = 0.06


def on_move(game: JudgedGame, index: int) -> Message:
    """Say what is known so far of a move, and for a mistake what was better."""
    history = game.history
    position, unseen = history.positions[index], history.unseen(index)
    move, judgement = name_move(position, history.moves[index]), game.judgement(index)
    if judgement is None:
        return message("coach.judged.waiting", move=move)
    if judgement == UNLUCKY:
        return message("coach.judged.unlucky", move=move)
    if judgement == MISTAKE:
        fault = on_fault(position, unseen, history.moves[index], points(game.costs[index]))
        better = game.better[index]
        if not better:
            return fault
        return message("coach.judged.instead", fault=fault, advice=advise(position, unseen, better))
    if game.verdict(index) == UNWINNABLE and is_settled(unseen):
        return message("coach.judged.too-late", move=move)
    if is_settled(unseen):
        return message("coach.judged.good", move=move)
    return message("coach.judged.fair", move=move, chance=points(game.chances[index]))


def on_fault(position: Position, unseen: frozenset[int], move: str, cost: int) -> Message:
    """Say what a mistake did, given its cost in points."""
    if is_settled(unseen):
        return message("coach.judged.losing", move=name_move(position, move))
    return message("coach.judged.costly", move=name_move(position, move), count=cost)


def in_sum(game: JudgedGame, mistakes: list[float], given: Collection[int] = ()) -> Message:
    """Sum a game up, given the cost of the player's mistakes and the solver's moves by index."""
    history = game.history
    if not (history.end or mistakes):
        return message("coach.sum.no-moves")
    if is_settled(history.unseen(0)):
        return _with_all_seen(game, len(mistakes))
    return message("coach.sum", play=_play(game, mistakes, given), luck=_luck(game))


def _play(game: JudgedGame, mistakes: list[float], given: Collection[int]) -> Message:
    end = game.history.end
    if mistakes:
        cost = sum([points(each) for each in mistakes])
        return message("coach.sum.mistakes", count=len(mistakes), cost=cost)
    if given:
        return message("coach.sum.given", count=len(given))
    slips = sum(game.costs.values())
    if slips >= _NOTABLE_SLIPS:
        return message("coach.sum.slips", cost=int(100 * slips + 0.5))
    is_over = game.chances[end] == 0 or game.history.positions[end].won
    return message("coach.sum.well" if is_over else "coach.sum.so-far")


def _with_all_seen(game: JudgedGame, mistakes: int) -> Message:
    if game.verdict(0) == UNWINNABLE:
        return message("coach.sum.never-winnable")
    said = message("coach.sum.losing", count=mistakes) if mistakes else message("coach.sum.clean")
    is_decided = all(game.verdict(index) != UNKNOWN for index in range(game.history.end + 1))
    return said if is_decided else message("coach.sum.undecided", said=said)


def _luck(game: JudgedGame) -> Message:
    history = game.history
    if game.verdict(0) == UNWINNABLE:
        return message("coach.luck.no-win")
    turns = [
        (game.luck(index), index)
        for index in range(history.end)
        if history.unseen(index) != history.unseen(index + 1)
    ]
    worst, best = (min(turns), max(turns)) if turns else ((0.0, 0), (0.0, 0))
    losing = game.losing_move()
    if worst[0] <= -_NOTABLE_LUCK and sum([luck for luck, _ in turns]) < 0:
        return message("coach.luck.bad", card=_turned_up(game, worst[1]))
    if losing is not None and game.judgement(losing) == UNLUCKY:
        return message("coach.luck.unseen", number=losing + 1)
    if best[0] >= _NOTABLE_LUCK:
        return message("coach.luck.good", card=_turned_up(game, best[1]))
    return message("coach.luck.even")


def _turned_up(game: JudgedGame, index: int) -> Message:
    """Name what a move showed."""
    history = game.history
    if history.moves[index] == DRAW:
        return message("coach.luck.draw", number=index + 1)
    before, after = history.positions[index], history.positions[index + 1]
    # A move out of a column may turn up a card in the reserve.
    piles = range(len(before.piles))
    source = next(pile for pile in piles if after.face_down(pile) < before.face_down(pile))
    card, pile = after.piles[source][-1], before.rules.piles[source].label
    return message("coach.luck.card", card=named(card), pile=pile)
