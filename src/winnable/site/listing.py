"""How a site looks from outside: to search engines, in link previews and as an installed app."""

from dataclasses import dataclass
from xml.sax.saxutils import escape

from winnable.engine.rules import Rules
from winnable.games.registry import family_of
from winnable.locales.message import message
from winnable.locales.wording import in_language
from winnable.site.colours import bar_colour
from winnable.site.labels import all_of
from winnable.site.pictures import APP_ICONS, preview
from winnable.site.site import Site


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
            for n in APP_ICONS
            for purpose in ("any", "maskable")
        ],
    }


def for_crawlers(site: Site) -> dict[str, bytes]:
    """Return the files that no player's browser asks for: the previews, and any sitemap."""
    files = {_preview_path(game): preview(game, site.table_colour) for game in site.games}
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
