"""What reviews have found of one game's play: each game's cost, and the mistakes to practise."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from winnable.app.stored_json import SaveError, field, versioned
from winnable.engine.errors import WinnableError
from winnable.engine.moves import parse_move
from winnable.engine.record import parse_moves, replay
from winnable.formats.views import parse_view
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.store import Store
    from winnable.engine.rules import Rules

VERSION = 1
REVIEWED = "reviewed."
# Beyond these, the oldest games and the least worth practising are forgotten.
MOST_GAMES = 1000
MOST_MISTAKES = 50


class Mistake:
    """The line of a `view`, the `move` made there, the `better` ones, and its `cost` in points."""

    def __init__(self, view: str, move: str, better: str, cost: int, solved: int = 0) -> None:
        self.view = view
        self.move = move
        self.better = better
        self.cost = cost
        # How often the player has since found a good move.
        self.solved = solved

    def fields(self) -> dict[str, object]:
        """Return it as it is stored."""
        names = ("view", "move", "better", "cost", "solved")
        return {name: getattr(self, name) for name in names}


class Problem:
    """A stored mistake, which the engine has replayed. A damaged one raises `SaveError`."""

    def __init__(self, rules: Rules, mistake: Mistake) -> None:
        self.mistake = mistake
        try:
            self.view = parse_view(rules, mistake.view)
            self.move, self.better = parse_move(mistake.move), parse_moves(mistake.better)
            self.view.position.play(self.move)
            replay(self.view.position, self.better)
        except WinnableError as error:
            raise SaveError(error.message) from None
        if not self.better:
            raise SaveError(message("stored.bad-field", name="better"))


class Reviewed:
    """`costs` are in points, by attempt. `mistakes` are in the order in which to practise them."""

    def __init__(self, text: str = "") -> None:
        self.costs: dict[str, int] = {}
        self.mistakes: list[Mistake] = []
        if text:
            data = versioned(text, VERSION)
            costs = field(data, "costs", dict)
            self.costs = {key: _points(costs, key) for key in costs}
            self.add([_read_mistake(each) for each in field(data, "mistakes", list)])
            if len(self.mistakes) > MOST_MISTAKES:
                raise SaveError(message("stored.bad-field", name="mistakes"))

    def add(self, mistakes: list[Mistake]) -> None:
        """Take in mistakes. Of two in one position, the more practised stays."""
        by_view = {mistake.view: mistake for mistake in self.mistakes}
        for mistake in mistakes:
            if mistake.view not in by_view or mistake.solved > by_view[mistake.view].solved:
                by_view[mistake.view] = mistake
        self.mistakes = sorted(by_view.values(), key=lambda it: (it.solved, -it.cost, it.view))

    def join(self, other: Reviewed) -> int:
        """Take in another browser's, and count the games that are new."""
        new = [key for key in other.costs if key not in self.costs]
        self.costs.update({key: other.costs[key] for key in new})
        self.add(other.mistakes)
        return len(new)

    def dump(self) -> str:
        """Write it as text."""
        costs = {key: self.costs[key] for key in sorted(self.costs)[-MOST_GAMES:]}
        mistakes = [mistake.fields() for mistake in self.mistakes[:MOST_MISTAKES]]
        return json.dumps({"version": VERSION, "costs": costs, "mistakes": mistakes})


def read_reviewed(store: Store, game: str) -> Reviewed:
    """Return a game's, as it is stored now."""
    return store.load(REVIEWED + game, Reviewed, message("stored.the-reviewed")) or Reviewed()


def write_reviewed(store: Store, game: str, reviewed: Reviewed) -> None:
    """Store a game's."""
    store.write(REVIEWED + game, reviewed.dump())


def _points(data: dict[str, object], name: str) -> int:
    if not 0 <= field(data, name, int) < 1_000_000:
        raise SaveError(message("stored.bad-field", name=name))
    return field(data, name, int)


def _read_mistake(data: object) -> Mistake:
    if not isinstance(data, dict):
        raise SaveError(message("stored.bad-field", name="mistakes"))
    view, move, better = (field(data, name, str) for name in ("view", "move", "better"))
    return Mistake(view, move, better, _points(data, "cost"), _points(data, "solved"))
