"""Takes comments, docstrings and types out of Python source. Every line keeps its number.

It cuts the text itself: `ast.unparse` may write f-strings that MicroPython cannot read.
"""

import ast
import io
import tokenize
from collections.abc import Iterator
from itertools import pairwise

_TIGHT = {",", ":", "=", "==", "!=", "<", ">", "<=", ">=", "+", "+=", "-", "*", "//", "%", ")", "]"}


def strip(source: str) -> str:
    """Return the source without what only readers and type checkers need."""
    rows = source.split("\n")
    # Tokenizing is slow, so it stops at the last line that may have a comment.
    last = source.count("\n", 0, source.rfind("#") + 1) + 1
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.start[0] > last:
            break
        if token.type == tokenize.COMMENT:
            row, column = token.start
            rows[row - 1] = rows[row - 1][:column].rstrip()
    # The syntax tree counts columns in bytes.
    lines = [row.encode() for row in rows]
    nodes = outline(ast.parse(source))
    for row, start, end in sorted(_annotations(nodes, lines), reverse=True):
        lines[row] = lines[row][:start] + lines[row][end:]
    # Inner blocks first, so that blanking a statement has the last word on its lines.
    for node in reversed(nodes):
        body = getattr(node, "body", None)
        if isinstance(body, list):
            _blank_unneeded(body, lines)
    return b"\n".join(lines).decode()


def narrow(source: str) -> str:
    """Return the source indented by one space a level, and with no space beside a common sign."""
    rows = source.split("\n")
    tokens = [t for t in tokenize.generate_tokens(io.StringIO(source).readline) if t.string.strip()]
    # From the end, so that each cut leaves the columns before it as they were.
    for before, token in reversed(list(pairwise(tokens))):
        row, column = token.start
        text = rows[row - 1]
        if before.end[0] < row:
            rows[row - 1] = " " * (column // 4) + text[column:]
        elif before.end[1] < column and (_is_tight(before) or _is_tight(token)):
            rows[row - 1] = text[: before.end[1]] + text[column:]
    return "\n".join(rows)


def outline(tree: ast.AST) -> list[ast.AST]:
    """Return the nodes of `ast.walk` that are outside expressions, which are few."""
    nodes = [tree]
    for node in nodes:
        nodes += (each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.expr))
    return nodes


def _is_tight(token: tokenize.TokenInfo) -> bool:
    return token.type == tokenize.OP and token.string in _TIGHT


def _annotations(nodes: list[ast.AST], lines: list[bytes]) -> Iterator[tuple[int, int, int]]:
    """Yield the row and the columns of each annotation, with its colon or arrow."""
    for node in nodes:
        match node:
            case ast.FunctionDef(returns=ast.expr() as annotation):
                sign = b" ->"
            case ast.arg(_, ast.expr() as annotation) | ast.AnnAssign(_, annotation, ast.expr()):
                sign = b":"
            case _:
                continue
        row = annotation.lineno - 1
        start = lines[row].rfind(sign, 0, annotation.col_offset)
        if start >= 0 and annotation.end_lineno == annotation.lineno:
            yield row, start, annotation.end_col_offset or 0


def _blank_unneeded(body: list[ast.stmt], lines: list[bytes]) -> None:
    unneeded = list(filter(_is_for_readers, body))
    for node in unneeded:
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
        for row in range(first - 1, node.end_lineno or 0):
            lines[row] = b""
    if body and unneeded == body:
        lines[body[0].lineno - 1] = b" " * body[0].col_offset + b"pass"


def _is_for_readers(node: ast.stmt) -> bool:
    match node:
        case (
            ast.Expr(ast.Constant(str()))
            | ast.If(ast.Name("TYPE_CHECKING"), _, [])
            | ast.ImportFrom("typing" | "__future__")
            | ast.AnnAssign(_, ast.Name("TypeAlias"))
            | ast.AnnAssign(value=None)
            # Nothing in the page pickles.
            | ast.FunctionDef("__getstate__" | "__setstate__" | "__reduce__")
            | ast.ClassDef(bases=[ast.Name("TypedDict")])
        ):
            return True
    return False
