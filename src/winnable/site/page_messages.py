"""Which of the catalog's messages the page downloads when. An id's first words decide."""

import json
from typing import TypeAlias

from winnable.games.family import Family
from winnable.games.registry import FAMILIES
from winnable.locales.english import catalog

Texts: TypeAlias = dict[str, str | list[str]]

# Written into the HTML by the build, or used only by the commands.
_NEVER = ("html.", "report.")
# Used by the code that follows the first move.
_LATER = ("coach.", "format.", "side.", "real.", "practice.", "trend.")
# Used by dialogs that wait for that code.
IN_DIALOGS = ("backup.", "page.statistics.", "page.result.", "page.daily.")


def is_for_scripts(key: str) -> bool:
    """Tell whether the page's scripts ever have a message."""
    return not key.startswith(_NEVER)


def game_texts(family: Family) -> Texts:
    """Return the texts that come with a game: its own, but for those that the first paint needs."""
    labels = [(r.title, r.base_name, [pile.label for pile in r.piles]) for r in family.games]
    painted = json.dumps(labels)
    return {
        key: text
        for key, text in catalog()["texts"].items()
        if key.startswith(family.name + ".") and f'"{key}"' not in painted
    }


def first_and_later() -> tuple[Texts, Texts]:
    """Return the texts that all play needs, and the rest of those that the scripts have."""
    texts = {key: text for key, text in catalog()["texts"].items() if is_for_scripts(key)}
    later = {key: text for key, text in texts.items() if key.startswith(_LATER + IN_DIALOGS)}
    for family in FAMILIES:
        later |= game_texts(family)
    return {key: text for key, text in texts.items() if key not in later}, later
