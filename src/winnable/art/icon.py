"""The app icon: a spade with a tick in it, on a fan of cards."""

from winnable.art.glyphs import SUITS
from winnable.art.paint import FELT, GOLD, INK, PAPER, RED, fill, line, pen, placed
from winnable.art.png import png


def _card(turn: int, x: int, *marks: str) -> str:
    blank = f'<rect x="-96" y="-134" width="192" height="268" rx="18" fill="{PAPER}"/>'
    shadow = '<rect x="-103" y="-136" width="203" height="280" rx="23" opacity=".2"/>'
    return placed(f"translate({x} 256)rotate({turn})", shadow, blank, *marks)


def icon_svg() -> str:
    """The icon, 512 square. It fills the square, and its subject fits any launcher's mask."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">'
        f'<rect width="512" height="512" fill="{FELT}"/>'
        + _card(-14, 222, fill(RED, SUITS["H"].at(-58, -94, 0.5)))
        + _card(
            9,
            288,
            fill(INK, SUITS["S"].at(0, 0, 1.7)),
            pen(GOLD, 16, line("M-29-7l20 19 33-39")),
        )
        + "</svg>"
    )


def icon_png(size: int) -> bytes:
    """The icon as a PNG file, `size` pixels square."""
    return png(icon_svg(), size, size)
