"""What the solver can say of a position."""

from __future__ import annotations

from typing import Final, Literal, TypeAlias

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]

WINNABLE: Final = "winnable"
UNWINNABLE: Final = "unwinnable"
UNKNOWN: Final = "unknown"
VERDICTS: tuple[Verdict, ...] = (WINNABLE, UNWINNABLE, UNKNOWN)
