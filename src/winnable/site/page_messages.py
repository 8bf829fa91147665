"""Which of a catalog's messages the page downloads when. An id's first words decide."""

import json
from typing import NamedTuple

from winnable.games.registry import FAMILIES
from winnable.locales.wording import Texts, catalog_of
from winnable.site.site import WINNABLE, Site

# Used only by the templates, or by the commands.
_NOT_FOR_SCRIPTS = ("html.", "report.")
# Used by the first paint, as are the games' titles and the names of their piles.
_PAINTED = (
    *("card.", "rank.", "suit.", "pile.", "level.", "list.comma", "table.", "page.locale"),
    *("page.title", "page.deal.", "page.assisted", "page.verdict.", "page.mode.", "page.fair"),
)
# Used by dialogs that wait for what follows the first move.
IN_DIALOGS = (
    *("backup.", "page.statistics.", "page.result.", "page.daily."),
    *("html.settings.", "html.felt.", "html.back.", "html.help.", "html.key.", "html.rules."),
    *("html.statistics.", "html.safari-install", "html.daily.", "html.share.", "html.paste."),
    "html.real.",
)
_LATER = ("coach.", "format.", "side.", "real.", "practice.", "trend.", *IN_DIALOGS)


class Downloads(NamedTuple):
    """The scripts' texts: those that all play needs, and the rest."""

    first: Texts
    later: Texts


def is_for_scripts(key: str) -> bool:
    """Tell whether the page's scripts ever have a message."""
    return not key.startswith(_NOT_FOR_SCRIPTS)


def is_later(key: str) -> bool:
    """Tell whether a message can wait until after the first move."""
    return key.startswith(_LATER)


def script_texts(language: str, site: Site = WINNABLE) -> Downloads:
    """Return a language's texts for the scripts. Of a game that is left out, only its title."""
    left_out = tuple(f"{each.name}." for each in FAMILIES if each not in site.families)
    downloads = Downloads({}, {})
    for key, text in catalog_of(language)["texts"].items():
        if is_for_scripts(key) and (key.endswith(".title") or not key.startswith(left_out)):
            downloads[is_later(key)][key] = text
    return downloads


def painted_texts(site: Site) -> Texts:
    """Return the texts that the HTML holds itself, so that its first paint waits for nothing."""
    names = json.dumps([(r.title, r.base_name, [p.label for p in r.piles]) for r in site.games])
    return {
        key: text
        for key, text in script_texts(site.page_language, site).first.items()
        if key.startswith(_PAINTED) or f'"{key}"' in names
    }
