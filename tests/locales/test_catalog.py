"""The catalog and the code agree. The type checker holds TypeScript to the values."""

import ast
import pickle
import re
from functools import cache
from pathlib import Path

import jinja2
import pytest

import winnable
from tools.page_types import placeholders
from winnable.games.registry import FAMILIES
from winnable.locales.english import catalog, in_english
from winnable.locales.message import message, times
from winnable.site.page_messages import IN_DIALOGS, script_texts
from winnable.site.python_bundle import bundles, game_sources

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src" / "winnable"
TEXTS = catalog()["texts"]


def starting(prefix):
    return [key for key in TEXTS if key.startswith(prefix)] or [prefix]


def ids_in(node):
    """The ids that an expression can give: one, either of two, or any with a prefix."""
    match node:
        case ast.Constant(key) | jinja2.nodes.Const(value=key):
            return [key]
        case ast.IfExp(_, one, other):
            return ids_in(one) + ids_in(other)
        case ast.BinOp(ast.Constant(prefix)):
            return starting(prefix)
        case jinja2.nodes.Add(left=jinja2.nodes.Const(value=prefix)):
            return starting(prefix)
    return []


def python_uses(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "message":
            names = sorted(keyword.arg or "" for keyword in node.keywords)
            yield from ((key, names) for key in ids_in(node.args[0]))


@cache
def uses():
    """Each id that Python or a template uses, with the names of the values given."""
    found = [use for path in PACKAGE.rglob("*.py") for use in python_uses(path.read_bytes())]
    for path in PACKAGE.glob("site/templates/*.html"):
        for call in jinja2.Environment().parse(path.read_text("utf-8")).find_all(jinja2.nodes.Call):
            if getattr(call.node, "name", "") in ("say", "label"):
                names = sorted(keyword.key for keyword in call.kwargs)
                found += [(key, names) for key in ids_in(call.args[0])]
    return found


def script_ids(script):
    prefixes = re.findall(r"`([a-z.]+\.)\$\{", script)
    whole = [key for key in re.findall(r'"([a-z]+\.[\w.-]+)"', script) if key in TEXTS]
    return {*whole, *(key for prefix in prefixes for key in starting(prefix))} & set(TEXTS)


def test_each_message_exists_and_is_given_the_values_that_it_needs():
    assert len(uses()) > 300
    wrong = [use for use in uses() if use[0] not in TEXTS or use[1] != placeholders(TEXTS[use[0]])]
    assert wrong == []


def test_each_message_is_used():
    scripts = [
        path.read_text("utf-8") for path in ROOT.glob("web/**/*.ts") if path.name != "ids.ts"
    ]
    assert set(TEXTS) - {key for key, _ in uses()} - script_ids("".join(scripts)) == set()


def test_the_page_has_each_message_before_it_can_need_it():
    (first, later), (core, extras, readers) = script_texts("en"), bundles()
    in_core, in_extras = (
        {key for source in sources.values() for key, _ in python_uses(source)}
        for sources in (core, extras | readers)
    )
    assert in_core <= set(first)
    for family in FAMILIES:
        used = {key for source in game_sources(family).values() for key, _ in python_uses(source)}
        # A game's description names its introduction, which the build writes into the HTML.
        in_extras -= {key for key in used if key.startswith("html.")}
        assert used & in_extras <= set(first)
    assert in_extras <= set(first) | set(later)
    early = script_ids((PACKAGE / "site" / "_built" / "page.js").read_text("utf-8"))
    assert {key for key in early - set(first) if not key.startswith(IN_DIALOGS)} == set()


def test_no_error_that_the_page_can_raise_is_written_in_english():
    core, extras, readers = bundles()
    written = [
        argument.value if isinstance(argument, ast.Constant) else ast.unparse(argument)
        for source in (core | extras | readers).values()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "").endswith("Error")
        for argument in node.args
        if isinstance(argument, ast.Constant | ast.JoinedStr | ast.BinOp)
    ]
    # Only the commands write a format.
    assert written == ["Solvitaire would read these face-up columns as a fresh deal"]


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (message("report.moves", count=0), "0 moves"),
        (message("report.moves", count=1), "1 move"),
        (message("report.moves", count=1200), "1,200 moves"),
        (message("list.or", first=times(1), last=times(2)), "once or twice"),
        (message("speech.turned-up", card={"card": "TH"}), "Turned up 10 of hearts."),
        (message("notation.not-a-card", text="{text}"), "{text} is not a card"),
    ],
)
def test_a_message_is_put_into_words(value, words):
    assert in_english(value) == words


def test_an_error_keeps_its_words_and_its_message_between_processes():
    with pytest.raises(winnable.IllegalMoveError) as caught:
        winnable.deal("klondike3", 1).play("9C-h")
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.args == ("move 1 (9C-h) is illegal: 9C is face down",)
    assert error.message["values"]["cause"] == message("move.face-down", card="9C")
