import pytest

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


def test_narrowing_changes_only_the_indents_of_code():
    source = 'if a:\n    if b:\n        c = """\n    d"""\n    e(\n        1)\n'
    assert narrow(source) == 'if a:\n if b:\n  c = """\n    d"""\n e(\n  1)\n'
