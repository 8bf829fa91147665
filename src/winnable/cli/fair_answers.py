"""What `advise`, `autoplay` and `review` print for one entry. Worker processes import this."""

import json

from winnable.cli.subjects import Label, label_of
from winnable.engine.record import Record
from winnable.engine.rules import Position
from winnable.engine.view import View, view_of
from winnable.formats.advice import write_advice, write_result
from winnable.formats.steps import write_steps
from winnable.formats.text import write_text
from winnable.solver.fair import Playthrough, advise, autoplay
from winnable.solver.review import review


def advice_json(effort: float, label: Label, view: View) -> str:
    """Advise on a view, as a JSON object."""
    advice = advise(view, effort=effort)
    return json.dumps(
        {
            "source": label.source,
            "moves": advice.moves,
            "chance": advice.chance,
            "options": [option._asdict() for option in advice.options],
            "seconds": round(advice.seconds, 6),
        }
    )


def advice_text(effort: float, colour: bool, label: Label, view: View) -> str:
    """Advise on a view: the table as it has been seen, then the advice in words."""
    advice = advise(view, effort=effort)
    words = write_advice(view, (advice.moves, advice.chance), advice.options, colour=colour)
    table = write_text(view.position, colour=colour, unseen=view.unseen)
    return f"{table}\n\n{label.name}: {words}"


def game_json(effort: float, label: Label, history: list[Position]) -> str:
    """Play a game out, as a JSON object."""
    won, moves, _, seconds = _play_on(history, effort)
    return json.dumps(
        {"source": label.source, "won": won, "moves": moves, "seconds": round(seconds, 6)}
    )


def game_brief(effort: float, label: Label, history: list[Position]) -> str:
    """Play a game out, in one line."""
    game = _play_on(history, effort)
    return f"{label.source}: {write_result(game.won, game.moves)}"


def game_text(effort: float, colour: bool, label: Label, history: list[Position]) -> str:
    """Play a game out: the table, the result, and the moves step by step."""
    game = _play_on(history, effort)
    parts = [
        write_text(history[-1], colour=colour),
        f"{label.name}: {write_result(game.won, game.moves)} ({game.seconds:.3f} s)",
        write_steps(history[-1], game.moves, colour=colour),
    ]
    return "\n\n".join(parts).rstrip()


def review_json(effort: float, record: Record) -> str:
    """Judge a record's moves, as a JSON object."""
    judged = review(record, effort=effort)
    return json.dumps(
        {
            "source": label_of(record).source,
            "steps": [step._asdict() for step in judged.steps],
            "luck": judged.luck,
            "cost": judged.cost,
            "chance": judged.chance,
            "summary": judged.summary,
        }
    )


def review_text(effort: float, record: Record) -> str:
    """Judge a record's moves: the game in a sentence, its worst decisions, and every move."""
    return f"{label_of(record).name}: {review(record, effort=effort)}"


def _play_on(history: list[Position], effort: float) -> Playthrough:
    return autoplay(history[-1], view_of(history).unseen, effort=effort)
