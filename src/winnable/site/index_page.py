"""index.html: everything that the first paint needs, in one response."""

import base64
import hashlib
import json
import re
from collections.abc import Iterable
from functools import reduce
from importlib.metadata import version
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.ext import Extension
from markdown_it import MarkdownIt
from markupsafe import Markup

from winnable.app import backup, outcome
from winnable.app.settings import CHOICES, settings_from
from winnable.app.view import table_view
from winnable.art import sprite
from winnable.engine.rules import Position, Rules
from winnable.engine.view import hides_cards
from winnable.games.registry import FAMILIES, GAMES
from winnable.locales.english import catalog, in_english
from winnable.locales.message import Message, Value, message
from winnable.protocol.table import TableView
from winnable.site.page_messages import first_and_later

BUILT = Path(__file__).parent / "_built"
BAR_COLOUR = "#0f4a35"

_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "link"])


class _Unindented(Extension):
    """Leaves the templates' indents out of the first download."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


def description() -> str:
    """Describe the site, for search engines and app listings."""
    return in_english(message("html.description", games=_and(each.title for each in FAMILIES)))


def render_index(release: str) -> str:
    """Return the page, which loads everything else from the folder named `release`."""
    texts = json.dumps(first_and_later()[0], ensure_ascii=False, separators=(",", ":"))
    # See web/messages/say.ts. No text may end the <script> element.
    messages = f"const TEXTS={texts},PLURAL=n=>{catalog()['plural']};".replace("</", "<\\/")
    return _render(
        "index.html",
        messages + _built("page.js"),
        release=release,
        version=version("winnable"),
        description=description(),
        bar_colour=BAR_COLOUR,
        sprite=Markup(sprite()),
        families=FAMILIES,
        guides=_and(
            message("html.link", label=each.title, address=each.guide) for each in FAMILIES
        ),
        games=[(rules.name, in_english(rules.title)) for rules in GAMES],
        hiding_games=[
            (rules.name, in_english(rules.title)) for rules in GAMES if hides_cards(rules)
        ],
        most_columns=max(len(rules.columns) for rules in GAMES),
        levels=[(each, _level_name(str(each))) for each in CHOICES["level"]],
        empty_tables=[(rules.name, _empty_table(rules)) for rules in GAMES],
        default_settings=settings_from({}),
    )


def render_rescue() -> str:
    """Return the page that offers Export when the offline copy of the game's own is damaged."""
    return _render("rescue.html", _built("rescue.js"))


def _level_name(level: str) -> str:
    return in_english(message("level." + level)).capitalize()


def _built(name: str) -> str:
    return (BUILT / name).read_text(encoding="utf-8")


def _and(items: Iterable[Message]) -> Message:
    *most, last = items
    if not most:
        return last
    first = reduce(lambda listed, item: message("list.comma", first=listed, last=item), most)
    return message("html.and", first=first, last=last)


def _markup(text: Value) -> Markup:
    """Write a message as HTML. Only Markdown's emphasis and links are more than text."""
    return Markup(_MARKDOWN.renderInline(in_english(text)))


def _render(template: str, script: str, **values: object) -> str:
    style = _built("page.css")
    templates = Environment(
        loader=PackageLoader("winnable.site"),
        extensions=[_Unindented],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(words=_markup)
    templates.globals.update(say=lambda key, **given: _markup(message(key, **given)))
    return templates.get_template(template).render(
        values,
        policy=Markup(_security_policy(script, style)),
        script=Markup(script),
        style=Markup(style),
        backup={
            "kind": backup.KIND,
            "version": backup.VERSION,
            "prefixes": backup.EXPORTED,
            "resultFields": outcome.FIELDS,
        },
    )


def _security_policy(script: str, style: str) -> str:
    def allowed(text: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {allowed(script)}; "
        f"style-src 'self' {allowed(style)}; connect-src 'self'; worker-src 'self'; "
        "img-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
    )


def _empty_table(rules: Rules) -> TableView:
    bare = Position(rules, ((),) * len(rules.piles), (0,) * len(rules.columns), None)
    view = table_view(bare, live=False)
    # Which rank a pile takes may depend on the deal.
    for pile in view["piles"]:
        pile["rank"] = ""
    return view
