"""The one description that a game's folder gives of itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import NotationError, quoted
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence

    from winnable.engine.rules import Rules
    from winnable.games.levels import Thresholds
    from winnable.locales.message import Message


class Introduction:
    """A few `steps` of text for a newcomer, and the `setting` that says they have been read."""

    def __init__(self, setting: str, steps: Sequence[Message]) -> None:
        self.setting = setting
        self.steps = steps


class Family:
    """A game in each of its modes. They share a folder called `name`, a guide and their deals."""

    def __init__(
        self,
        name: str,
        title: Message,
        modes: Sequence[tuple[Rules, Thresholds]],
        introduction: Introduction | None = None,
    ) -> None:
        self.name = name
        self.title = title
        self.games = tuple(rules for rules, _ in modes)
        self.thresholds = {rules.name: thresholds for rules, thresholds in modes}
        self.introduction = introduction
        # The guide's page in the site.
        self.guide = name + ".html"


def unknown_game(name: str, choices: Sequence[str]) -> NotationError:
    """Return the error for a name that is not among `choices`."""
    listed = ", ".join(choices)
    return NotationError(message("notation.unknown-game", name=quoted(name), choices=listed))
