"""What a run of results adds up to. The totals of two runs give the totals of both."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.outcome import ENDING_AT, LOST, LOST_ASSISTED, WON, WON_ASSISTED

if TYPE_CHECKING:
    from collections.abc import Sequence

    from winnable.protocol.replies import Bests


class Totals:
    """Made from `numbers`, which is also how they are stored."""

    def __init__(self, numbers: Sequence[int] = (0, 0, 0, 0, 0, 0)) -> None:
        self.numbers = list(numbers)
        self.played, self.won, self.assisted = numbers[:3]
        # The wins in a row at the start, at the end, and anywhere.
        self.first_streak, self.streak, self.longest_streak = numbers[3:6]
        # The highest score, least time and fewest moves of any unassisted win; or nothing.
        self.best = self.numbers[6:]

    def then(self, later: Totals) -> Totals:
        """Return the totals of these results followed by later ones."""
        joined = self.streak + later.first_streak
        numbers = [
            self.played + later.played,
            self.won + later.won,
            self.assisted + later.assisted,
            joined if self.won == self.played else self.first_streak,
            joined if later.won == later.played else later.streak,
            max(self.longest_streak, later.longest_streak, joined),
        ]
        return Totals(numbers + _best([best for best in (self.best, later.best) if best]))

    def records(self) -> Bests:
        """Name the bests."""
        score, seconds, moves = self.best or (None, None, None)
        return {"score": score, "seconds": seconds, "moves": moves}


def add_up(lines: list[str]) -> Totals:
    """Total results that are in order of time."""
    # MicroPython cuts bytes four times as fast as strings.
    raws = [line.encode() for line in lines]
    endings = bytes([raw[ENDING_AT] for raw in raws]).decode()
    streaks = [len(run) for run in endings.replace(LOST_ASSISTED, LOST).split(LOST)]
    counts = [len(lines), sum(streaks), endings.count(WON_ASSISTED)]
    won = ord(WON)
    wins = [raw.split(b",") for raw in raws if raw[ENDING_AT] == won]
    best = _best([(int(win[1], 16), int(win[2], 16), int(win[3], 16)) for win in wins])
    return Totals(counts + [streaks[0], streaks[-1], max(streaks)] + best)


def _best(wins: Sequence[Sequence[int]]) -> list[int]:
    if not wins:
        return []
    return [pick([win[at] for win in wins]) for at, pick in enumerate((max, min, min))]
