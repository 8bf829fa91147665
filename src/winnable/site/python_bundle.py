"""The Python that the page runs: the package's own files, less what only readers need."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from winnable.games.family import Family
from winnable.games.registry import FAMILIES, GAME_NAMES, INTRODUCTIONS, family_of
from winnable.site.site import WINNABLE, Site
from winnable.site.strip import narrow, outline, strip

SOURCE_ROOT = Path(__file__).resolve().parents[2]
APP = "winnable.app.app"
PASTE = "winnable.app.requests.paste"

_STAND_INS = {
    # The package's own front door leads to the native solver.
    "winnable/__init__.py": "",
    # In the page an error's words are made by the scripts, from its message.
    "winnable/locales/english.py": "def in_english(value):\n    return str(value)\n",
}
# What stands in for a standard module that MicroPython lacks.
_LACKING = {"csv.py": "winnable/site/page_csv.py"}
_REGISTRY = "winnable/games/registry.py"


def sources_for(
    modules: Iterable[str], *, lazy_imports: bool = True, without: str = "", site: Site = WINNABLE
) -> dict[str, str]:
    """Return, by path, every file that MicroPython needs to use `modules`.

    Unless `lazy_imports`, that leaves out what they import only inside a function. It also
    leaves out what they need only through the module `without`.
    """
    sources = dict(_STAND_INS)
    waiting = list(modules)
    while waiting:
        module = waiting.pop()
        path = _path_of(module)
        if path is not None and path not in sources and module != without:
            sources[path], at_once, ever = _prepared(_source(path, site))
            by_name = map(_package, site.families) if path == _REGISTRY else ()
            waiting += [
                module.rpartition(".")[0],
                *([*ever, *by_name] if lazy_imports else at_once),
            ]
    return dict(sorted(sources.items()))


def bundles(site: Site = WINNABLE) -> tuple[dict[str, str], dict[str, str], dict[str, str]]:
    """Return the files that all play needs, those that follow, and those only for pasted deals.

    Those that follow include those of each of the site's games.
    """
    core = sources_for([APP], lazy_imports=False, site=site)
    usual = sources_for([APP], without=PASTE, site=site)
    extras = {path: text for path, text in usual.items() if path not in core}
    pasting = sources_for([PASTE], site=site)
    readers = {path: text for path, text in pasting.items() if path not in usual}
    return core, extras, readers


def game_sources(family: Family) -> dict[str, str]:
    """Return the files that play needs for this game alone."""
    core = sources_for([APP], lazy_imports=False)
    own = sources_for([_package(family)], lazy_imports=False)
    return {path: text for path, text in own.items() if path not in core}


def _package(family: Family) -> str:
    return "winnable.games." + family.name


def _source(path: str, site: Site) -> str:
    if path == _REGISTRY:
        return _page_registry(site)
    # A format may borrow a shuffle from the folder of a game that the site leaves out.
    if any(path == _path_of(_package(each)) for each in FAMILIES if each not in site.families):
        return ""
    return (SOURCE_ROOT / _LACKING.get(path, path)).read_text(encoding="utf-8")


def _page_registry(site: Site) -> str:
    source = (SOURCE_ROOT / "winnable/site/page_registry.py").read_text(encoding="utf-8")
    packages = {rules.name: _package(family_of(rules)) for rules in site.games}
    values = {
        "GAME_NAMES": tuple(packages),
        "LEFT_OUT": tuple(name for name in GAME_NAMES if name not in packages),
        "INTRODUCTIONS": INTRODUCTIONS,
        "PACKAGES": packages,
    }
    return source + "".join(f"{name}={value}\n" for name, value in values.items())


@cache
def _prepared(source: str) -> tuple[str, list[str], list[str]]:
    """Return a file as the page gets it, what it imports at once, and all that it imports."""
    text = narrow(strip(source))
    tree = ast.parse(text)
    return text, list(_imports(tree.body)), list(_imports(outline(tree)))


def _imports(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@cache
def _path_of(module: str) -> str | None:
    stem = module.replace(".", "/")
    if f"{stem}.py" in _LACKING:
        return f"{stem}.py"
    paths = (f"{stem}.py", f"{stem}/__init__.py") if stem.startswith("winnable") else ()
    # `from package import App` must not find app.py where file names ignore case.
    return next((p for p in paths if p.islower() and (SOURCE_ROOT / p).is_file()), None)
