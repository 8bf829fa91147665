"""The table's pages, each with everything that its first paint needs, and the rescue page."""

import base64
import hashlib
import json
import re
from importlib.metadata import version
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup

from winnable.app import backup, outcome
from winnable.app.settings import CHOICES, settings_from
from winnable.app.view import table_view
from winnable.art import sprite
from winnable.engine.rules import Position, Rules
from winnable.engine.view import hides_cards
from winnable.games.registry import family_of
from winnable.locales import LANGUAGES
from winnable.locales.message import Message, message
from winnable.locales.wording import catalog_of, in_language
from winnable.protocol.table import TableView
from winnable.site.colours import bar_colour, table_style
from winnable.site.labels import Labels, all_of, as_html
from winnable.site.listing import listing
from winnable.site.page_messages import painted_texts
from winnable.site.site import STYLESHEET, Site

BUILT = Path(__file__).parent / "_built"


class _Unindented(Extension):
    """Leaves the templates' indents out of the first download."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


class Pages:
    """Renders a site's pages, which load all else from the folder named `release`."""

    def __init__(self, site: Site, release: str) -> None:
        self._site = site
        self.labels = Labels(site.page_language)
        self._style = _built("page.css") + table_style(site.table_colour)
        self._templates = Environment(
            loader=PackageLoader("winnable.site"),
            extensions=[_Unindented],
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.filters.update(words=self.labels.words)
        self._templates.globals.update(
            say=self.labels.say,
            label=self.labels.label,
            family_of=family_of,
            site=site,
            release=release,
            style=Markup(self._style),
            stylesheet=STYLESHEET,
            backup={
                "kind": backup.KIND,
                "version": backup.VERSION,
                "prefixes": backup.EXPORTED,
                "resultFields": outcome.FIELDS,
            },
        )

    def table(self, game: Rules | None = None) -> str:
        """Return the front page, or the one in a game's own folder, which opens that game."""
        site = self._site
        root = "../" if game else ""
        no_scripts = message("html.needs-scripts", guides=self._guides(root))
        return self._render(
            "index.html",
            "page.js",
            root=root,
            game=game,
            listing=listing(site, game),
            version=version("winnable"),
            bar_colour=bar_colour(site.table_colour),
            sprite=Markup(sprite(site.games)),
            guides=self._guides(""),
            no_scripts=as_html(no_scripts, site.page_language),
            games=[(rules.name, self.labels.words(rules.title)) for rules in site.games],
            hiding_games=[
                (rules.name, self.labels.words(rules.title))
                for rules in site.games
                if hides_cards(rules)
            ],
            most_columns=max(len(rules.columns) for rules in site.games),
            levels=[
                (each, self.labels.words(message("level." + str(each))))
                for each in CHOICES["level"]
            ],
            languages=[
                (each, in_language(message("html.language-name"), each)) for each in LANGUAGES
            ],
            empty_tables=[(rules.name, _empty_table(rules)) for rules in site.games],
            default_settings=settings_from({}),
        )

    def rescue(self) -> str:
        """Return the page that offers Export when the offline copy of the game's own is damaged."""
        return self._render("rescue.html", "rescue.js", root="", game=None)

    def _guides(self, root: str) -> Message:
        return all_of(
            message("html.link", label=each.title, address=root + each.guide)
            for each in self._site.families
        )

    def _render(self, template: str, script_name: str, **values: object) -> str:
        script = self._catalog_script() + _built(script_name)
        return self._templates.get_template(template).render(
            values, policy=Markup(self._policy(script)), script=Markup(script)
        )

    def _catalog_script(self) -> str:
        """Declare what web/messages/say.ts needs."""
        texts = json.dumps(painted_texts(self._site), ensure_ascii=False, separators=(",", ":"))
        plurals = ",".join(f'"{each}":n=>{catalog_of(each)["plural"]}' for each in LANGUAGES)
        # No text may end the <script> element.
        return f"const TEXTS={texts},PLURALS={{{plurals}}};".replace("</", "<\\/")

    def _policy(self, script: str) -> str:
        def allowed(text: str) -> str:
            return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

        # A host's stylesheet may bring pictures and fonts of its own.
        media = " data:; font-src 'self' data:" if self._site.stylesheet else ""
        return (
            f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {allowed(script)}; "
            f"style-src 'self' {allowed(self._style)}; connect-src 'self'; worker-src 'self'; "
            f"img-src 'self'{media}; manifest-src 'self'; base-uri 'none'; form-action 'none'"
        )


def _built(name: str) -> str:
    return (BUILT / name).read_text(encoding="utf-8")


def _empty_table(rules: Rules) -> TableView:
    bare = Position(rules, ((),) * len(rules.piles), (0,) * len(rules.columns), None)
    view = table_view(bare, live=False)
    # Which rank a pile takes may depend on the deal.
    for pile in view["piles"]:
        pile["rank"] = ""
    return view
