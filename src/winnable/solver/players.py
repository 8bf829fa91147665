"""The kernel's simulated players, who see only what a person sees and never undo."""

from ctypes import c_char_p, c_int, c_int32, c_size_t, c_uint32, c_uint64, c_void_p
from enum import IntEnum
from typing import NamedTuple

from winnable.engine.errors import NotationError
from winnable.engine.rules import Position
from winnable.solver.line import read_line
from winnable.solver.native import Arena, kernel

kernel.wn_simulate.restype = c_int32
kernel.wn_simulate.argtypes = (c_void_p, c_size_t, c_char_p, c_char_p, c_int, c_uint64, c_uint32)


class Player(IntEnum):
    """`HABITS` follows rules of thumb, and grades. `PLANNER` looks ahead, and checks the grades."""

    HABITS = 0
    PLANNER = 1


class Played(NamedTuple):
    """How many games were won, and the moves of the last one."""

    wins: int
    moves: tuple[str, ...]


def simulate(position: Position, player: Player, *, seed: int = 0, games: int = 1) -> Played:
    """Play a position `games` times, with the seeds from `seed` up. A seed fixes a game."""
    game, line = position.rules.name.encode(), position.line().encode()
    arena = Arena(1)
    wins = kernel.wn_simulate(arena.address, arena.size, game, line, player, seed, games)
    if wins < 0:
        raise NotationError(f"the simulated players refuse the position {position.line()}")
    return Played(wins, read_line(kernel.wn_line(arena.address)))
