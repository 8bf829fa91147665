"""The fair player's commands: `advise`, `autoplay` and `review`."""

import sys
from functools import partial
from typing import Annotated

import typer

from winnable.cli import fair_answers as answers
from winnable.cli.batch import run_batch
from winnable.cli.options import Effort, Game, Jobs, Json, Source
from winnable.cli.subjects import on_history, on_record, on_view
from winnable.formats.text import wants_colour
from winnable.solver.fair import budget_of


def advise(
    game: Game, source: Source, effort: Effort = 1, jobs: Jobs = 1, json: Json = False
) -> None:
    """Say what to play, and the chance of winning, without looking at unseen cards.

    SOURCE may be a view, with ?? for each unseen card.
    """
    budget_of(effort)
    if json:
        answer = partial(answers.advice_json, effort)
    else:
        answer = partial(answers.advice_text, effort, wants_colour(sys.stdout))
    run_batch(game, source, on_view(answer), "Advising", jobs or 1)


def autoplay(
    game: Game,
    source: Source,
    effort: Effort = 1,
    jobs: Jobs = 1,
    brief: Annotated[bool, typer.Option("--brief", help="Print only each result.")] = False,
    json: Json = False,
) -> None:
    """Play each game to its end, without looking at unseen cards and without Undo."""
    budget_of(effort)
    if json or brief:
        answer = partial(answers.game_json if json else answers.game_brief, effort)
    else:
        answer = partial(answers.game_text, effort, wants_colour(sys.stdout))
    run_batch(game, source, on_history(answer), "Playing", jobs or 1)


def review(
    game: Game, source: Source, effort: Effort = 1, jobs: Jobs = 1, json: Json = False
) -> None:
    """Judge each move of a record as good, a mistake or unlucky, from what had been seen."""
    budget_of(effort)
    answer = partial(answers.review_json if json else answers.review_text, effort)
    run_batch(game, source, on_record(answer), "Reviewing", jobs or 1)
