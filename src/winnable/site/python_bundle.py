"""The Python that the page runs: the package's own files, less their comments and docstrings."""

import ast
import io
import tokenize
from collections.abc import Iterable, Iterator
from pathlib import Path

SOURCE_ROOT = Path(__file__).resolve().parents[2]

# What the first move needs. Every other request's modules load afterwards.
CORE = ("winnable.app.app", "winnable.app.requests.play", "winnable.app.requests.menu")

_STAND_INS = {
    # MicroPython lacks these two modules, and never evaluates an annotation.
    "__future__.py": "annotations = None\n",
    "typing.py": "TYPE_CHECKING = False\n",
    # The package's own front door leads to the native solver.
    "winnable/__init__.py": "",
}


def sources_for(modules: Iterable[str]) -> dict[str, str]:
    """Return, by path, every file that MicroPython needs to import `modules`."""
    sources = dict(_STAND_INS)
    waiting = list(modules)
    while waiting:
        module = waiting.pop()
        path = _path_of(module)
        if path is not None and path not in sources:
            sources[path] = strip((SOURCE_ROOT / path).read_text(encoding="utf-8"))
            waiting += [module.rpartition(".")[0], *_imports(sources[path])]
    return dict(sorted(sources.items()))


def core_and_extras() -> tuple[dict[str, str], dict[str, str]]:
    """Return the files that play needs, and the rest of those that the page can ask for."""
    requests = (SOURCE_ROOT / "winnable" / "app" / "requests").glob("[!_]*.py")
    core = sources_for(CORE)
    everything = sources_for(f"winnable.app.requests.{file.stem}" for file in requests)
    return core, {path: text for path, text in everything.items() if path not in core}


def strip(source: str) -> str:
    """Blank out comments, docstrings and type-checking blocks, keeping every line's number."""
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    # Inner statements first, so that blanking a block has the last word on its lines.
    for node in reversed(list(ast.walk(ast.parse(source)))):
        if isinstance(node, ast.stmt) and _is_for_readers(node) and node.end_lineno:
            blank = [""] * (node.end_lineno - node.lineno)
            lines[node.lineno - 1 : node.end_lineno] = [" " * node.col_offset + "pass", *blank]
    return "\n".join(lines)


def _is_for_readers(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(ast.Constant(str())) | ast.If(ast.Name("TYPE_CHECKING"), _, []):
            return True
    return False


def _imports(source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _path_of(module: str) -> str | None:
    stem = module.replace(".", "/")
    paths = (f"{stem}.py", f"{stem}/__init__.py") if stem.startswith("winnable") else ()
    # `from package import App` must not find app.py where file names ignore case.
    return next((p for p in paths if p.islower() and (SOURCE_ROOT / p).is_file()), None)
