import random
from statistics import mean

import pytest

from tests.solver.deals import GAME_NAMES, reference, start
from tools.measures import turns_of_the_waste
from tools.soundness import careless_positions
from winnable.engine.errors import IllegalMoveError
from winnable.engine.record import parse_record, replay
from winnable.games.registry import rules_of
from winnable.solver import search, solve
from winnable.solver.native import Status
from winnable.solver.search import Limits
from winnable.solver.short import shorten

LIMITS = Limits(timeout=None, memory=16)
every_game = pytest.mark.parametrize("game", GAME_NAMES)


def wins_among(positions):
    for position in positions:
        solution = solve(position, nodes=100_000, memory=16)
        if solution.verdict == "winnable":
            yield position, solution.moves


def won_deals(game, count):
    return list(wins_among(start(game, deal) for deal in range(1, count + 1)))


def wins(position, moves):
    try:
        return replay(position, moves).won
    except IllegalMoveError:
        return False


def pointless(position, moves):
    """Name the first pointless move of a win, by the engine's rules alone."""
    seen = {position}
    for index, move in enumerate(moves):
        if wins(position, moves[index + 1 :]):
            return f"move {index + 1} can be dropped"
        position = position.play(move)
        if position in seen:
            return f"move {index + 1} repeats a position"
        seen.add(position)
    return None


def check(position, moves, budget, limits=LIMITS):
    short = shorten(position, moves, budget, limits)
    assert wins(position, short.moves)
    assert len(short.moves) <= len(moves)
    assert short.nodes <= budget
    assert pointless(position, short.moves) is None
    return short


def wander(position, chance, length):
    moves = []
    while len(moves) < length and position.legal_moves():
        moves.append(chance.choice(position.legal_moves()))
        position = position.play(moves[-1])
    return position, tuple(moves)


def test_the_check_sees_a_loop_and_a_move_to_drop():
    position = start("klondike1", 1)
    moves = shorten(position, solve(position).moves, 0, LIMITS).moves
    assert "repeats" in pointless(position, ("draw",) * 25 + moves)
    ending = replay(position, moves[:-1])
    aside = next(move for move in ending.legal_moves() if move[0] == "K" and move[-1] != "h")
    assert "dropped" in pointless(ending, (f"{moves[-1][:2]}-{aside[-1]}", moves[-1]))


@every_game
@pytest.mark.parametrize("budget", [0, 3000, 40_000])
def test_no_move_from_a_deal_is_pointless(game, budget):
    for position, moves in won_deals(game, 8):
        check(position, moves, budget)


@every_game
@pytest.mark.parametrize("budget", [0, 10_000])
def test_no_move_from_mid_game_is_pointless(game, budget):
    positions = [each for deal in range(1, 9) for each in careless_positions(game, deal)]
    found = list(wins_among(positions[::2]))
    assert len(found) >= 5
    for position, moves in found:
        check(position, moves, budget)


@every_game
def test_aimless_play_is_removed_without_any_search(game):
    chance, wasteful = random.Random(1), 0
    for position, moves in won_deals(game, 12):
        opening = moves[: chance.randrange(len(moves))]
        reached, detour = wander(replay(position, opening), chance, 60)
        for _, ending in wins_among([reached]):
            line = opening + detour + ending
            wasteful += pointless(position, line) is not None
            check(position, line, 0)
    assert wasteful >= 3


@pytest.mark.parametrize(
    ("game", "a_pass"), [("klondike1", 25), ("klondike3", 9), ("canfield", 13)]
)
def test_idle_passes_through_the_stock_are_removed(game, a_pass):
    position, moves = won_deals(game, 3)[0]
    padded = ("draw",) * a_pass * 300 + moves
    assert check(position, padded, 0).moves == check(position, moves, 0).moves


def test_deals_that_need_the_wrap_at_the_beak_are_shortened():
    found = list(wins_among(position for position, _ in reference("penguin", "wrap")[:8]))
    searched = sum(len(check(position, moves, 40_000).moves) for position, moves in found)
    assert searched < sum(len(shorten(*win, 0, LIMITS).moves) for win in found)


@pytest.mark.parametrize(
    ("game", "most"),
    [("klondike1", 120), ("klondike3", 110), ("penguin", 77), ("freecell", 81), ("canfield", 127)],
)
def test_a_small_budget_gives_short_lines(game, most):
    lengths = [len(shorten(*win, 50_000, LIMITS).moves) for win in won_deals(game, 50)]
    assert mean(lengths) <= most


def test_a_budget_too_small_for_a_share_to_pilot_still_gives_short_lines():
    assert mean(len(shorten(*win, 10_000, LIMITS).moves) for win in won_deals("freecell", 50)) <= 84


def test_a_card_that_could_go_home_is_kept_out_when_that_saves_a_move():
    # With every card sent home at once, twelve times the budget finds no fewer than 67.
    opening = "AS-h 7C-a 7S-b 5C-6 8H-8 8S-2 8C-5 AH-h 7C-8 9D-4 4H-6 QH-a 2H-h QH-5 9C-7 6D-7"
    position = parse_record(rules_of("freecell"), f"182: {opening} QC-a AC-h").position()
    assert len(check(position, solve(position).moves, 40_000).moves) <= 66


def fewest_moves(position):
    layer, seen, moves = {position}, set(), 0
    while not any(each.won for each in layer):
        seen |= layer
        layer = {each.play(move) for each in layer for move in each.legal_moves()} - seen
        moves += 1
    return moves


@every_game
def test_a_last_few_moves_are_as_few_as_breadth_first_search_finds(game):
    chance = random.Random(2)
    for position, moves in won_deals(game, 4):
        ending, _ = wander(replay(position, moves[:-3]), chance, 1)
        assert len(solve(ending, short=True).moves) == fewest_moves(ending)


@every_game
def test_the_line_does_not_depend_on_slices_or_on_earlier_searches(game, monkeypatch):
    found = won_deals(game, 6)
    first = [shorten(*win, 30_000, LIMITS)[:3] for win in found]
    monkeypatch.setattr(search, "_SLICE", 97)
    assert [shorten(*win, 30_000, LIMITS)[:3] for win in reversed(found)] == first[::-1]


@every_game
def test_little_memory_narrows_the_search(game):
    position, moves = won_deals(game, 3)[0]
    short = check(position, moves, 2**32 - 1, Limits(timeout=None, memory=1))
    assert short.status == Status.WON
    assert len(short.moves) < len(moves)


@every_game
def test_a_search_that_is_stopped_still_has_no_pointless_move(game):
    position, moves = won_deals(game, 3)[0]
    for nodes in (0, 30_000):
        assert check(position, moves, 200_000, Limits(nodes=nodes)).status == Status.RUNNING


def test_the_benchmark_tells_turns_of_the_waste_from_draws():
    position = start("klondike3", 1)
    assert [turns_of_the_waste(position, ["draw"] * taps) for taps in (8, 9, 18)] == [0, 1, 2]
