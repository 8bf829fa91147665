"""The palette, and the few ways in which a shape is painted."""

from winnable.art.shapes import Shape, path

INK = "#1c2333"
PAPER = "#fffdf8"
EDGE = "#b9b4a8"
RED = "#c81e32"
WINE = "#821a36"
ROSE = "#ee8f88"
GOLD = "#efb93f"
BRONZE = "#b9822a"
BLUE = "#3568b0"
SKY = "#a9c8e8"
TEAL = "#23857a"
STEEL = "#ccd5e0"
NAVY = "#1f3f7a"
FELT = "#1d6148"
SUIT = "currentColor"


def fill(colour: str, shape: str | Shape) -> str:
    """A coloured area, outlined by the pen of the group that holds it."""
    return f'<path fill="{colour}" d="{path(shape)}"/>'


def flat(colour: str, shape: str | Shape) -> str:
    """A coloured area with no outline."""
    return f'<path stroke="none" fill="{colour}" d="{path(shape)}"/>'


def line(shape: str | Shape) -> str:
    """A line drawn by the pen of the group that holds it."""
    return f'<path d="{path(shape)}"/>'


def stroke(colour: str, width: float, shape: str | Shape) -> str:
    """A line of its own colour and width."""
    return f'<path stroke="{colour}" stroke-width="{width}" d="{path(shape)}"/>'


def beads(colour: str, width: float, gap: float, shape: str | Shape) -> str:
    """A string of round beads along a line, `gap` from centre to centre."""
    return (
        f'<path stroke-dasharray="0 {gap}" stroke="{colour}" stroke-width="{width}"'
        f' d="{path(shape)}"/>'
    )


def pen(colour: str, width: float, *parts: str) -> str:
    """Group parts under a round pen."""
    return (
        f'<g fill="none" stroke="{colour}" stroke-width="{width}"'
        f' stroke-linecap="round" stroke-linejoin="round">{"".join(parts)}</g>'
    )


def placed(transform: str, *parts: str) -> str:
    """Group parts under an SVG transform."""
    return f'<g transform="{transform}">{"".join(parts)}</g>'
