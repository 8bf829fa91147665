"""The fair player as the coach asks it. Only a view goes in, so no hidden card can come out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.coach.draws import round_the_stock
from winnable.coach.history import key_of
from winnable.engine.errors import WinnableError
from winnable.engine.moves import DRAW
from winnable.engine.record import replay
from winnable.engine.view import View, hides_cards, is_settled, still_unseen
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.coach.tasks import Task
    from winnable.engine.rules import Rules

# A decision's nodes at an effort of 1. Nodes, not time, so that every machine agrees.
BUDGET = 700_000
# The interpreter's garbage collector visits every one of them.
_MOST_KEPT = 2000


def network_file(rules: Rules) -> str:
    """Name a game's weights in the site, if it has any. Some hosts serve only known suffixes."""
    return f"weights-{rules.name}.bin" if hides_cards(rules) else ""


class SolverError(WinnableError):
    """The fair player could not be asked, or gave no sound answer."""

    def __init__(self, *_: object) -> None:
        super().__init__(message("coach.solver-failed"))


class Plan:
    """The `moves` up to the first that shows an unseen card, or to the win, and their `chance`.

    It has no moves if the fair player sees no way on.
    """

    def __init__(self, moves: list[str], chance: float) -> None:
        self.moves = moves
        self.chance = chance

    def after(self, move: str) -> Plan | None:
        """Return what is left of it once a move is made, if that was its next and not its last."""
        goes_on = len(self.moves) > 1 and self.moves[0] == move
        return Plan(self.moves[1:], self.chance) if goes_on else None


class FairPlayer:
    """Advises in one game. Its tasks raise `SolverError` if the work cannot be done."""

    def __init__(self, rules: Rules, budget: int = BUDGET) -> None:
        self.network = network_file(rules)
        self._budget = budget
        self._answers: dict[str, Plan] = {}
        self._plans: dict[bytes, Plan] = {}

    def advise(self, view: View) -> Task[Plan]:
        """Return what `winnable advise` says of a view."""
        return (yield from self._ask(view, [], self._budget))

    def plan(self, view: View) -> Task[Plan]:
        """Go on with a plan that passes through this view, or else make one.

        A view keeps its first plan, and a new plan ends where it meets an old one. So following
        them cannot loop, as asking afresh after each move might.
        """
        unseen = bytes(sorted(view.unseen))
        position, keys = view.position, [key_of(view.position) + unseen]
        if keys[0] not in self._plans:
            advice = yield from self.advise(view)
            if len(self._plans) > _MOST_KEPT:
                self._plans = {}
            moves = advice.moves
            for move in advice.moves[:-1]:
                position = position.play(move)
                key = key_of(position) + unseen
                if key in self._plans:
                    moves = moves[: len(keys)] + self._plans[key].moves
                    break
                keys.append(key)
            for index, key in enumerate(keys):
                self._plans[key] = Plan(moves[index:], advice.chance)
        return self._plans[keys[0]]

    def cost(self, view: View, best: Plan, line: list[str]) -> Task[float]:
        """Return the chance that `line` gives up against `best`, before the next card shows.

        Only its last move may show a card.
        """
        if not best.moves or line == best.moves[: len(line)]:
            return 0.0
        after = replay(view.position, line)
        if set(line) == {DRAW} and view.position in round_the_stock(after):
            return 0.0
        if is_settled(view.unseen):
            return 1 - (yield from self.advise(View(after, ()))).chance
        if still_unseen(view.unseen, after) == view.unseen:
            onward = yield from self.advise(View(after, view.unseen))
            if not onward.moves:
                return best.chance
            line = line + onward.moves
        if replay(view.position, line) == replay(view.position, best.moves):
            return 0.0
        # The two chances above come from searches of different depths. These are alike.
        kept = yield from self._ask(view, line, self._budget // 2)
        offered = yield from self._ask(view, best.moves, self._budget // 2)
        return max(0.0, min(offered.chance - kept.chance, best.chance))

    def _ask(self, view: View, line: list[str], budget: int) -> Task[Plan]:
        text, weighed = view.line(), " ".join(line)
        if text + weighed not in self._answers:
            result = yield {
                "kind": "advise",
                "game": view.rules.name,
                "view": text,
                "line": weighed,
                "network": self.network,
                "budget": budget,
            }
            if result["verdict"] != "advised":
                raise SolverError
            moves = [] if line else result["moves"].split()
            _check(view, moves)
            if len(self._answers) > _MOST_KEPT:
                self._answers = {}
            self._answers[text + weighed] = Plan(moves, result["chance"])
        return self._answers[text + weighed]


def _check(view: View, moves: list[str]) -> None:
    """Refuse advice that the engine does not replay to a new card or to the win."""
    try:
        end = replay(view.position, moves)
    except WinnableError:
        raise SolverError from None
    if moves and not end.won and still_unseen(view.unseen, end) == view.unseen:
        raise SolverError
