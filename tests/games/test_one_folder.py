"""Outside a game's folder, the registries and other programs' formats, no code names it."""

import re
from pathlib import Path

from winnable.games.registry import FAMILIES

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src" / "winnable"
WORDS = re.compile("|".join([*(family.name for family in FAMILIES), "beak", "flipper"]), re.I)
MAY_NAME = [
    *(PACKAGE / "games" / family.name for family in FAMILIES),
    *PACKAGE.glob("games/registry.*"),
    PACKAGE / "formats",
    # Its docstring has an example.
    PACKAGE / "__init__.py",
    # `Position.beak` is a released name.
    PACKAGE / "api" / "position.py",
]


def test_shared_code_names_no_game():
    files = [
        path
        for path in [*PACKAGE.rglob("*"), *(ROOT / "web").rglob("*")]
        if path.suffix in (".py", ".c", ".h", ".ts", ".css", ".html", ".md")
        and "_built" not in path.parts
        and path.name != "ids.ts"
    ]
    naming = [path for path in files if WORDS.search(path.read_text(encoding="utf-8"))]
    assert PACKAGE / "games" / "registry.py" in naming
    assert [path for path in naming if not any(map(path.is_relative_to, MAY_NAME))] == []
