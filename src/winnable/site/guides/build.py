"""Turns the guides' Markdown into the site's pages."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt

from winnable.art import sprite
from winnable.catalogs.catalog import shipped
from winnable.engine import session
from winnable.engine.cards import SUITS, named, parse_card, suit_of
from winnable.games.family import Family
from winnable.games.registry import FAMILIES
from winnable.locales.english import in_english
from winnable.site.colours import bar_colour
from winnable.site.guides.figure import CARD_IN_TEXT, Figure
from winnable.site.site import STYLESHEET, WINNABLE, Site

_SPRITE, _STYLESHEET = "cards.svg", "guide.css"


def _points(points: int) -> str:
    return f"{points:+,}".replace("-", "−")


def _deal_count(game: str) -> int:
    return sum(part.certified for part in shipped().coverage if game in part.games)


_MARKDOWN = MarkdownIt("commonmark", {"typographer": True}).enable(["table", "smartquotes"])
_TEMPLATES = Environment(
    loader=ChoiceLoader([PackageLoader(__package__, "pages"), PackageLoader("winnable", "games")]),
    undefined=StrictUndefined,
    autoescape=lambda name: str(name).endswith(".html"),
)
_TEMPLATES.filters.update(points=_points, thousands="{:,}".format, words=in_english)
_TEMPLATES.globals.update(session=session, deals=_deal_count)


@dataclass
class Guide:
    """One guide, and the figures that rendering it has drawn."""

    family: Family
    site: Site = WINNABLE
    figures: list[Figure] = field(default_factory=list)

    def render(self) -> str:
        """Return the page. A false claim in a caption raises `GuideError`."""
        name = self.family.name
        known = {"figure": self._figure, "rules": import_module(f"winnable.games.{name}.rules")}
        source = _TEMPLATES.get_template(f"{name}/guide.md").make_module(known)
        body, contents = _with_anchors(_MARKDOWN.render(str(source)))
        return _TEMPLATES.get_template("page.html").render(
            family=self.family,
            guide=source,
            contents=contents,
            body=CARD_IN_TEXT.sub(_card, self._without_dead_links(body)),
            site=self.site,
            offered=[game.name for game in self.site.games],
            stylesheets=[_STYLESHEET, *([STYLESHEET] if self.site.stylesheet else [])],
        )

    def _without_dead_links(self, body: str) -> str:
        """Leave only the words of a link to a guide that the site does not have."""
        for family in FAMILIES:
            if family not in self.site.families:
                body = re.sub(f'<a href="{family.guide}">(.*?)</a>', r"\1", body)
        return body

    def _figure(self, game: str, record: str, alt: str, caller: Callable[[Figure], str]) -> str:
        figure = Figure(game, record)
        self.figures.append(figure)
        caption = _in_sentences(caller(figure))
        picture = figure.picture(caption)
        html = _TEMPLATES.get_template("figure.html").render(
            picture,
            figure=figure,
            playable=figure.rules in self.site.games,
            number=len(self.figures),
            alt=" ".join(alt.split()),
            caption=_MARKDOWN.renderInline(caption),
        )
        return html.replace('href="#', f'href="{_SPRITE}#')


def _in_sentences(text: str) -> str:
    """Join a caption's lines, and capitalise the claims that open a sentence."""
    return re.sub(r"(^|\. )[a-z]", lambda start: start[0].upper(), " ".join(text.split()))


def _with_anchors(body: str) -> tuple[str, dict[str, str]]:
    """Give each section's heading an id, and return the headings by id."""
    contents = {}
    for heading in re.findall("<h2>(.*)</h2>", body):
        anchor = "-".join(re.findall(r"\w+", heading.lower()))
        contents[anchor] = heading
        body = body.replace(f"<h2>{heading}<", f'<h2 id="{anchor}">{heading}<')
    return body, contents


def _card(written: re.Match[str]) -> str:
    """Set a card in running text with the deck's own suit, which no font can make an emoji."""
    card = parse_card(written[0])
    suit, name = SUITS[suit_of(card)], in_english(named(card))
    return (
        f'<span class="card {suit}" role="img" aria-label="{name}">{written[0][:-1]}'
        f'<svg aria-hidden="true"><use href="{_SPRITE}#suit-{suit}"/></svg></span>'
    )


def guide_files(site: Site = WINNABLE) -> dict[str, bytes]:
    """Return the guides and all that they load, by path from the site's root.

    Raises `GuideError` if a figure's deal is not in the shipped catalog or its caption is false.
    """
    texts = {family.guide: Guide(family, site).render() for family in site.families}
    texts[_STYLESHEET] = (files(__package__) / "pages" / _STYLESHEET).read_text("utf-8")
    if site.table_colour:
        texts[_STYLESHEET] += f":root:not(#any) {{ --felt: {bar_colour(site.table_colour)}; }}\n"
    texts[_SPRITE] = sprite(site.games)
    return {path: text.encode() for path, text in texts.items()}
