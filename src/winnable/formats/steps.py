"""A line of moves in words, for a person to follow with real cards."""

from collections.abc import Callable, Collection, Iterator, Sequence

from winnable.engine.moves import DRAW
from winnable.engine.piles import COLUMN, HOME, STOCK, WASTE
from winnable.engine.rules import Position
from winnable.formats.text import face
from winnable.locales.english import in_english
from winnable.locales.message import message, times


def write_verdict(verdict: str, moves: Sequence[str]) -> str:
    """Put the solver's answer in a few words."""
    if verdict == "winnable":
        return "winnable in " + in_english(message("report.moves", count=len(moves)))
    return "unknown within the limits" if verdict == "unknown" else verdict


def write_steps(
    position: Position, moves: Sequence[str], *, colour: bool = False, unseen: Collection[int] = ()
) -> str:
    """Describe legal moves in standard spelling, one a line, with a run of draws as one."""

    def name(card: int) -> str:
        return "an unseen card" if card in unseen else face(card, colour=colour)

    rows = []
    for first, last, before, after in _steps(position, moves):
        move = moves[first - 1]
        if move == DRAW:
            words = _draws(last - first + 1, before, after, name)
        else:
            words = _card_move(move, before, after, name)
        numbers = str(first) if first == last else f"{first}-{last}"
        rows.append(f"{numbers:>7}  {move}  {words}")
    return "\n".join(rows)


def _steps(
    position: Position, moves: Sequence[str]
) -> Iterator[tuple[int, int, Position, Position]]:
    """Yield the first and last move number of each step, and the positions around it."""
    first, before = 1, position
    for number, move in enumerate(moves, 1):
        position = position.play(move)
        draws = move == DRAW and position.cards_in(WASTE)
        draws_again = moves[number : number + 1] and moves[number] == DRAW
        if not (draws and draws_again and position.cards_in(STOCK)):
            yield first, number, before, position
            first, before = number + 1, position


def _draws(count: int, before: Position, after: Position, name: Callable[[int], str]) -> str:
    if not before.cards_in(STOCK):
        return "turn the waste over"
    top = name(after.cards_in(WASTE)[-1])
    return f"draw {in_english(times(count))}, to show {top}"


def _card_move(move: str, before: Position, after: Position, name: Callable[[int], str]) -> str:
    rules = before.rules
    card, target = rules.decode(move)
    source = before.pile_of(card)
    run = before.piles[source][len(after.piles[source]) :]
    words = name(card) if len(run) == 1 else f"{name(card)} to {name(run[-1])} ({len(run)} cards)"
    origin, goal = rules.piles[source], rules.piles[target]
    words += " from " + {HOME: "home", WASTE: "the waste"}.get(
        origin.role, in_english(origin.label)
    )
    place = in_english(goal.label)
    if goal.role != COLUMN:
        words += " to " + ("home" if goal.role == HOME else place)
    elif before.piles[target]:
        words += f" onto {name(before.piles[target][-1])} in {place}"
    else:
        words += f" to empty {place}"
    if before.hidden != after.hidden:
        words += f"; turn up {name(after.piles[source][-1])}"
    return words
