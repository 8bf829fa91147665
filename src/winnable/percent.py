"""Shares as percentages, for the page and the commands."""

from __future__ import annotations


def percent(share: float, decimals: int = 0) -> str:
    """Write a share of 1, with more decimals if rounding would make it all or none."""
    while True:
        text = ("{:." + str(decimals) + "f}").format(100 * share)
        if not (0 < 100 * share < 100 and float(text) in (0, 100)):
            return text + "%"
        decimals += 1
