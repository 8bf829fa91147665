"""A survey's chart: for each verdict, a histogram of search time, as SVG."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import ceil, log10
from typing import TYPE_CHECKING

from winnable.percent import percent
from winnable.surveys.tally import BINS_PER_DECADE, SHORTEST_SECONDS, Tally, duration

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_COLOURS = ("#1d6148", "#e0705a", "#8fb0e0")  # for a success, a failure and an unknown
_BINS_PER_BAR = BINS_PER_DECADE // 5


def chart_svg(title: str, tally: Tally) -> str:
    """Draw the verdicts that occurred side by side, on logarithmic scales of time and of deals."""
    # Loaded only here, since it would slow the start of every command.
    from pygal import Histogram
    from pygal.style import Style

    verdicts = [verdict for verdict in tally.bins if tally.count(verdict)]
    legends = [f"{verdict}: {tally.count(verdict):,}" for verdict in verdicts]
    series = [_bars(tally.bins[v], place, len(verdicts)) for place, v in enumerate(verdicts)]
    heights, lefts, rights = zip(*(bar for bars in series for bar in bars), strict=True)
    low, high = tally.interval()
    chart = Histogram(
        title=f"{title}: {percent(low, 3)} to {percent(high, 3)} {tally.success}, at 95%",
        x_title="Search time",
        x_labels=list(range(int(min(lefts)), ceil(max(rights)) + 1)),
        x_value_formatter=lambda decade: duration(SHORTEST_SECONDS * 10**decade),
        y_title="Deals",
        y_labels=list(range(1, ceil(max(heights)) + 1)),
        value_formatter=lambda height: f"{10 ** (height - 1):,.0f}",
        width=720,
        height=420,
        legend_at_bottom=True,
        legend_at_bottom_columns=len(verdicts),
        truncate_legend=-1,
        style=Style(
            colors=[_COLOURS[list(tally.bins).index(verdict)] for verdict in verdicts],
            background="#fff",
            font_family="sans-serif",
            label_font_size=13,
            major_label_font_size=13,
            opacity=1,
            stroke_opacity=0,
            guide_stroke_color="#ccc",
            major_guide_stroke_color="#ccc",
        ),
    )
    for legend, bars in zip(legends, series, strict=True):
        chart.add(legend, bars)
    median, longest = duration(tally.quantile(0.5)), duration(tally.longest_seconds)
    summary = f"Deals by search time: median {median}, longest {longest}; {'; '.join(legends)}"
    chart.add_xml_filter(partial(_as_picture, summary))
    return str(chart.render(is_unicode=True))


def _bars(bins: Sequence[int], place: int, places: int) -> list[tuple[float, float, float]]:
    """List each bar's height, left and right in decades: pygal's log scale hides a lone deal."""
    width = _BINS_PER_BAR / BINS_PER_DECADE / (places + 0.5)
    bars = []
    for at in range(0, len(bins), _BINS_PER_BAR):
        if count := sum(bins[at : at + _BINS_PER_BAR]):
            left = at / BINS_PER_DECADE + place * width
            bars.append((1 + log10(count), left, left + width))
    return bars


def _as_picture(description: str, svg: Element) -> Element:
    """Take out pygal's scripts, their data and its links, and add words for screen readers."""
    for parent in list(svg.iter()):
        # The links are in comments, whose tag is no string.
        elements = [child for child in parent if isinstance(child.tag, str)]
        parent[:] = [child for child in elements if child.tag not in ("script", "desc")]
    svg.set("role", "img")
    svg.append(svg.makeelement("desc", {}))
    svg[-1].text = description
    return svg
