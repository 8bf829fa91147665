"""The classic table in a host's own colour, with inks that can be read on it."""

from itertools import count

_BAR = "#0f4a35"
_WHITE, _BLACK = "#ffffff", "#000000"
# The hint's ring, and the one for a table too light for that.
_GOLD, _BROWN = "#ffd257", "#4a2500"
# WCAG's least contrast for text and for marks, and what leaves room for the bar's softer inks.
_TEXT, _MARKS, _BAR_TEXT = 4.5, 3, 10


def contrast(one: str, other: str) -> float:
    """Return WCAG's contrast ratio of two colours, written as `#rrggbb`."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def bar_colour(table: str) -> str:
    """Return the colour of the bars around a table, or with none around Winnable's own."""
    return _darkened(_mixed(table, _BLACK, 0.25), _BAR_TEXT) if table else _BAR


def ink_on(table: str) -> str:
    """Return black or white, whichever is clearer on a table."""
    return max(_WHITE, _BLACK, key=lambda ink: contrast(ink, table))


def palette(table: str) -> dict[str, str]:
    """Return the variables of web/styles/theme.css for a table of this colour."""
    ink = ink_on(table)
    glow = _mixed(table, _WHITE, 0.07)
    rings = [_GOLD, _BROWN, ink]
    if contrast(ink, glow) < _TEXT:
        glow = table
    ring = next(
        each for each in rings if min(contrast(each, table), contrast(each, glow)) >= _MARKS
    )
    return {
        "felt": table,
        "felt-glow": glow,
        "bar": bar_colour(table),
        "felt-ink": "#f6f6f6",
        "soft-ink": "#d6d6d6",
        "slot-ink": ink,
        "legend-ink": ink,
        "slot-edge": ink + "80",
        "ring": ring,
    }


def at_night(table: str) -> str:
    """Return a table's colour in the dark theme."""
    return _darkened(table, 14)


def table_style(table: str) -> str:
    """Return the CSS that recolours the classic table and its swatch, or with no colour nothing."""
    if not table:
        return ""
    classic = '[data-felt="classic"]:not(#any)'
    dark = f'[data-theme="dark"]{classic},[data-theme="dark"] {classic}'
    return "".join(
        selector + "{" + ";".join(f"--{n}:{value}" for n, value in palette(colour).items()) + "}"
        for selector, colour in ((classic, table), (dark, at_night(table)))
    )


def _darkened(colour: str, wanted: float) -> str:
    shades = (_mixed(colour, _BLACK, step / 50) for step in count())
    return next(shade for shade in shades if contrast(shade, _WHITE) >= wanted)


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + share * (theirs - ours)) for ours, theirs in pairs).hex()


def _luminance(colour: str) -> float:
    shares = [channel / 255 for channel in bytes.fromhex(colour[1:])]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
