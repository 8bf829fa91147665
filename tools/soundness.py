"""Second opinions on the search's verdicts: its own without pruning, and a brute force's."""

import itertools
import random
from collections.abc import Iterator

from tools.brute_force import brute_force
from tools.endgames import endgame
from winnable.engine.errors import IllegalMoveError
from winnable.engine.moves import move_to
from winnable.engine.record import numbered_deal, replay
from winnable.engine.rules import Position
from winnable.games.registry import rules_of
from winnable.solver.native import Status, kernel
from winnable.solver.search import Limits, Outcome, search

_POSITIONS_A_DEAL = 6
_GUIDE = Limits(timeout=None, nodes=50_000)
_AMPLE = Limits(timeout=None, nodes=1_000_000)
_MOST_SWITCHES = 9
# The search as it ships, and with each switch off, since a quick win can hide a later fault.
_MASKS = (0, *(1 << bit for bit in range(_MOST_SWITCHES)))


def careless_positions(game: str, deal: int) -> Iterator[Position]:
    """Follow a win, if one is found quickly, part of the way; then blunder on at random.

    That gives positions from every stage of the game, many on the edge between won and lost.
    """
    chance = random.Random(deal)
    position = numbered_deal(rules_of(game), deal).start
    moves = search(kernel.wn_begin, position, _GUIDE, 0).moves
    # Half the Penguin games hold the beak back, so that cards wrap round it.
    held = move_to(position.base, "h") if position.base is not None and deal % 2 else None
    followed = moves[: chance.randint(0, len(moves) // 2)]
    position = replay(position, itertools.takewhile(lambda move: move != held, followed))
    for _ in range(_POSITIONS_A_DEAL):
        for _ in range(chance.randint(1, 4 if game == "penguin" else 16)):
            choices = [move for move in position.legal_moves() if move != held]
            if not choices:
                return
            position = position.play(chance.choice(choices))
        yield position


def decide(position: Position, rules_off: int, nodes: int) -> Outcome:
    """Search with some pruning rules switched off, and replay any win."""
    outcome = search(kernel.wn_begin, position, Limits(timeout=None, nodes=nodes), rules_off)
    if outcome.status == Status.WON and not replay(position, outcome.moves).won:
        raise RuntimeError(f"the line does not win {position!r}")
    return outcome


def compare(game: str, masks: tuple[int, int], nodes: int, deal: int) -> list[tuple[str, str]]:
    """Return each position line of a deal, after `won`, `unwinnable`, `undecided` or `disagree`."""
    rows = []
    for position in dict.fromkeys(careless_positions(game, deal)):
        results = {decide(position, rules_off, nodes).status for rules_off in masks}
        if results - {Status.WON, Status.UNWINNABLE}:
            result = "undecided"
        else:
            result = "disagree" if len(results) > 1 else results.pop().name.lower()
        rows.append((result, position.line()))
    return rows


def compare_endgame(game: str, most: int, seed: int) -> list[tuple[str, str]]:
    """Like `compare`, but the engine alone judges the search's answers on one endgame.

    A line that replays to a win is its own proof. `unwinnable` is put to a brute force, which
    gives up after `most` positions.
    """
    position = endgame(rules_of(game), seed)
    answers = {search(kernel.wn_begin, position, _AMPLE, mask)[:2] for mask in _MASKS}
    if all(_wins(position, moves) for _, moves in answers):
        result = "won"
    elif {status for status, _ in answers} == {Status.UNWINNABLE}:
        wins = brute_force(position, most)
        result = "undecided" if wins is None else "disagree" if wins else "unwinnable"
    else:
        result = "disagree"
    return [(result, position.line())]


def _wins(position: Position, moves: tuple[str, ...]) -> bool:
    try:
        return replay(position, moves).won
    except IllegalMoveError:
        return False
