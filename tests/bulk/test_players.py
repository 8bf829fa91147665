import random

import pytest

from tests.engine.tables import is_face_up
from winnable.engine.piles import WASTE
from winnable.engine.position import check_possible
from winnable.engine.record import numbered_deal, replay
from winnable.engine.rules import Position
from winnable.games.registry import GAMES, rules_of
from winnable.solver.players import Player, simulate

each_player = pytest.mark.parametrize("player", Player, ids=lambda player: player.name)
each_mode = pytest.mark.parametrize("game", ["klondike1", "klondike3", "canfield"])


def unseen(position):
    """What the engine says is hidden, and the waste below its top card, which they forget."""
    hidden = {card for card in range(52) if not is_face_up(position, card)}
    return hidden | set(position.cards_in(WASTE)[:-1])


def rearranged(position, cards, chance):
    cards = sorted(cards)
    swap = dict(zip(cards, chance.sample(cards, len(cards)), strict=True))
    piles = tuple(tuple(swap.get(card, card) for card in pile) for pile in position.piles)
    return check_possible(Position(position.rules, piles, position.hidden, position.base))


@each_player
@each_mode
def test_rearranging_unseen_cards_does_not_change_the_choice(game, player):
    chance = random.Random(1)
    choices = set()
    for deal in range(1, 7):
        position = numbered_deal(rules_of(game), deal).start
        for seed, move in enumerate(simulate(position, player).moves[:60]):
            other = rearranged(position, unseen(position), chance)
            choice = simulate(position, player, seed=seed).moves[:1]
            assert simulate(other, player, seed=seed).moves[:1] == choice
            choices.add(choice)
            position = position.play(move)
    assert len(choices) > 40


@each_player
@each_mode
def test_a_game_is_the_same_until_a_rearranged_card_shows(game, player):
    chance = random.Random(2)
    diverged = 0
    for deal in range(1, 41):
        start = position = numbered_deal(rules_of(game), deal).start
        moves = simulate(start, player, seed=deal).moves
        played = chance.randrange(min(len(moves), 30))
        never_seen = unseen(start)
        for move in moves[:played]:
            position = position.play(move)
            never_seen &= unseen(position)
        others = simulate(rearranged(start, never_seen, chance), player, seed=deal).moves
        assert others[: played + 1] == moves[: played + 1]
        diverged += others != moves
    assert diverged > 30


@each_player
@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
def test_games_are_legal_and_wins_are_real(rules, player):
    results = set()
    for deal in range(1, 41):
        start = numbered_deal(rules, deal).start
        wins, moves = simulate(start, player, seed=deal)
        assert replay(start, moves).won == wins
        results.add(wins)
    assert results == {0, 1}


def test_many_games_are_the_games_of_successive_seeds():
    start = numbered_deal(rules_of("penguin"), 1).start
    singly = [simulate(start, Player.HABITS, seed=seed) for seed in range(5, 25)]
    together = simulate(start, Player.HABITS, seed=5, games=20)
    assert together == (sum(game.wins for game in singly), singly[-1].moves)
    assert len({game.moves for game in singly}) > 1
