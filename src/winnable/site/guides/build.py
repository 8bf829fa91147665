"""Turns the guides' Markdown into the site's pages."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt

from winnable.art import sprite
from winnable.catalogs.catalog import shipped
from winnable.engine import session
from winnable.engine.cards import SUITS, parse_card, spoken, suit_of
from winnable.games.klondike import rules as klondike
from winnable.site.guides.figure import CARD_IN_TEXT, Figure

GUIDES = ("klondike", "penguin")
_SPRITE, _STYLESHEET = "cards.svg", "guide.css"


def _points(points: int) -> str:
    return f"{points:+,}".replace("-", "−")


def _deal_count(game: str) -> int:
    return sum(part.certified for part in shipped().coverage if game in part.games)


_MARKDOWN = MarkdownIt("commonmark", {"typographer": True}).enable(["table", "smartquotes"])
_TEMPLATES = Environment(
    loader=PackageLoader(__package__, "pages"),
    undefined=StrictUndefined,
    autoescape=lambda name: str(name).endswith(".html"),
)
_TEMPLATES.filters.update(points=_points, thousands="{:,}".format)
_TEMPLATES.globals.update(klondike=klondike, session=session, deals=_deal_count, guides=GUIDES)


@dataclass
class Guide:
    """One guide, and the figures that rendering it has drawn."""

    name: str
    figures: list[Figure] = field(default_factory=list)

    def render(self) -> str:
        """Return the page. A false claim in a caption raises `GuideError`."""
        source = _TEMPLATES.get_template(f"{self.name}.md").make_module({"figure": self._figure})
        body, contents = _with_anchors(_MARKDOWN.render(str(source)))
        return _TEMPLATES.get_template("page.html").render(
            name=self.name,
            guide=source,
            contents=contents,
            body=CARD_IN_TEXT.sub(_card, body),
            stylesheet=_STYLESHEET,
        )

    def _figure(self, game: str, record: str, alt: str, caller: Callable[[Figure], str]) -> str:
        figure = Figure(game, record)
        self.figures.append(figure)
        caption = _in_sentences(caller(figure))
        picture = figure.picture(caption)
        html = _TEMPLATES.get_template("figure.html").render(
            picture,
            figure=figure,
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
    suit = SUITS[suit_of(card)]
    return (
        f'<span class="card {suit}" role="img" aria-label="{spoken(card)}">{written[0][:-1]}'
        f'<svg aria-hidden="true"><use href="{_SPRITE}#suit-{suit}"/></svg></span>'
    )


def guide_files() -> dict[str, bytes]:
    """Return the guides and all that they load, by path from the site's root.

    Raises `GuideError` if a figure's deal is not in the shipped catalog or its caption is false.
    """
    texts = {f"{name}.html": Guide(name).render() for name in GUIDES}
    texts[_STYLESHEET] = (files(__package__) / "pages" / _STYLESHEET).read_text("utf-8")
    texts[_SPRITE] = sprite()
    return {path: text.encode() for path, text in texts.items()}
