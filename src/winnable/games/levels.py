"""How hard a deal is."""

from __future__ import annotations

from typing import Literal, TypeAlias

Level: TypeAlias = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard", "expert")


class Thresholds:
    """The fewest simulated wins in 100 for `easy`, `medium` and `hard`.

    Deals with fewer count as tied. Of those, the ones with at least `forgiving` surviving
    openings are `hard` too, and the rest `expert`. They are fixed, so that a deal's level does not
    depend on the catalog that it is in.
    """

    def __init__(self, *, easy: int, medium: int, hard: int, forgiving: int) -> None:
        self.easy = easy
        self.medium = medium
        self.hard = hard
        self.forgiving = forgiving
