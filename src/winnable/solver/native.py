"""The compiled kernel, and the memory that it searches in.

ctypes releases the GIL for every call, and the kernel keeps no state outside an arena, so
threads can search at once.
"""

import ctypes
import mmap
import sys
from contextlib import suppress
from ctypes import c_char_p, c_double, c_int, c_size_t, c_uint32, c_void_p
from enum import IntEnum
from pathlib import Path

from winnable.engine.errors import WinnableError

BUILT = Path(__file__).parent / "_built"
MEGABYTE = 2**20
ALL_RULES = 2**32 - 1

_HUGE_PAGE = 2 * MEGABYTE


class Status(IntEnum):
    """What a call into the kernel returns."""

    RUNNING = 0
    WON = 1
    UNWINNABLE = 2
    OUT_OF_MEMORY = 3
    MALFORMED = 4
    ADVISED = 5


def _load() -> ctypes.CDLL:
    suffix = {"win32": "dll", "darwin": "dylib"}.get(sys.platform, "so")
    library = ctypes.CDLL(str(BUILT / f"kernel.{suffix}"))
    position = (c_void_p, c_size_t, c_char_p, c_char_p)
    for function, result, arguments in (
        (library.wn_begin, c_int, (*position, c_uint32)),
        (library.wn_shorten, c_int, (*position, c_char_p, c_uint32)),
        (library.wn_advise, c_int, (*position, c_char_p, c_size_t, c_uint32, c_uint32)),
        (library.wn_weigh, c_int, (*position, c_char_p, c_size_t, c_uint32, c_char_p)),
        (library.wn_option, c_double, (c_void_p, c_uint32)),
        (library.wn_run, c_int, (c_void_p, c_uint32)),
        (library.wn_nodes, c_double, (c_void_p,)),
        (library.wn_line, c_char_p, (c_void_p,)),
        (library.wn_legal, c_char_p, (*position, c_char_p)),
    ):
        function.restype = result
        function.argtypes = arguments
    return library


kernel = _load()


class Arena:
    """Memory for one search at a time. A page costs nothing until the search touches it.

    Leaving a `with` block hands the arena back, for `borrow_arena` to lend again.
    """

    def __init__(self, megabytes: int) -> None:
        self.size = megabytes * MEGABYTE
        try:
            self._pages = mmap.mmap(-1, self.size, access=mmap.ACCESS_COPY)
        except (OSError, OverflowError):
            raise WinnableError(f"cannot reserve {megabytes} MB of memory") from None
        self.address = ctypes.addressof(ctypes.c_char.from_buffer(self._pages))
        # Large tables are read at random, which small pages make slow to map and to look up.
        # A small search stays at the two ends, and is over before a huge page could be cleared.
        if self.size > 2 * _HUGE_PAGE:
            self._advise("MADV_HUGEPAGE", _HUGE_PAGE, self.size - 2 * _HUGE_PAGE)

    def __enter__(self) -> "Arena":
        return self

    def __exit__(self, *error: object) -> None:
        _idle.append(self)

    def release_pages(self) -> None:
        """Give the pages that a search touched back to the system."""
        self._advise("MADV_DONTNEED", 0, self.size)

    def _advise(self, advice: str, start: int, length: int) -> None:
        # Not every system has each advice, and the search works without.
        with suppress(AttributeError, OSError):
            self._pages.madvise(getattr(mmap, advice), start, length)


_idle: list[Arena] = []


def borrow_arena(megabytes: int) -> Arena:
    """Lend an arena of this size, a used one if possible, since its pages are mapped already."""
    try:
        arena = _idle.pop()
    except IndexError:
        return Arena(megabytes)
    return arena if arena.size == megabytes * MEGABYTE else Arena(megabytes)
