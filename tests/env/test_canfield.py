"""What is particular to Canfield's environment."""

import gymnasium

from winnable.engine.cards import parse_card
from winnable.env.observations import EMPTY, UNSEEN

DIAMONDS, RESERVE = 5, 10


def test_an_observation_has_the_base_card_and_only_the_top_of_the_reserve():
    env = gymnasium.make("winnable.env:Canfield-v0").unwrapped
    assert (env.action_space.n, env.observation_space.shape) == (261, (11, 34))
    observation, _ = env.reset(seed=1)
    assert observation[DIAMONDS, 0] == parse_card("2D") + 1
    assert list(observation[RESERVE, :14]) == [UNSEEN] * 12 + [parse_card("3C") + 1, EMPTY]
    observation, *_ = env.step(env.action_of("3C-4"))
    assert list(observation[RESERVE, :13]) == [UNSEEN] * 11 + [parse_card("KD") + 1, EMPTY]
