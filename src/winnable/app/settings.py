"""The player's settings."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from winnable.app.dealer import LEVELS, MIX
from winnable.engine.saves import versioned
from winnable.games.registry import GAMES

if TYPE_CHECKING:
    from winnable.app.store import Store

VERSION = 1
SETTINGS = "settings"

_SWITCH = (False, True)
# Each setting's values, the default first.
CHOICES: dict[str, tuple[object, ...]] = {
    "game": tuple(rules.name for rules in GAMES),
    "level": LEVELS + (MIX,),
    "theme": ("auto", "light", "dark"),
    "fourColour": _SWITCH,
    "leftHanded": _SWITCH,
    "hideScore": _SWITCH,
    "autoPlay": _SWITCH,
    "outlook": _SWITCH,
    "metBeak": _SWITCH,
}
DEFAULTS = {name: values[0] for name, values in CHOICES.items()}


def parse_settings(text: str) -> dict[str, object]:
    """Read stored settings. One that is missing or unknown takes its default."""
    data = versioned(text, VERSION)
    return {
        name: data[name] if data.get(name) in values else values[0]
        for name, values in CHOICES.items()
    }


def read_settings(store: Store) -> dict[str, object]:
    """Return every setting."""
    return store.load(SETTINGS, parse_settings, "Your settings file") or dict(DEFAULTS)


def change_setting(store: Store, name: str, value: object) -> dict[str, object]:
    """Change one setting, keeping what other tabs have changed, and return them all."""
    settings = read_settings(store)
    if value in CHOICES[name] and settings[name] != value:
        settings[name] = value
        store.write(SETTINGS, json.dumps(dict(settings, version=VERSION)))
    return settings
