import ast

import pytest

from winnable.site.python_bundle import SOURCE_ROOT
from winnable.site.strip import narrow, strip


@pytest.mark.parametrize(
    ("source", "left"),
    [
        ('"""Why."""\nx = "#"  # note', '\nx = "#"'),
        ('if TYPE_CHECKING:\n    class A:\n        """B."""\nx = 1', "\n\n\nx = 1"),
        ('class A(B):\n    """C."""\n    d: int', "class A(B):\n    pass\n"),
        ("from typing import Final\nx: Final = 1\nY: TypeAlias = int", "\nx = 1\n"),
        ("@final\nclass A(TypedDict):\n    b: int\nx = 1", "\n\n\nx = 1"),
        ('def f(a: str = "♥:", *b: int) -> None:\n    g()', 'def f(a = "♥:", *b):\n    g()'),
    ],
)
def test_only_prose_and_types_go_and_every_line_keeps_its_number(source, left):
    assert strip(source) == left


def test_narrowing_takes_spaces_from_code_and_not_from_text():
    source = 'if a:\n    if b:\n        c = """\n    d""", ", "\n    e(\n        1 + 2)\n'
    assert narrow(source) == 'if a:\n if b:\n  c="""\n    d""",", "\n e(\n  1+2)\n'


def test_narrowing_keeps_the_meaning_of_every_file():
    for path in (SOURCE_ROOT / "winnable").rglob("*.py"):
        source = strip(path.read_text(encoding="utf-8"))
        assert ast.dump(ast.parse(narrow(source))) == ast.dump(ast.parse(source))
