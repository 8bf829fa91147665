"""The modules that the build compiles behave as their sources do."""

import os
import pickle
import subprocess
import sys
import tomllib
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import pytest

from tests.engine.random_lines import digest
from tools.build_kernel import PACKAGE
from tools.build_modules import can_compile, compiled_sources
from winnable.engine import table
from winnable.engine.compiled import library_of
from winnable.engine.record import numbered_deal, replay
from winnable.engine.rules import Position
from winnable.games.registry import GAMES

ROOT = Path(__file__).parents[2]


def interpreted(*arguments, given=b""):
    environment = os.environ | {"WINNABLE_INTERPRETED": "1"}
    return subprocess.check_output(
        [sys.executable, *arguments], input=given, cwd=ROOT, env=environment
    )


@pytest.mark.parametrize("source", compiled_sources(), ids=lambda source: source.stem)
def test_a_module_is_compiled_where_it_can_be_and_an_edit_rebuilds_it(source):
    module = import_module(".".join(source.relative_to(PACKAGE.parent).with_suffix("").parts))
    is_wanted = can_compile() and not os.environ.get("WINNABLE_INTERPRETED")
    assert Path(module.__file__) == (library_of(source) if is_wanted else source)
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    assert {"file": source.relative_to(ROOT).as_posix()} in settings["tool"]["uv"]["cache-keys"]


def test_an_edited_source_has_no_library(tmp_path):
    source = compiled_sources()[0]
    copy = tmp_path / source.name
    copy.with_suffix(".pxd").write_bytes(source.with_suffix(".pxd").read_bytes())
    copy.write_bytes(source.read_bytes())
    assert library_of(copy) == library_of(source)
    copy.write_bytes(source.read_bytes() + b"\n")
    assert not library_of(copy).exists()


def test_compiled_and_interpreted_agree():
    assert interpreted("-m", "tests.engine.random_lines").decode().strip() == digest()


def test_each_reads_the_other_s_pickles():
    starts = [numbered_deal(rules, 1).start for rules in GAMES]
    code = (
        "import pickle, sys; starts = pickle.load(sys.stdin.buffer);"
        "pickle.dump([at.play(at.legal_moves()[0]) for at in starts], sys.stdout.buffer)"
    )
    ends = pickle.loads(interpreted("-c", code, given=pickle.dumps(starts)))
    for start, end in zip(starts, ends, strict=True):
        expected = start.play(start.legal_moves()[0])
        assert (end, end.legal_moves()) == (expected, expected.legal_moves())


@pytest.mark.parametrize("rules", GAMES)
def test_a_nonsensical_position_raises_at_worst(rules):
    start = numbered_deal(rules, 1).start
    moves = [*start.legal_moves(), "draw", None, 5]
    odd_piles = [None, "AS", (None,), (-1,), (52,), (255,), (2**70,), (0,) * 300, [3]]
    all_piles = [None, (), start.piles[:3], start.piles * 30]
    for at in range(len(start.piles)):
        all_piles += [(*start.piles[:at], odd, *start.piles[at + 1 :]) for odd in odd_piles]
    positions = [Position(rules, piles, start.hidden, start.base) for piles in all_piles]
    positions += [Position(rules, start.piles, odd, start.base) for odd in [(), *odd_piles]]
    positions += [Position(rules, start.piles, start.hidden, odd) for odd in (-9, 2**70, "")]
    for position in [*positions, None, Position.__new__(Position)]:
        for move in moves:
            for play in (replay, table.replay):
                with suppress(TypeError, ValueError, LookupError, AttributeError, OverflowError):
                    play(position, [move] * 30).legal_moves()
