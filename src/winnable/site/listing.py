"""How a site looks from outside: to search engines, in link previews and as an installed app."""

import base64
from dataclasses import dataclass
from functools import cache
from xml.sax.saxutils import escape

from winnable.art import icon_png, icon_svg
from winnable.art.deck import definitions_for
from winnable.art.diagram import Diagram
from winnable.art.paint import FELT
from winnable.engine.record import numbered_deal
from winnable.engine.rules import Rules
from winnable.games.registry import family_of
from winnable.locales.message import message
from winnable.locales.wording import in_language
from winnable.site.colours import bar_colour
from winnable.site.labels import all_of
from winnable.site.site import Logo, Site

# What social sites ask of a link's picture.
PREVIEW_SIZE = (1200, 630)
_APP_ICONS = (192, 512)
_APPLE_ICON = 180
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}">{}</svg>'


@dataclass(frozen=True)
class Listing:
    """What a page's head says of it. `path` and `picture` are from the site's root."""

    title: str
    description: str
    path: str
    picture: str
    picture_text: str


def listing(site: Site, game: Rules | None) -> Listing:
    """Describe a game's page, or with no game the front page."""
    if game:
        about = message("html.about." + family_of(game).name)
        title = message("page.title", title=game.title, site=site.name)
        description = message("html.game-description", title=game.title, about=about)
    else:
        title = message("html.title", site=site.name)
        description = message("html.description", games=all_of(f.title for f in site.families))
    shown = game or site.games[0]
    return Listing(
        in_language(title, site.page_language),
        in_language(description, site.page_language),
        f"{game.name}/" if game else "",
        _preview_path(shown),
        in_language(message("html.preview", title=shown.title), site.page_language),
    )


def manifest(site: Site) -> dict[str, object]:
    """Return the web app manifest."""
    return {
        "name": site.name,
        "description": listing(site, None).description,
        "lang": site.page_language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": bar_colour(site.table_colour),
        "theme_color": bar_colour(site.table_colour),
        "icons": [
            {"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
            for n in _APP_ICONS
            for purpose in ("any", "maskable")
        ],
    }


def icons(site: Site) -> dict[str, bytes]:
    """Return the icons by path: of the host's logo, which is among them, or else our own."""
    sizes = (_APPLE_ICON, *_APP_ICONS)
    if not site.logo:
        return {f"icon-{size}.png": icon_png(size) for size in sizes} | {
            site.icon: icon_svg().encode()
        }
    icon = _logo_icon(site.logo, site.table_colour or FELT)
    return {f"icon-{size}.png": _png(icon, size, size) for size in sizes} | {
        site.icon: site.logo.content
    }


def for_crawlers(site: Site) -> dict[str, bytes]:
    """Return the files that no player's browser asks for: the previews, and any sitemap."""
    files = {_preview_path(game): _preview(game, site.table_colour or FELT) for game in site.games}
    if site.url:
        files["sitemap.xml"] = _sitemap(site).encode()
    return files


def _sitemap(site: Site) -> str:
    paths = ["", *(f"{game.name}/" for game in site.games), *(f.guide for f in site.families)]
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n'
        + "".join(f"<url><loc>{escape(site.url + path)}</loc></url>\n" for path in paths)
        + "</urlset>\n"
    )


def _preview_path(game: Rules) -> str:
    return f"{game.name}/preview.png"


def _preview(game: Rules, colour: str) -> bytes:
    diagram = Diagram(numbered_deal(game, 1).start)
    cards = diagram.markup().replace(FELT, colour)
    table = (
        f'<rect width="100%" height="100%" fill="{colour}"/><defs>{definitions_for(cards)}</defs>'
        f'<svg y="3%" height="94%" viewBox="0 0 {diagram.width} {diagram.height}">{cards}</svg>'
    )
    return _png(_SVG.format(*PREVIEW_SIZE, table), *PREVIEW_SIZE)


def _logo_icon(logo: Logo, colour: str) -> str:
    """Set the logo within the middle of a square, which no launcher's mask cuts."""
    data = f"data:{logo.media_type};base64,{base64.b64encode(logo.content).decode()}"
    picture = f'<image x="20" y="20" width="60" height="60" href="{data}"/>'
    return _SVG.format(100, 100, f'<rect width="100" height="100" fill="{colour}"/>{picture}')


@cache
def _png(svg: str, width: int, height: int) -> bytes:
    import resvg_py  # Only a site build pays for loading the renderer.

    # A logo may have lettering. Our own art needs no font, and so is the same everywhere.
    bare = "<image" not in svg
    return bytes(resvg_py.svg_to_bytes(svg, width=width, height=height, skip_system_fonts=bare))
