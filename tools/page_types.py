"""Write the TypeScript types of the protocol and of the messages, from their one definition.

uv run python -m tools.page_types [--check]
"""

import ast
import json
import sys
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from string import Formatter

from winnable.locales.english import catalog
from winnable.site.page_messages import is_for_scripts

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "winnable"

_HEADING = "// Written by tools/page_types.py from src/winnable/{}. Do not edit.\n"
# What the protocol borrows from below it.
_BORROWED = ("locales/message.py", "engine/piles.py", "engine/verdicts.py", "games/levels.py")
_SIMPLE = {
    "str": "string",
    "int": "number",
    "float": "number",
    "bool": "boolean",
    "object": "unknown",
}


def protocol_types() -> str:
    """Return web/protocol.ts."""
    paths = [*(PACKAGE / name for name in _BORROWED), *sorted(PACKAGE.glob("protocol/*.py"))]
    sources = [path.read_text(encoding="utf-8") for path in paths]
    return "\n".join([_HEADING.format("protocol/"), *(d for s in sources for d in _declared(s))])


def _declared(source: str) -> Iterator[str]:
    lines = source.splitlines()
    for node in ast.parse(source).body:
        match node:
            case ast.AnnAssign(ast.Name(name), ast.Name("TypeAlias"), ast.expr() as value):
                yield f"{_comment(lines, node)}export type {name} = {_type(value)};\n"
            case ast.ClassDef(bases=[_, *_]):
                yield _interface(lines, node)


def _interface(lines: list[str], node: ast.ClassDef) -> str:
    bases = ", ".join(name for name in map(ast.unparse, node.bases) if name != "TypedDict")
    # The only keyword is total=False.
    colon = "?:" if node.keywords else ":"
    fields = [
        f"{_comment(lines, field)}  {ast.unparse(field.target)}{colon} {_type(field.annotation)};\n"
        for field in node.body
        if isinstance(field, ast.AnnAssign)
    ]
    docstring = ast.get_docstring(node)
    head = f"/** {docstring} */\n" if docstring else ""
    extends = f" extends {bases}" if bases else ""
    return f"{head}export interface {node.name}{extends} {{\n{''.join(fields)}}}\n"


def _comment(lines: list[str], node: ast.stmt) -> str:
    above = map(str.strip, reversed(lines[: node.lineno - 1]))
    words = [line[2:] for line in takewhile(lambda line: line.startswith("#"), above)]
    return f"{' ' * node.col_offset}/** {' '.join(reversed(words))} */\n" if words else ""


def _type(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return _SIMPLE.get(name, name)
        case ast.Constant(value):
            return json.dumps(value)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{_type(left)} | {_type(right)}"
        case ast.Subscript(ast.Name("Literal"), ast.Tuple(choices)):
            return " | ".join(map(_type, choices))
        case ast.Subscript(ast.Name("Literal"), choice):
            return _type(choice)
        case ast.Subscript(ast.Name("list"), ast.Name() as item):
            return _type(item) + "[]"
        case ast.Subscript(ast.Name("dict"), ast.Tuple([key, item])):
            return f"Record<{_type(key)}, {_type(item)}>"
    raise TypeError(f"line {node.lineno}: no TypeScript for {ast.unparse(node)}")


def placeholders(text: str | list[str]) -> list[str]:
    """List the values that a text of the catalog needs. One with plural forms needs a `count`."""
    forms = [text] if isinstance(text, str) else [*text, "{count}"]
    return sorted({name for form in forms for _, name, _, _ in Formatter().parse(form) if name})


def message_types() -> str:
    """Return web/messages/ids.ts."""
    rows = [
        f"  {json.dumps(key)}: {' | '.join(map(json.dumps, placeholders(text))) or 'never'};\n"
        for key, text in catalog()["texts"].items()
        if is_for_scripts(key)
    ]
    declared = "/** The names of each message's values. */\nexport interface Placeholders {\n"
    return f"{_HEADING.format('locales/en.po')}\n{declared}{''.join(rows)}}}\n"


def main(*, check: bool) -> int:
    """Write the files, or with `check` only tell whether they are up to date."""
    files = {"web/protocol.ts": protocol_types(), "web/messages/ids.ts": message_types()}
    for name, text in files.items():
        if not check:
            (ROOT / name).write_text(text, encoding="utf-8")
        elif (ROOT / name).read_text(encoding="utf-8") != text:
            print(f"{name} is out of date: run python -m tools.page_types", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(check="--check" in sys.argv))
