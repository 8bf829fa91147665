"""A line of moves in words, for a person to follow with real cards."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache

from winnable.engine.moves import DRAW
from winnable.engine.piles import COLUMN, HOME, STOCK, WASTE
from winnable.engine.rules import Position, Rules
from winnable.formats.text import faces
from winnable.locales.english import in_english
from winnable.locales.message import message, times


def write_verdict(verdict: str, moves: Sequence[str]) -> str:
    """Put the solver's answer in a few words."""
    if verdict == "winnable":
        return _winnable_in(len(moves))
    return "unknown within the limits" if verdict == "unknown" else verdict


def write_steps(
    position: Position, moves: Sequence[str], *, colour: bool = False, unseen: Collection[int] = ()
) -> str:
    """Describe legal moves in standard spelling, one a line, with a run of draws as one."""
    names = list(faces(colour=colour))
    for card in unseen:
        names[card] = "an unseen card"
    return _Steps(position, names).text(tuple(moves))


class _Steps:
    """Makes each move as it puts it into words."""

    def __init__(self, position: Position, names: list[str]) -> None:
        self._rules = position.rules
        self._position = position
        self._names = names
        self._origins, self._goals, self._empty_goals = _places(position.rules)

    def text(self, moves: tuple[str, ...]) -> str:
        rows = []
        made = 0
        while made < len(moves):
            move, end = moves[made], made + 1
            if move == DRAW:
                while end < len(moves) and moves[end] == DRAW:
                    end += 1
                taps, words = self._draws(end - made)
            else:
                taps, words = 1, self._card_move(move)
            if taps == 1:
                rows.append(f"{made + 1:7}  {move}  {words}")
            else:
                numbers = f"{made + 1}-{made + taps}"
                rows.append(f"{numbers.rjust(7)}  {move}  {words}")
            made += taps
        return "\n".join(rows)

    def _draws(self, most: int) -> tuple[int, str]:
        """Draw `most` times, or to the end of the stock. Return how often, and the words."""
        rules, before = self._rules, self._position
        left = len(before.piles[rules.with_role(STOCK)[0]])
        taps = min(most, (left - 1) // rules.draw_count + 1) if left else 1
        self._position = after = rules.replay(before, (DRAW,) * taps)
        if not left:
            return 1, "turn the waste over"
        top = after.piles[rules.with_role(WASTE)[0]][-1]
        return taps, f"draw {_often(taps)}, to show {self._names[top]}"

    def _card_move(self, move: str) -> str:
        before, names = self._position, self._names
        self._position = after = self._rules.play(before, move)
        card, target = self._rules.decode(move)
        source = before.pile_of(card)
        pile, under = before.piles[source], before.piles[target]
        run = names[card]
        if pile[-1] != card:
            run = f"{run} to {names[pile[-1]]} ({len(pile) - pile.index(card)} cards)"
        goal = self._goals[target]
        if goal and under:
            words = f"{run}{self._origins[source]} onto {names[under[-1]]}{goal}"
        else:
            words = f"{run}{self._origins[source]}{self._empty_goals[target]}"
        if after.hidden is not before.hidden:
            return f"{words}; turn up {names[after.piles[source][-1]]}"
        return words


@cache
def _places(rules: Rules) -> tuple[list[str], list[str], list[str]]:
    """List each pile's words: as a source, as a goal after `onto`, and as any other goal."""
    origins, goals, empty_goals = [], [], []
    for pile in rules.piles:
        label = "home" if pile.role == HOME else in_english(pile.label)
        origins.append(" from " + ("the waste" if pile.role == WASTE else label))
        goals.append(f" in {label}" if pile.role == COLUMN else "")
        empty_goals.append(f" to empty {label}" if pile.role == COLUMN else f" to {label}")
    return origins, goals, empty_goals


@cache
def _often(count: int) -> str:
    return in_english(times(count))


@lru_cache(maxsize=1024)
def _winnable_in(count: int) -> str:
    return "winnable in " + in_english(message("report.moves", count=count))
