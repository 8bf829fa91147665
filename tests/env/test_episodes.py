"""Deals, actions, rewards and endings."""

import random

import gymnasium
import numpy as np
import pytest

import winnable
from winnable.engine.cards import NAMES
from winnable.engine.shuffle import LAST_DEAL
from winnable.games.registry import rules_of


def marked(env, info):
    return sorted(env.move_of(action) for action in np.flatnonzero(info["action_mask"]))


def deals(env, seed):
    return [env.reset(seed=each)[0].tobytes() for each in (seed, None, None, None)]


@pytest.mark.parametrize("seed", [1, 77, "last"])
def test_a_seed_is_a_deal_number_and_the_game_follows_the_engine(env, seed):
    seed = rules_of(env.game).last_deal if seed == "last" else seed
    chance, position = random.Random(seed), winnable.deal(env.game, seed)
    observation, info = env.reset(seed=seed)
    for _ in range(60):
        assert observation in env.observation_space
        for row, (pile, cards) in zip(observation, position.piles.items(), strict=True):
            down = position.face_down[pile]
            assert [NAMES[code - 1] for code in row[down : len(cards)]] == list(cards[down:])
            assert np.count_nonzero(row) == len(cards)
        assert marked(env, info) == sorted(position.legal_moves())
        assert env.action_masks().dtype == bool
        assert np.array_equal(env.action_masks(), info["action_mask"])
        if not position.legal_moves():
            break
        move = chance.choice(position.legal_moves())
        position = position.play(move)
        observation, *_, info = env.step(env.action_of(move))


@pytest.mark.parametrize("seed", [0, 1, LAST_DEAL + 1])
def test_resets_after_any_seed_are_reproducible_and_all_differ(env, seed):
    assert deals(env, seed) == deals(env, seed)
    assert len(set(deals(env, seed))) == 4


def test_an_option_gives_the_deal_in_place_of_the_seed(env):
    expected, _ = env.reset(seed=5)
    start = winnable.deal(env.game, 5)
    for deal in (5, np.int64(5), "5", start.write("record"), start.write("position")):
        assert np.array_equal(env.reset(seed=9, options={"deal": deal})[0], expected)


@pytest.mark.parametrize("options", [{"deal": 0}, {"deal": "AS"}, {"deal": "1: KS-h"}, {"dael": 1}])
def test_a_bad_option_is_refused_and_the_game_stands(env, options):
    env.reset(seed=2)
    line = env.view_line()
    with pytest.raises(winnable.WinnableError):
        env.reset(options=options)
    assert env.view_line() == line


def test_a_win_ends_the_episode_and_returns_one_more_than_the_share_sent_home(env):
    start = winnable.deal(env.game, min(winnable.catalog(env.game, level="easy")))
    home = sum(len(cards) for pile, cards in start.piles.items() if pile.startswith("home"))
    env.reset(seed=start.deal)
    steps = [env.step(env.action_of(move)) for move in start.solve().moves]
    _, rewards, ends, _, infos = zip(*steps, strict=True)
    assert sum(rewards) == pytest.approx(1 + (52 - home) / 52)
    assert list(ends) == [info["won"] for info in infos] == [False] * (len(steps) - 1) + [True]
    assert not infos[-1]["action_mask"].any()
    assert env.step(0)[1:3] == (0, True)


def test_taking_a_card_back_costs_what_it_earned():
    env = gymnasium.make("winnable.env:Klondike1-v0").unwrapped
    suits = ["".join(NAMES[13 * suit : 13 * suit + 11]) for suit in range(4)]
    env.reset(
        options={"deal": "/".join(["KCQD", "KDQC", "KHQS", "KSQH", "", "", "", *suits, "", ""])}
    )
    assert [env.step(env.action_of(move))[1] for move in ("JC-1", "JC-h")] == [-1 / 52, 1 / 52]


def test_having_no_move_ends_the_episode_as_a_loss():
    env = gymnasium.make("winnable.env:Penguin-v0")
    _, info = env.reset(seed=1)
    chance, terminated, truncated = random.Random(1), False, False
    while not (terminated or truncated):
        *_, terminated, truncated, info = env.step(chance.choice(info["action_mask"].nonzero()[0]))
    assert (terminated, info["won"], info["action_mask"].any()) == (True, False, False)


def test_illegal_actions_change_nothing_until_the_limit_ends_the_episode(name):
    env = gymnasium.make(name)
    start, info = env.reset(seed=1)
    illegal = np.flatnonzero(info["action_mask"] == 0)
    for number, action in enumerate(np.resize(illegal, 1000), 1):
        observation, reward, terminated, truncated, info = env.step(action)
        assert (reward, terminated, truncated, info["illegal"]) == (0, False, number == 1000, True)
    assert np.array_equal(observation, start)


def test_actions_and_moves_convert_both_ways(env):
    actions = list(range(env.action_space.n))
    assert [env.action_of(env.move_of(action).lower()) for action in actions] == actions
    with pytest.raises(winnable.IllegalMoveError, match="no move AS-9"):
        env.action_of("AS-9")
    with pytest.raises(winnable.NotationError):
        env.action_of("AS")
    env.reset(seed=1)
    for action in (-1, len(actions)):
        with pytest.raises(winnable.WinnableError, match="no action"):
            env.step(action)


def test_a_position_is_not_taken_for_a_record_s_text(env):
    with pytest.raises(winnable.WinnableError, match="a record's text, not a Position"):
        env.reset(options={"deal": winnable.deal(env.game, 1)})
