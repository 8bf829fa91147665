"""The environments as Gymnasium's own tools use them."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import winnable
from winnable.env import SolitaireEnv


@pytest.mark.filterwarnings("error")
def test_check_env_has_no_complaint(env):
    check_env(env)


def test_frames_keep_their_size_as_a_column_grows():
    env = gymnasium.make("winnable.env:Klondike3-v0", render_mode="rgb_array")
    frames = []
    for deal in ("1", "1: 7D-7"):
        env.reset(options={"deal": deal})
        frames.append(env.render())
    assert frames[0].shape == frames[1].shape
    assert not np.array_equal(*frames)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alike_and_apart(name, duplicate):
    def play_on(env):
        mask = env.unwrapped.action_masks
        return [env.step(np.flatnonzero(mask())[-1]) for _ in range(3)] + [env.reset()]

    env = duplicate(gymnasium.make(name))
    env.reset(seed=1)
    play_on(env)
    twin = duplicate(env)
    assert data_equivalence(play_on(env), play_on(twin), exact=True)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vectors_deal_consecutive_numbers_and_start_again(mode):
    name = "winnable.env:Klondike3-v0"
    envs = gymnasium.make_vec(name, 2, mode, max_episode_steps=2)
    try:
        first, info = envs.reset(seed=1)
        assert np.array_equal(first[1], gymnasium.make(name).reset(seed=2)[0])
        envs.action_space.seed(1)
        for _ in range(3):
            last, *_, info = envs.step(envs.action_space.sample(mask=tuple(info["action_mask"])))
            assert not info["illegal"].any()
        assert [line.count("??") for line in envs.call("view_line")] == [45, 45]
        assert not np.array_equal(first, last)
        assert np.array_equal(
            envs.reset(options={"reset_mask": np.array([True, False])})[0][1], last[1]
        )
    finally:
        envs.close()


def test_writing_on_a_mask_does_not_change_what_is_legal(env):
    _, info = env.reset(seed=1)
    illegal = np.argmin(info["action_mask"])
    info["action_mask"][:] = env.action_masks()[:] = 1
    assert env.step(illegal)[-1]["illegal"]


def test_misuse_is_named(env):
    for call in (env.render, env.view_line, env.action_masks, lambda: env.step(0)):
        with pytest.raises(gymnasium.error.ResetNeeded):
            call()
    with pytest.raises(winnable.WinnableError, match="unknown render mode"):
        SolitaireEnv(env.game, render_mode="svg")


def test_the_package_needs_no_extra_and_the_environments_name_theirs():
    code = """
import sys, winnable
winnable.deal("klondike3", 1).play("draw")
print([name for name in ("gymnasium", "numpy", "PIL") if name in sys.modules])
sys.modules["gymnasium"] = None
import winnable.env
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "[]\n"
    assert 'pip install ".[gym]"' in done.stderr.splitlines()[-1]
