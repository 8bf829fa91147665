"""Requests to the coach. Each reply says what to show, and which job the page is to do next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.coaching import Coach
from winnable.app.requests import changed
from winnable.coach.wording import aloud

if TYPE_CHECKING:
    from collections.abc import Callable

    from winnable.app.requests import Reply
    from winnable.app.tab import Sitting


def look(sitting: Sitting) -> Reply:
    """Catch up with the game."""
    return _serve(sitting, lambda coach: None)


def ask(sitting: Sitting, wish: str) -> Reply:
    """Ask for help."""
    return _serve(sitting, lambda coach: coach.ask(wish))


def answer(sitting: Sitting, job: int, status: str, moves: str) -> Reply:
    """Report that a job has `won`, `lost`, stayed `undecided` or `failed`."""
    return _serve(sitting, lambda coach: coach.errands.answer(job, (status, moves.split())))


def dismiss(sitting: Sitting) -> Reply:
    """Put away what the coach is showing."""
    return _serve(sitting, Coach.dismiss)


def go(sitting: Sitting, to: int, playing: bool) -> Reply:
    """Move along the timeline."""
    return _serve(sitting, lambda coach: coach.go(to, playing=playing))


def take_over(sitting: Sitting) -> Reply:
    """Play on from the timeline's position."""
    return _serve(sitting, Coach.take_over)


def _serve(sitting: Sitting, act: Callable[[Coach], None]) -> Reply:
    if not hasattr(sitting, "coach") or sitting.coach.attempt.key != sitting.attempt.key:
        sitting.coach = Coach(sitting)
    coach = sitting.coach
    coach.catch_up()
    count = sitting.session.count
    act(coach)
    reply = {} if sitting.session.count == count else changed(sitting)
    reply["said"] = aloud(coach.adviser.news)
    coach.adviser.news = ""
    reply["coach"] = {
        "advice": coach.adviser.advice.view(),
        "timeline": coach.timelines[-1].view() if coach.timelines else None,
        "standing": coach.standing,
        "assisted": sitting.attempt.assisted,
        "job": coach.errands.job,
    }
    return reply
