"""A survey's chart: for each verdict, a histogram of search time, as SVG."""

import math
from collections.abc import Iterator, Sequence
from html import escape

from winnable.engine.verdicts import VERDICTS
from winnable.percent import percent
from winnable.surveys.tally import BINS_PER_DECADE, SHORTEST_SECONDS, Tally, duration

_COLOURS = {"winnable": "#1d6148", "unwinnable": "#b3402f", "unknown": "#6b6f76"}
_BARS_PER_DECADE = 10
_WIDTH, _MARGIN, _HEAD, _PANEL, _TALLEST = 720, 40, 70, 150, 96


def chart_svg(title: str, tally: Tally) -> str:
    """Draw a panel for each verdict that occurred, on one logarithmic scale of time."""
    verdicts = [verdict for verdict in VERDICTS if tally.count(verdict)]
    used = [at for bins in tally.bins.values() for at, count in enumerate(bins) if count]
    decades = range(min(used) // BINS_PER_DECADE, max(used) // BINS_PER_DECADE + 1)
    low, high = tally.interval()
    heading = f"{title}: {percent(low, 3)} to {percent(high, 3)} winnable, at 95%"
    height = _HEAD + _PANEL * len(verdicts) + 10
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" role="img"'
        ' font-family="sans-serif" font-size="13" fill="#222">',
        f"<title>{escape(heading)}</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
        _text(_MARGIN, 30, heading, 'font-size="17" font-weight="bold"'),
        _text(_MARGIN, 50, f"Search time of {tally.deals:,} deals; each panel has its own scale"),
    ]
    for row, verdict in enumerate(verdicts):
        parts += _panel(verdict, tally.bins[verdict], decades, _HEAD + _PANEL * row)
    return "\n".join([*parts, "</svg>\n"])


def _panel(verdict: str, bins: Sequence[int], decades: range, top: int) -> Iterator[str]:
    step = BINS_PER_DECADE // _BARS_PER_DECADE
    starts = range(decades.start * BINS_PER_DECADE, decades.stop * BINS_PER_DECADE, step)
    bars = [sum(bins[start : start + step]) for start in starts]
    width = (_WIDTH - 2 * _MARGIN) / len(bars)
    floor = top + 24 + _TALLEST
    colour = f'fill="{_COLOURS[verdict]}"'
    yield _text(_MARGIN, top + 14, f"{verdict}: {sum(bars):,}", colour + ' font-weight="bold"')
    yield _text(_WIDTH - _MARGIN, top + 14, f"tallest bar: {max(bars):,}", 'text-anchor="end"')
    for at, count in enumerate(bars):
        if count:
            # The rare slow deals matter most, so no bar is too low to see.
            tall = max(1.5, _TALLEST * count / max(bars))
            yield (
                f'<rect x="{_MARGIN + at * width:.1f}" y="{floor - tall:.1f}"'
                f' width="{width - 1:.1f}" height="{tall:.1f}" {colour}/>'
            )
    yield f'<path d="M{_MARGIN} {floor + 0.5}H{_WIDTH - _MARGIN}" stroke="#888"/>'
    for at, decade in enumerate([*decades, decades.stop]):
        x = _MARGIN + at * _BARS_PER_DECADE * width
        seconds = SHORTEST_SECONDS * math.pow(10, decade)
        yield f'<path d="M{x:.1f} {floor}v5" stroke="#888"/>'
        yield _text(x, floor + 19, duration(seconds), 'text-anchor="middle"')


def _text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(words)}</text>'
