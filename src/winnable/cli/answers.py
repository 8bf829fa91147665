"""What `solve` and `replay` print for one record. Worker processes import this, so it is light."""

import json
from collections.abc import Callable
from textwrap import fill

from winnable.cli.subjects import label_of, source_of
from winnable.engine.record import Record
from winnable.engine.rules import Position
from winnable.engine.session import Session
from winnable.formats.steps import write_steps, write_verdict
from winnable.formats.text import write_text
from winnable.locales.english import in_english
from winnable.locales.message import message
from winnable.solver import Solution

Solver = Callable[[Position], Solution]

_TEXT_WIDTH = 72


def solution_json(solver: Solver, record: Record) -> str:
    """Decide a record's position, as a JSON object."""
    solution = solver(record.position())
    # No move needs escaping, and `json` takes five times as long to find that out.
    moves = '"' + '", "'.join(solution.moves) + '"' if solution.moves else ""
    return (
        f'{{"source": {json.dumps(source_of(record))}, "verdict": "{solution.verdict}", '
        f'"moves": [{moves}], "nodes": {solution.nodes}, "seconds": {solution.seconds:.6f}}}'
    )


def solution_brief(solver: Solver, record: Record) -> str:
    """Decide a record's position, in one line."""
    solution = solver(record.position())
    return f"{source_of(record)}: {write_verdict(solution.verdict, solution.moves)}"


def solution_text(solver: Solver, colour: bool, record: Record) -> str:
    """Decide a record's position: the table, the verdict, and any win step by step."""
    position = record.position()
    solution = solver(position)
    verdict = write_verdict(solution.verdict, solution.moves)
    nodes = in_english(message("report.nodes", count=solution.nodes))
    parts = [
        write_text(position, colour=colour),
        f"{label_of(record).name}: {verdict} ({nodes}, {solution.seconds:.3f} s)",
    ]
    if solution.moves:
        parts.append(write_steps(position, solution.moves, colour=colour))
    return "\n\n".join(parts)


def replay_json(record: Record) -> str:
    """Play a record, and give its end as a JSON object."""
    session = Session(record)
    source, legal = source_of(record), session.position.legal_moves()
    return json.dumps(
        {"source": source, "won": session.won, "score": session.score, "legal": legal}
    )


def replay_text(record: Record) -> str:
    """Play a record, and describe its end."""
    session = Session(record)
    outcome = "won" if session.won else "not won"
    moves = in_english(message("report.moves", count=len(record.moves)))
    text = f"{label_of(record).name}: {outcome} after {moves}"
    if session.score is not None:
        text += f", score {session.score}"
    if not session.won:
        legal = " ".join(session.position.legal_moves()) or "none"
        text += "\n" + fill(f"Legal moves: {legal}", _TEXT_WIDTH, break_on_hyphens=False)
    return text
