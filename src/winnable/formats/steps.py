"""A line of moves in words, for a person to follow with real cards."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache

from winnable.engine.moves import DRAW
from winnable.engine.piles import COLUMN, HOME, RESERVE, STOCK, WASTE
from winnable.engine.rules import Position, Rules
from winnable.engine.table import Table
from winnable.formats.text import faces
from winnable.locales.english import in_english
from winnable.locales.message import message, times

# Most rows are one move, and need no formatting then.
_ROW_STARTS = [f"\n{number:>7}  " for number in range(500)]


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
        table = self._table = Table(position)
        self._heights, self._hidden, self._pile_of = table.heights, table.hidden, table.pile_of
        self._stock, self._waste = self._rules.with_role(STOCK), self._rules.with_role(WASTE)
        self._reserves = self._rules.with_role(RESERVE)
        self._names = names
        # Joined only at the end, which is quicker than making each row.
        self._parts: list[str] = []
        self._origins, self._goals, self._empty_goals = _places(position.rules)

    def text(self, moves: tuple[str, ...]) -> str:
        made = 0
        while made < len(moves):
            end = made + 1
            if moves[made] == DRAW:
                while end < len(moves) and moves[end] == DRAW:
                    end += 1
                made += self._add_draws(made + 1, end - made)
            else:
                self._add_card_move(end, moves[made])
                made = end
        return "".join(self._parts)[1:]

    def _add_draws(self, number: int, most: int) -> int:
        """Draw `most` times, or to the end of the stock, and return how often."""
        left = self._heights[self._stock[0]] if self._stock else 0
        taps = min(most, (left - 1) // self._rules.draw_count + 1) if left else 1
        self._table.play((DRAW,) * taps)
        self._parts.append(_row_start(number, taps))
        if left:
            self._parts.append(_draw_words(taps))
            self._parts.append(self._names[self._table.top(self._waste[0])])
        else:
            self._parts.append(DRAW + "  turn the waste over")
        return taps

    def _add_card_move(self, number: int, move: str) -> None:
        table, names, parts = self._table, self._names, self._parts
        card, target = self._rules.decode(move)
        source = self._pile_of[card]
        height, last = self._heights[source], table.top(source)
        under = names[table.top(target)] if self._goals[target] and self._heights[target] else ""
        down = self._hidden[source] if source < len(self._hidden) else 0
        reserved = self._heights[self._reserves[0]] if self._reserves else 0
        table.play((move,))
        parts.extend((_row_start(number, 1), move, "  ", names[card]))
        if last != card:
            parts.append(f" to {names[last]} ({height - self._heights[source]} cards)")
        parts.append(self._origins[source])
        if under:
            parts.extend((" onto ", under, self._goals[target]))
        else:
            parts.append(self._empty_goals[target])
        if down and self._hidden[source] != down:
            parts.extend(("; turn up ", names[table.top(source)]))
        if reserved and self._heights[self._reserves[0]] != reserved:
            self._add_reserve(source, self._reserves[0])

    def _add_reserve(self, source: int, reserve: int) -> None:
        """Say what follows when a move from `source` has taken the reserve's top card."""
        table, names = self._table, self._names
        if source != reserve:
            column = in_english(self._rules.piles[source].label)
            self._parts.append(f"; the reserve's {names[table.top(source)]} fills {column}")
        if self._heights[reserve]:
            self._parts.extend(("; turn up ", names[table.top(reserve)]))


@cache
def _places(rules: Rules) -> tuple[list[str], list[str], list[str]]:
    """List each pile's words: as a source, as a goal after `onto`, and as any other goal."""
    origins, goals, empty_goals = [], [], []
    for pile in rules.piles:
        label = "home" if pile.role == HOME else in_english(pile.label)
        origins.append(" from " + (f"the {label}" if pile.role in (WASTE, RESERVE) else label))
        goals.append(f" in {label}" if pile.role == COLUMN else "")
        empty_goals.append(f" to empty {label}" if pile.role == COLUMN else f" to {label}")
    return origins, goals, empty_goals


def _row_start(number: int, count: int) -> str:
    if count == 1 and number < len(_ROW_STARTS):
        return _ROW_STARTS[number]
    numbers = str(number) if count == 1 else f"{number}-{number + count - 1}"
    return f"\n{numbers:>7}  "


@cache
def _draw_words(count: int) -> str:
    return f"{DRAW}  draw {in_english(times(count))}, to show "


@lru_cache(maxsize=1024)
def _winnable_in(count: int) -> str:
    return "winnable in " + in_english(message("report.moves", count=count))
