"""One attempt at a deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Final

    from winnable.engine.session import Session

# Where an attempt came from, if that changes how it is kept.
PASTED = "paste"
GUIDE = "guide"
# How the key of a game on a real table begins, which no attempt's does.
REAL_KEY = "real-"


class Attempt:
    """A session, with the facts that decide what its win counts for."""

    def __init__(self, key: str, session: Session) -> None:
        # Unique to the attempt, so that its result is recorded once.
        self.key: Final = key
        self.session: Final = session
        # Opened with moves already made: it sets no record.
        self.part_played = bool(session.moves) or session.record.starts_mid_game
        # The player has had the solver's help with these cards.
        self.assisted = False
        # The solver has made moves in it: not a win.
        self.shown = False
        # The tags of the moves that the solver made or peeked for. A review blames nobody for them.
        self.given: set[int] = set()
        # For a daily deal, its date in days since 1970.
        self.daily = 0
        # The link to the position at which it was opened, unless it was dealt here.
        self.link = ""
        self.origin = ""

    @property
    def under_way(self) -> bool:
        """Whether the player has begun and not finished."""
        return self.session.started and not self.session.won

    @property
    def won(self) -> bool:
        """Whether the player has won it."""
        return self.session.won and not self.shown

    @property
    def counts(self) -> bool:
        """Whether its ending goes into the statistics."""
        return self.session.started and not self.part_played and self.origin != GUIDE

    @property
    def kept(self) -> bool:
        """Whether it waits in the menu for the player. A pasted deal may be their only copy."""
        begun = self.session.started or self.origin == PASTED
        return begun and not self.session.won and self.origin != GUIDE

    @property
    def stage(self) -> tuple[int, bool, bool]:
        """What, besides the clock, shows that a tab has done something with it."""
        return self.session.count, self.session.paused, self.assisted
