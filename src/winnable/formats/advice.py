"""The fair player's advice and games, in words."""

from collections.abc import Sequence
from itertools import groupby

from winnable.engine.view import View
from winnable.formats.steps import write_steps
from winnable.locales.english import in_english
from winnable.locales.message import message
from winnable.percent import percent

# Moves, and the chance of winning after them.
Choice = tuple[Sequence[str], float]


def write_advice(view: View, best: Choice, others: Sequence[Choice], *, colour: bool) -> str:
    """Give the chance, the moves step by step, and the alternatives in a line each."""
    moves, chance = best
    if not moves:
        if view.position.won:
            return "won already"
        return "no way on is in sight" if view.unseen else "unwinnable"
    steps = write_steps(view.position, moves, colour=colour, unseen=view.unseen)
    if not view.unseen:
        return f"a certain win, in {_count(moves)}\n{steps}"
    rows = [f"{percent(odds):>7}  {_brief(line)}" for line, odds in others]
    alternatives = ["\nOr:", *rows] if rows else []
    return "\n".join([f"{percent(chance)} to win. Play:", steps, *alternatives])


def write_result(won: bool, moves: Sequence[str]) -> str:
    """Say in a few words how a game of the fair player's ended."""
    return ("won in " if won else "gave up after ") + _count(moves)


def _count(moves: Sequence[str]) -> str:
    return in_english(message("report.moves", count=len(moves)))


def _brief(moves: Sequence[str]) -> str:
    runs = [(move, len(list(run))) for move, run in groupby(moves)]
    return " ".join(move if count == 1 else f"{move}×{count}" for move, count in runs)
