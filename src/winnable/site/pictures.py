"""A site's icons, and the pictures of its link previews."""

import base64
import re
import warnings
from functools import cache

from winnable.art import icon_png, icon_svg
from winnable.art.deck import definitions_for
from winnable.art.diagram import MARK, Diagram
from winnable.art.paint import FELT
from winnable.art.png import png
from winnable.engine.record import numbered_deal
from winnable.engine.rules import Rules
from winnable.formats.warning import WinnableWarning
from winnable.site.colours import ink_on
from winnable.site.site import Logo, Site

APP_ICONS = (192, 512)
_APPLE_ICON = 180
# What social sites ask of a link's picture.
_PREVIEW = (1200, 630)
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}">{}</svg>'


def icons(site: Site) -> dict[str, bytes]:
    """Return the icons by path: of the host's logo, which is among them, or else our own."""
    drawing = _logo_icon(site.logo, site.table_colour or FELT) if site.logo else ""
    files = {
        f"icon-{size}.png": png(drawing, size, size) if drawing else icon_png(size)
        for size in (_APPLE_ICON, *APP_ICONS)
    }
    return files | {site.icon: site.logo.content if site.logo else icon_svg().encode()}


@cache
def preview(game: Rules, colour: str) -> bytes:
    """Draw a game's first deal, on a table of this colour or with none on ours."""
    diagram = Diagram(numbered_deal(game, 1).start)
    cards = diagram.markup()
    if colour:
        cards = re.sub(
            f"{FELT}|{MARK}", lambda it: colour if it[0] == FELT else ink_on(colour), cards
        )
    table = (
        f'<rect width="100%" height="100%" fill="{colour or FELT}"/>'
        f"<defs>{definitions_for(cards)}</defs>"
        f'<svg y="3%" height="94%" viewBox="0 0 {diagram.width} {diagram.height}">{cards}</svg>'
    )
    # The renderer has no CSS variables.
    plain = re.sub(r"var\([\w-]+,(#\w+)\)", r"\1", table)
    return png(_SVG.format(*_PREVIEW, plain), *_PREVIEW)


def _logo_icon(logo: Logo, colour: str) -> str:
    """Set the logo in the middle of a square, which no launcher's mask cuts, if it can be drawn."""
    content, media_type = logo.content, logo.media_type
    if logo.suffix == ".svg":
        content, media_type = _drawn(content), "image/png"
    data = f"data:{media_type};base64,{base64.b64encode(content).decode()}"
    ground = f'<rect width="100" height="100" fill="{colour}"/>'
    icon = _SVG.format(
        100, 100, f'{ground}<image x="20" y="20" width="60" height="60" href="{data}"/>'
    )
    if png(icon, 100, 100) != png(_SVG.format(100, 100, ground), 100, 100):
        return icon
    note = "logo: it is damaged, or shows nothing on the table, so the app keeps its usual icon"
    warnings.warn(WinnableWarning(note), stacklevel=1)
    return ""


def _drawn(svg: bytes) -> bytes:
    """Draw an SVG by itself, since within another it would lose its lettering."""
    try:
        return png(svg.decode(errors="replace"), max(APP_ICONS), max(APP_ICONS), fonts=True)
    except ValueError:
        return b""
