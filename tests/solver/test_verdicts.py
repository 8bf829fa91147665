"""The solver's answers."""

from itertools import pairwise

import pytest

from tests.solver.deals import GAME_NAMES, reference, start
from tools.soundness import careless_positions
from winnable.engine.record import replay
from winnable.solver import solution, solve
from winnable.solver.native import Status
from winnable.solver.search import Outcome


@pytest.mark.parametrize("game", GAME_NAMES)
def test_verdicts_agree_with_other_solvers(game):
    deals = reference(game)
    assert {verdict for _, verdict in deals} == {"winnable", "unwinnable"}
    for position, verdict in deals:
        answer = solve(position, timeout=None)
        assert answer.verdict == verdict, position
        assert replay(position, answer.moves).won == (verdict == "winnable")


def test_wrap_deals_are_won_by_building_on_the_beak():
    deals = reference("penguin", "wrap")
    assert deals
    for position, _ in deals:
        wrap = (position.base, *position.rules.children(position.base))
        built = set()
        for move in solve(position).moves:
            position = position.play(move)
            built.update(*map(pairwise, position.piles[:7]))
        assert position.won
        assert wrap in built


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_position_on_a_winning_line_is_winnable(game):
    for position, _ in [deal for deal in reference(game) if deal[1] == "winnable"][-2:]:
        for move in solve(position).moves[:60]:
            position = position.play(move)
            assert solve(position).verdict == "winnable", position


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_move_from_a_lost_position_is_lost(game):
    positions = [position for deal in range(1, 25) for position in careless_positions(game, deal)]
    lost = [p for p in positions if solve(p, nodes=5000).verdict == "unwinnable"]
    assert lost
    for position in lost:
        for move in position.legal_moves():
            assert solve(position.play(move)).verdict == "unwinnable", (position, move)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_won_position_needs_no_moves(game):
    position = next(position for position, verdict in reference(game) if verdict == "winnable")
    won = replay(position, solve(position).moves)
    for short in (False, True):
        answer = solve(won, short=short)
        assert (answer.verdict, answer.moves) == ("winnable", ())


@pytest.mark.parametrize("moves", [("KS-h",), ("draw",)], ids=["illegal", "unfinished"])
def test_a_line_that_does_not_win_is_never_returned(monkeypatch, moves):
    monkeypatch.setattr(solution, "search", lambda *_: Outcome(Status.WON, moves, 1, 0.0))
    with pytest.raises(RuntimeError, match="does not win"):
        solve(start("klondike1", 1))


def test_penguin_node_signature():
    """Any change to the search shows here. Update it only with the benchmark's figures."""
    answers = [solve(position) for position, _ in reference("penguin")]
    assert sum(answer.nodes for answer in answers) == 435_680
    assert sum(len(answer.moves) for answer in answers) == 6164
