"""Other programs' solvers. Each gives a deal's verdict and the CPU seconds of its search."""

import ctypes
import re
import resource
import subprocess
from collections.abc import Callable
from ctypes import byref, c_char_p, c_int, c_void_p
from time import thread_time

from winnable.engine.cards import NAMES, RANKS, SUITS, rank_of, suit_of
from winnable.engine.rules import Position
from winnable.games.klondike.rules import STOCK_PILE

Peer = Callable[[Position], tuple[str, float]]

_FREECELL_OPTIONS = (
    b"-l eo --freecells-num 7 --stacks-num 7 --sequences-are-built-by suit"
    b" --sequence-move unlimited --empty-stacks-filled-by kings"
)
_FREECELL_VERDICTS = {0: "winnable", 1: "unwinnable"}


def _exact_seed(deal: Position) -> int:
    """Number a deal as lonelybot does: by the swaps that sort its cards, in mixed radix."""
    cards = [card for column in deal.piles[:7] for card in column]
    cards += reversed(deal.piles[STOCK_PILE])
    order = [4 * rank_of(card) + "HDCS".index(SUITS[suit_of(card)]) for card in cards]
    seed = 0
    for last in range(51, 0, -1):
        place = order.index(last)
        order[place] = order[last]
        seed = seed * (last + 1) + place
    return seed


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def lonelybot(program: str, timeout: float) -> Peer:
    """Run lonelybot's `lonecli`, once a deal. A search that times out counts up to then."""

    def solve(deal: Position) -> tuple[str, float]:
        command = [program, "solve", "exact", str(_exact_seed(deal)), deal.rules.name[-1]]
        started = _children_seconds()
        try:
            said = subprocess.check_output(command, timeout=timeout, encoding="utf-8")
        except subprocess.TimeoutExpired:
            return "unknown", _children_seconds() - started
        clock = re.search(r"Run in ([\d.]+) ms", said)
        if not clock:
            raise RuntimeError(f"{program} did not report its time")
        verdict = {"Solvable in": "winnable", "Impossible": "unwinnable"}
        # Its own figure is on the clock, and the process's includes start-up: take the lesser.
        seconds = min(float(clock[1]) / 1000, _children_seconds() - started)
        return next((verdict[word] for word in verdict if word in said), "unknown"), seconds

    return solve


def lonelybot_plays(program: str, timeout: float, deal: Position) -> tuple[bool | None, float]:
    """Tell whether lonelybot's player that does not look wins a deal, and its CPU seconds.

    The result is None if it is still playing at the timeout. See docs/fair-player.md for the
    version to build, which plays only Draw 3.
    """
    if deal.rules.name != "klondike3":
        raise ValueError(f"lonelybot's player does not play {deal.rules.name}: name klondike3")
    command = [program, "hop", "exact", str(_exact_seed(deal))]
    started = _children_seconds()
    try:
        result = subprocess.check_output(command, timeout=timeout, encoding="utf-8").split()[-1]
    except subprocess.TimeoutExpired:
        return None, _children_seconds() - started
    if result not in ("Solved", "Lost"):
        raise RuntimeError(f"{program} did not report its result")
    return result == "Solved", _children_seconds() - started


def _freecell_board(deal: Position) -> bytes:
    """Write a Penguin deal with its ranks shifted so that the beak is an Ace."""
    base = deal.rules.base_rank(deal)
    homes = [
        f"{suit}-{RANKS[len(deal.piles[home]) - 1] if deal.piles[home] else 0}"
        for suit, home in zip(SUITS, deal.rules.homes, strict=True)
    ]
    columns = [
        " ".join(NAMES[13 * suit_of(card) + (card - base) % 13] for card in column)
        for column in deal.piles[:7]
    ]
    return "\n".join(["Foundations: " + " ".join(homes), *columns, ""]).encode()


def freecell_solver(path: str) -> Peer:
    """Call Freecell Solver's shared library, reusing one instance for every deal."""
    library = ctypes.CDLL(path)
    library.freecell_solver_user_alloc.restype = c_void_p
    instance = c_void_p(library.freecell_solver_user_alloc())
    words = _FREECELL_OPTIONS.split()
    error, last = c_char_p(), c_int()
    parse = library.freecell_solver_user_cmd_line_parse_args_with_file_nesting_count
    argv, known = (c_char_p * len(words))(*words), (c_char_p * 1)()
    if parse(instance, len(words), argv, 0, known, None, None, byref(error), byref(last), -1, None):
        raise RuntimeError(f"{path} refused its options: {error.value!r}")
    solve_board = library.freecell_solver_user_solve_board

    def solve(deal: Position) -> tuple[str, float]:
        board = _freecell_board(deal)
        started = thread_time()
        status = solve_board(instance, board)
        seconds = thread_time() - started
        library.freecell_solver_user_recycle(instance)
        return _FREECELL_VERDICTS.get(status, "unknown"), seconds

    return solve
