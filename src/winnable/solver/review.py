"""A whole game judged, as the page's review judges it."""

from dataclasses import dataclass
from typing import NamedTuple

from winnable.coach.analysis import Analysis
from winnable.coach.fair_player import FairPlayer
from winnable.coach.findings import MOST_NAMED, in_sum, on_move
from winnable.coach.history import History
from winnable.coach.judging import GOOD, JudgedGame
from winnable.engine.record import Record
from winnable.engine.session import Session
from winnable.engine.verdicts import Verdict
from winnable.locales.english import in_english
from winnable.percent import percent
from winnable.protocol.coach import Judgement
from winnable.solver.fair import budget_of
from winnable.solver.search import DEFAULT_MEMORY, Cancel
from winnable.solver.work import finish

# The nodes and megabytes of the longest exact search: about as much as `solve` gives one.
_DEEP = (400_000_000, DEFAULT_MEMORY)


class Step(NamedTuple):
    """A `move`, with the `chance` before it and its `cost`, both from what had been seen by then.

    `better` has the moves to make in place of a mistake. `verdict` is the exact one after it.
    """

    move: str
    chance: float
    cost: float
    better: tuple[str, ...] | None
    verdict: Verdict
    judgement: Judgement


@dataclass(frozen=True, slots=True)
class Review:
    """The `steps` of a game, its total `luck` and `cost`, and the `chance` that is left.

    That chance is the first step's, plus the luck, less the cost. `summary` puts the game in a
    sentence, and `decisions` its costliest mistakes. Printing it gives all that, and every move.
    """

    steps: tuple[Step, ...]
    luck: float
    cost: float
    chance: float
    summary: str
    decisions: tuple[str, ...]

    def __str__(self) -> str:
        head = f"{'':4}  {'move':5}  {'chance':>6}  {'cost':>4}"
        rows = [
            f"{number:4}  {step.move:5}  {percent(step.chance):>6}  {100 * step.cost:4.0f}  "
            + ("" if step.judgement == GOOD else step.judgement)
            for number, step in enumerate(self.steps, 1)
        ]
        totals = (
            f"Luck {100 * self.luck:+.0f}, cost {100 * self.cost:.0f}, "
            f"and {percent(self.chance)} is left."
        )
        table = ["", head, *map(str.rstrip, rows), "", totals] if rows else []
        return "\n".join([self.summary, *self.decisions, *table])


def review(record: Record, *, effort: float = 1, cancel: Cancel | None = None) -> Review:
    """Judge a record's moves. The same record and effort give the same review."""
    player = FairPlayer(record.start.rules, budget_of(effort))
    session = Session(record)
    game = JudgedGame(History(session.positions, session.moves))
    finish(game.judge(player, Analysis(record, certified=False, deep=_DEEP)), cancel)
    moves = range(len(session.moves))
    mistakes = sorted(game.better, key=lambda index: (-game.costs[index], index))
    return Review(
        steps=tuple(_step(game, index) for index in moves),
        luck=float(sum(map(game.luck, moves))),
        cost=float(sum(game.costs.values())),
        chance=game.chances[len(moves)],
        summary=in_english(in_sum(game, [game.costs[index] for index in mistakes])),
        decisions=tuple(
            f"Move {index + 1}. {in_english(on_move(game, index))}"
            for index in mistakes[:MOST_NAMED]
        ),
    )


def _step(game: JudgedGame, index: int) -> Step:
    return Step(
        game.history.moves[index],
        game.chances[index],
        game.costs[index],
        tuple(game.better.get(index, ())) or None,
        game.verdict(index + 1),
        game.judgement(index) or GOOD,
    )
