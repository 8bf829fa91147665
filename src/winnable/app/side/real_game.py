"""A game on a real table, in which several moves can be one step for Undo."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.told_game import ToldGame

if TYPE_CHECKING:
    from winnable.engine.view import View


class RealGame(ToldGame):
    """`automatic` holds the places, among entries made and undone, that go with the one before."""

    def __init__(self, start: View) -> None:
        super().__init__(start)
        self.automatic: set[int] = set()

    def play(self, entry: str, *, automatic: bool = False) -> None:
        """Enter something new."""
        place = len(self.entries)
        self.enter(entry)
        self.automatic = {earlier for earlier in self.automatic if earlier < place}
        if automatic:
            self.automatic.add(place)

    def step_back(self) -> None:
        """Undo one step."""
        self.undo()
        while self.entries and len(self.entries) in self.automatic:
            self.undo()

    def step_on(self) -> None:
        """Redo one step."""
        self.redo()
        while self.undone and len(self.entries) in self.automatic:
            self.redo()
