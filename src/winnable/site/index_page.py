"""index.html: everything that the first paint needs, in one response."""

import base64
import hashlib
from importlib.metadata import version
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from winnable.app import backup, outcome
from winnable.app.settings import CHOICES, DEFAULTS
from winnable.app.view import table_view
from winnable.art import sprite
from winnable.engine.position import Position
from winnable.engine.rules import Rules
from winnable.games.registry import GAMES

BUILT = Path(__file__).parent / "_built"
DESCRIPTION = (
    "Klondike and Penguin solitaire in which every deal is proved winnable. Works offline."
)
BAR_COLOUR = "#0f4a35"


def render_index(release: str) -> str:
    """Return the page, which loads everything else from the folder named `release`."""
    return _render(
        "index.html",
        "page.js",
        release=release,
        version=version("winnable"),
        description=DESCRIPTION,
        bar_colour=BAR_COLOUR,
        sprite=Markup(sprite()),
        games=[(rules.name, rules.title) for rules in GAMES],
        levels=[(level, str(level).capitalize()) for level in CHOICES["level"]],
        empty_tables=[(rules.name, _empty_table(rules)) for rules in GAMES],
        default_settings=DEFAULTS,
    )


def render_rescue() -> str:
    """Return the page that offers Export when the offline copy of the game's own is damaged."""
    return _render("rescue.html", "rescue.js")


def _render(template: str, bundle: str, **values: object) -> str:
    script, style = ((BUILT / name).read_text(encoding="utf-8") for name in (bundle, "page.css"))
    templates = Environment(
        loader=PackageLoader("winnable.site"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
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
        f"style-src {allowed(style)}; connect-src 'self'; worker-src 'self'; img-src 'self'; "
        "manifest-src 'self'; base-uri 'none'; form-action 'none'"
    )


def _empty_table(rules: Rules) -> dict[str, object]:
    bare = Position(rules, ((),) * len(rules.piles), (0,) * len(rules.columns), None)
    view = table_view(bare, live=False)
    # Which rank a pile takes may depend on the deal.
    piles = view["piles"]
    assert isinstance(piles, list)
    return view | {"piles": [pile | {"rank": ""} for pile in piles]}
