"""Nothing that an agent is given depends on a card that it has not seen."""

import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from tests.engine.tables import is_face_up
from winnable.engine.cards import write_cards
from winnable.engine.record import numbered_deal
from winnable.engine.shuffle import shuffle
from winnable.env.observations import UNSEEN
from winnable.games.registry import rules_of


def play(game, deal, length, chance):
    """Return random moves, and the cards that never lay face up."""
    positions, moves = [numbered_deal(rules_of(game), deal).start], []
    while len(moves) < length and (legal := positions[-1].legal_moves()):
        moves.append(chance.choice(legal))
        positions.append(positions[-1].play(moves[-1]))
    return moves, [card for card in range(52) if not any(is_face_up(p, card) for p in positions)]


def reshuffled(game, deal, unseen, chance):
    swaps = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    return write_cards(swaps.get(card, card) for card in rules_of(game).deck(deal))


def all_that_is_given(env, moves, **start):
    given = [env.reset(**start)]
    for move in moves:
        given += [env.step(env.action_of(move)), env.action_masks(), env.view_line(), env.render()]
    # Trying an action must tell nothing either.
    return given + [env.step(action) for action in np.flatnonzero(~env.action_masks())[::9]]


def test_reshuffling_the_unseen_cards_changes_nothing(env):
    chance = random.Random(1)
    for deal, length in enumerate([0, 1, 2, 4, 8, 15, 30, 60, 120], 1):
        moves, unseen = play(env.game, deal, length, chance)
        given = all_that_is_given(env, moves, seed=deal)
        assert env.view_line().count("??") == len(unseen)
        other = {"deal": reshuffled(env.game, deal, unseen, chance)}
        assert data_equivalence(given, all_that_is_given(env, moves, options=other), exact=True)


def test_reshuffling_changes_no_pixel():
    env = gymnasium.make("winnable.env:Klondike3-v0", render_mode="rgb_array")
    chance, frames = random.Random(1), []
    moves, unseen = play("klondike3", 1, 8, chance)
    for deal in (1, reshuffled("klondike3", 1, unseen, chance)):
        env.reset(options={"deal": f"{deal}: {' '.join(moves)}"})
        frames.append(env.render())
    assert np.array_equal(*frames)


@pytest.mark.parametrize(("name", "draws"), [("Klondike1-v0", 25), ("Klondike3-v0", 9)])
def test_the_stock_is_remembered_after_a_pass(name, draws):
    env = gymnasium.make(f"winnable.env:{name}").unwrapped
    observation, _ = env.reset(seed=1)
    assert set(observation[11]) == {UNSEEN}
    for _ in range(draws):
        observation, *_ = env.step(env.action_of("draw"))
    assert list(observation[11] - 1) == shuffle(1)[:27:-1]
    assert np.array_equal(env.reset(options={"deal": "1:" + " draw" * draws})[0], observation)
