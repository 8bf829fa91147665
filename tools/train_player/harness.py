"""The kernel, built with self_play.c."""

import ctypes
from ctypes import c_char_p, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path

import numpy as np

from tools.build_kernel import LIBRARY, build_native, kernel_sources
from tools.train_player.shape import IN_C, SAMPLE, Samples
from winnable.engine.record import numbered_deal
from winnable.engine.rules import Rules
from winnable.solver.native import Arena

_SAMPLES_A_GAME = 20
_MEGABYTES = 64


def _fresh_deal(rules: Rules) -> tuple[bytes, bytes]:
    return rules.name.encode(), numbered_deal(rules, 1).start.line().encode()


class Harness:
    """Builds the library in `folder`, and plays with it."""

    def __init__(self, folder: Path) -> None:
        # The kernel counts in integers, so this machine's own instructions change only its speed.
        sources = [Path(__file__).with_name("self_play.c"), *kernel_sources()]
        build_native(sources, folder / LIBRARY, cpu="native")
        library = ctypes.CDLL(str(folder / LIBRARY))
        if (shape := list((c_int * len(IN_C)).in_dll(library, "shape"))) != IN_C:
            raise RuntimeError(f"shape.py gives {IN_C}, and the kernel {shape}")
        self._play = library.self_play
        texts, settings = (c_char_p,) * 3, (c_uint64, c_int, c_int)
        self._play.argtypes = (c_void_p, c_size_t, *texts, *settings, c_void_p)
        self._rows = library.network_rows
        self._rows.argtypes = (c_void_p, c_size_t, c_char_p, c_char_p)
        self._arena = Arena(_MEGABYTES)

    def rows(self, rules: Rules) -> int:
        """Return how many rows of features the game's network has."""
        return int(self._rows(self._arena.address, self._arena.size, *_fresh_deal(rules)))

    def play(
        self, rules: Rules, network: bytes, seed: int, games: int, wildness: int = 0
    ) -> Samples:
        """Return the samples. `wildness` in 1,000 choices are made at random."""
        samples = np.empty(games * _SAMPLES_A_GAME, SAMPLE)
        texts = *_fresh_deal(rules), network
        arena, into = self._arena, samples.ctypes.data
        count = self._play(arena.address, arena.size, *texts, seed, games, wildness, into)
        return samples[:count]
