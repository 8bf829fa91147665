"""The kernel at its own boundary: its rules, its refusals, and what its results depend on."""

import ctypes
import gzip
import random

import pytest

from tests.solver.deals import GAME_NAMES, reference, start
from tools.soundness import careless_positions
from tools.wasm import job, run_wasm
from winnable.engine.cards import NAMES
from winnable.engine.errors import NotationError
from winnable.engine.position import parse_position
from winnable.engine.rules import Position
from winnable.games.registry import FAMILIES
from winnable.solver import solve
from winnable.solver.native import BUILT, Status, borrow_arena, kernel
from winnable.solver.search import Limits, search

MEMORY = 16
KLONDIKE = start("klondike1", 1).line()
PENGUIN = start("penguin", 1).line()


@pytest.fixture
def arena():
    with borrow_arena(MEMORY) as arena:
        yield arena


def begin(arena, game, line):
    return kernel.wn_begin(arena.address, arena.size, game.encode(), line.encode(), 0)


def legal(arena, position, moves=()):
    texts = (position.rules.name, position.line(), " ".join(moves))
    listed = kernel.wn_legal(arena.address, arena.size, *map(str.encode, texts))
    return None if listed is None else sorted(listed.decode().split())


@pytest.mark.parametrize("game", GAME_NAMES)
def test_moves_match_the_engine_through_random_games(arena, game):
    for deal in range(1, 16):
        chance = random.Random(deal)
        position = first = start(game, deal)
        guide = solve(first, nodes=20_000).moves[: chance.randrange(120)]
        played = []
        while len(played) < len(guide) + 60 and (moves := position.legal_moves()):
            assert legal(arena, position) == legal(arena, first, played) == sorted(moves), position
            played.append(guide[len(played)] if len(played) < len(guide) else chance.choice(moves))
            position = position.play(played[-1])


@pytest.mark.parametrize("game", GAME_NAMES)
def test_only_the_engines_moves_are_accepted(arena, game):
    every = ["draw"] + [f"{card}-{pile}" for card in NAMES for pile in "12345678habcdefg"]
    for position in [p for deal in (1, 2, 3) for p in careless_positions(game, deal)]:
        accepted = [move for move in every if legal(arena, position, [move]) is not None]
        assert sorted(accepted) == sorted(position.legal_moves()), position


@pytest.mark.parametrize(
    ("game", "line"),
    [
        pytest.param("klondike2", KLONDIKE, id="unknown game"),
        pytest.param("klondike13", KLONDIKE, id="game with a tail"),
        pytest.param("penguin", KLONDIKE, id="no beak"),
        pytest.param("klondike1", PENGUIN, id="a beak"),
        pytest.param("klondike1", "", id="empty"),
        pytest.param("klondike1", KLONDIKE[:-1], id="a pile short"),
        pytest.param("klondike1", KLONDIKE + "/", id="a pile over"),
        pytest.param("klondike1", KLONDIKE[2:], id="a card short"),
        pytest.param("klondike1", KLONDIKE.replace("7D", "9C"), id="a card twice"),
        pytest.param("klondike1", KLONDIKE.replace("7D", "7♦"), id="not a card"),
        pytest.param("klondike1", KLONDIKE.replace("_", "__"), id="two marks"),
        pytest.param("klondike1", KLONDIKE.replace("7D", "7D_"), id="last card face down"),
        pytest.param("klondike1", KLONDIKE.replace("_", ""), id="broken runs"),
        pytest.param("klondike1", KLONDIKE[2:] + "7D", id="25 in stock and waste"),
        pytest.param("klondike1", "AS" * 100_000, id="endless pile"),
        pytest.param("penguin", "8D" + PENGUIN[2:], id="homes of another rank"),
    ],
)
def test_a_malformed_position_is_refused(arena, game, line):
    assert begin(arena, game, line) == Status.MALFORMED
    assert kernel.wn_run(arena.address, 100) == Status.MALFORMED


def misplace(position, chance):
    """Move a card or two anywhere, or turn one over, with no regard for the rules."""
    piles, hidden = [list(pile) for pile in position.piles], list(position.hidden)
    if chance.random() < 0.1 and position.base is None:
        column = chance.randrange(7)
        hidden[column] = chance.randint(0, len(piles[column]))
        return Position(position.rules, position.piles, tuple(hidden), None)
    for _ in range(chance.randint(1, 2)):
        source, target = chance.choice([pile for pile in piles if pile]), chance.choice(piles)
        card = source.pop(chance.choice([-1, chance.randrange(len(source))]))
        target.insert(chance.randint(0, len(target)), card)
    return Position(position.rules, tuple(map(tuple, piles)), position.hidden, position.base)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_kernel_and_the_engine_refuse_the_same_positions(arena, game):
    chance = random.Random(1)
    positions = [p for deal in range(1, 21) for p in careless_positions(game, deal)]
    positions += [start(game, deal) for deal in range(1, 21)]
    seen = set()
    for position in positions * 15:
        line = misplace(position, chance).line()
        try:
            sound = bool(parse_position(position.rules, line))
        except NotationError:
            sound = False
        assert (begin(arena, game, line) != Status.MALFORMED) == sound, line
        seen.add(sound)
    assert seen == {True, False}


def test_solve_refuses_a_position_built_without_checks():
    deal = start("penguin", 1)
    with pytest.raises(NotationError, match="refuses"):
        solve(Position(deal.rules, (deal.piles[1], *deal.piles[1:]), deal.hidden, deal.base))


@pytest.mark.parametrize("line", ["draw", "KS-h", "draw  draw", "7D-", "7D-9", "draw " * 9000])
def test_shortening_refuses_a_line_that_does_not_win(arena, line):
    texts = map(str.encode, ("klondike1", KLONDIKE, line))
    assert kernel.wn_shorten(arena.address, arena.size, *texts, 100) == Status.MALFORMED


@pytest.mark.parametrize("game", GAME_NAMES)
def test_results_depend_on_neither_slices_nor_what_the_arena_held(arena, game):
    def answer(position, filler, nodes):
        ctypes.memset(arena.address, filler, arena.size)
        status = begin(arena, game, position.line())
        while status == Status.RUNNING:
            status = kernel.wn_run(arena.address, nodes)
        return status, kernel.wn_nodes(arena.address), kernel.wn_line(arena.address)

    for position, _ in reference(game)[::4]:
        assert answer(position, 0, 10**9) == answer(position, 0xFF, 1) == answer(position, 90, 77)


@pytest.mark.parametrize("memory", [1, MEMORY])
def test_webassembly_gives_the_same_verdicts_lines_and_node_counts(memory):
    limits = Limits(timeout=None, memory=memory)
    positions = [position for game in GAME_NAMES for position, _ in reference(game)]
    positions += [p for game in GAME_NAMES for p in careless_positions(game, 2)]
    native = [search(kernel.wn_begin, position, limits, 0) for position in positions]
    jobs = [job(position) for position in positions]
    wins = [(p, o.moves) for p, o in zip(positions, native, strict=True) if o.status == Status.WON]
    for position, moves in wins[::12]:
        native.append(search(kernel.wn_shorten, position, limits, " ".join(moves).encode(), 20_000))
        jobs.append(job(position, 20_000, moves))
    assert run_wasm(jobs, memory)[0] == [outcome[:3] for outcome in native]


def test_webassembly_stays_small():
    assert len(gzip.compress((BUILT / "kernel.wasm").read_bytes())) < 17_000 * len(FAMILIES)
