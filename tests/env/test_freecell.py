"""What is particular to FreeCell's environment."""

import gymnasium
import numpy as np

from winnable.env import IDS

HOMES = "/".join(suit.join("A23456789") + suit for suit in "CDHS")


def test_both_spellings_make_the_environment():
    assert IDS["freecell"] == "Freecell-v0"
    for name in ("Freecell-v0", "FreeCell-v0"):
        env = gymnasium.make("winnable.env:" + name)
        assert (env.action_space.n, env.observation_space.shape) == (676, (16, 19))


def test_a_seed_past_the_last_deal_is_a_shuffle():
    env = gymnasium.make("Freecell-v0")
    last, past, again = (env.reset(seed=seed)[0] for seed in (2**33 - 1, 2**33, 2**33))
    assert np.array_equal(last, env.reset(options={"deal": "ms:8589934591"})[0])
    assert np.array_equal(past, again)
    assert not np.array_equal(past, last)


def test_the_mask_follows_the_room_for_a_run():
    env = gymnasium.make("Freecell-v0").unwrapped
    line = f"KSQHJS/KC/KDTC/KHTD/QS/QD/JC/QC/{HOMES}/JD/JH/TH/TS"
    run = env.action_of("QH-2")
    assert not env.reset(options={"deal": line})[1]["action_mask"][run]
    assert env.step(run)[-1]["illegal"]
    assert env.step(env.action_of("TS-h"))[-1]["action_mask"][run]
