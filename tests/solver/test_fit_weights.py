"""The tool that fits the short-line weights."""

import re
import sys

import numpy as np
import pytest

from tools.build_kernel import GAME_FOLDERS
from tools.fit_weights.__main__ import fit, main
from tools.fit_weights.c_tables import feature_names
from tools.fit_weights.harness import Harness
from winnable import deal
from winnable.games.registry import GAMES

NAMES = [rules.name for rules in GAMES]


@pytest.fixture(scope="module")
def harness(tmp_path_factory):
    return Harness(tmp_path_factory.mktemp("harness"))


def shipped_weights(game):
    sources = "".join(path.read_text(encoding="utf-8") for path in GAME_FOLDERS.rglob("*.c"))
    return read_table(game, sources)


def read_table(game, text):
    table = text.partition(f" {game.upper()}_WEIGHTS[")[2].partition("};")[0]
    rows = dict(re.findall(r"\[(\w+)\] = \{([-\d, ]+)\}", table))
    return np.array([rows[name].split(",") for name in feature_names(game)], np.int16)


@pytest.mark.parametrize("game", NAMES)
def test_trial_weights_steer_the_beam_as_those_in_the_c_table_do(harness, game):
    def lengths(weights):
        return [harness.line_length(game, number, weights, 5000) for number in range(1, 7)]

    solved = [deal(game, number).solve(short=True, short_nodes=5000) for number in range(1, 7)]
    expected = [len(solution.moves) for solution in solved]
    assert lengths(None) == lengths(shipped_weights(game)) == expected
    assert sum(lengths(0 * shipped_weights(game))) > sum(expected)


def test_a_small_fit_is_seeded_and_comes_near_the_shipped_weights(harness, monkeypatch, capsys):
    options = "--games penguin --seed 2 --deals 60 --width 40 --check 30 --nodes 3000"
    monkeypatch.setattr(sys, "argv", ["fit_weights", *options.split()])
    main()
    report = capsys.readouterr().out
    assert (read_table("penguin", report) == fit(harness, "penguin", 60, 40, seed=2)).all()
    shipped, fitted = map(float, report.splitlines()[-1].split("|")[4:6])
    # Weights of zero give lines that are about five moves longer.
    assert abs(fitted - shipped) < 2
