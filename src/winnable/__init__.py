"""Solitaire in which every deal is proved winnable, and the solver that proves it.

>>> import winnable
>>> winnable.deal("penguin", 1).play("8C-h").solve().verdict
'winnable'
"""

from importlib import import_module
from typing import TYPE_CHECKING

from winnable.engine.compiled import prefer_compiled

if TYPE_CHECKING:
    from winnable.api.bulk import FairSurvey, Survey, certify, survey, survey_fair, verify
    from winnable.api.dealing import catalog, deal, read, read_all, read_view, read_views
    from winnable.api.position import Playthrough, Position, Solution
    from winnable.api.site import build
    from winnable.api.view import Advice, View
    from winnable.catalogs.catalog import Entry
    from winnable.engine.errors import IllegalMoveError, NotationError, WinnableError
    from winnable.formats.warning import WinnableWarning
    from winnable.solver.review import Review, Step
    from winnable.solver.search import Option

__all__ = [
    "Advice",
    "Entry",
    "FairSurvey",
    "IllegalMoveError",
    "NotationError",
    "Option",
    "Playthrough",
    "Position",
    "Review",
    "Solution",
    "Step",
    "Survey",
    "View",
    "WinnableError",
    "WinnableWarning",
    "build",
    "catalog",
    "certify",
    "deal",
    "read",
    "read_all",
    "read_view",
    "read_views",
    "survey",
    "survey_fair",
    "verify",
]

prefer_compiled()

# A name's module loads on first use, so that importing the engine loads nothing else.
_MODULES = {
    "api.bulk": ("FairSurvey", "Survey", "certify", "survey", "survey_fair", "verify"),
    "api.dealing": ("catalog", "deal", "read", "read_all", "read_view", "read_views"),
    "api.position": ("Playthrough", "Position", "Solution"),
    "api.site": ("build",),
    "api.view": ("Advice", "View"),
    "catalogs.catalog": ("Entry",),
    "engine.errors": ("IllegalMoveError", "NotationError", "WinnableError"),
    "formats.warning": ("WinnableWarning",),
    "solver.review": ("Review", "Step"),
    "solver.search": ("Option",),
}

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"winnable.{module}"), name)
        raise AttributeError(f"module 'winnable' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
