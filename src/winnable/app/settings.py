"""The player's settings."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from winnable.app.dealer import MIX
from winnable.app.stored_json import versioned
from winnable.games.levels import LEVELS
from winnable.games.registry import GAME_NAMES, INTRODUCTIONS
from winnable.locales import LANGUAGES
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from winnable.app.store import Store
    from winnable.protocol.replies import Settings

VERSION = 1
SETTINGS = "settings"

_SWITCH = (False, True)
# Each setting's values, the default first.
CHOICES: dict[str, tuple[object, ...]] = {
    "game": GAME_NAMES,
    "level": LEVELS + (MIX,),
    "theme": ("auto", "light", "dark"),
    "language": ("auto",) + LANGUAGES,
    "felt": ("classic", "ocean", "wine", "wood"),
    "back": ("trellis", "waves", "stars", "leaves"),
    "largePrint": _SWITCH,
    "fourColour": _SWITCH,
    "sounds": _SWITCH,
    "vibration": _SWITCH,
    "leftHanded": _SWITCH,
    "stockPlace": ("top", "left", "right"),
    "tapColumn": _SWITCH,
    "hideScore": _SWITCH,
    "autoPlay": _SWITCH,
    "outlook": _SWITCH,
    "neverPeek": _SWITCH,
    "anyDeal": _SWITCH,
}
CHOICES.update(dict.fromkeys(INTRODUCTIONS, _SWITCH))


def settings_from(data: Mapping[str, object]) -> Settings:
    """Return every setting. One that `data` lacks, or has wrong, takes its default."""
    checked: Any = {
        name: data[name] if data.get(name) in values else values[0]
        for name, values in CHOICES.items()
    }
    settings: Settings = checked
    return settings


def parse_settings(text: str) -> Settings:
    """Read stored settings."""
    return settings_from(versioned(text, VERSION))


def read_settings(store: Store) -> Settings:
    """Return the settings as they are stored now."""
    return store.load(SETTINGS, parse_settings, message("stored.the-settings")) or settings_from({})


def change_setting(store: Store, name: str, value: object) -> Settings:
    """Change one setting, keeping what other tabs have changed, and return them all."""
    settings = dict(read_settings(store))
    if value in CHOICES[name] and settings[name] != value:
        settings[name] = value
        store.write(SETTINGS, json.dumps(dict(settings, version=VERSION)))
    return settings_from(settings)
