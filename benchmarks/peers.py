"""Other programs' solvers, each run on a batch of deals."""

import ctypes
import json
import re
import resource
import select
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from ctypes import byref, c_char_p, c_int, c_void_p
from pathlib import Path
from time import thread_time
from typing import NamedTuple

from winnable.engine.cards import NAMES, RANKS, SUITS, parse_cards, rank_of, suit_of, write_cards
from winnable.engine.rules import Position
from winnable.formats.board import write_board
from winnable.formats.solvitaire import write_solvitaire
from winnable.games.klondike.rules import STOCK_PILE

_PENGUIN_OPTIONS = (
    b"-l eo --freecells-num 7 --stacks-num 7 --sequences-are-built-by suit"
    b" --sequence-move unlimited --empty-stacks-filled-by kings"
)
_FREECELL_OPTIONS = b"-l lg"
_RANGE_SOLVER = "freecell-solver-range-parallel-solve"
_FREECELL_VERDICTS = {0: "winnable", 1: "unwinnable"}
_LONELYBOT_VERDICTS = {"Solved": "winnable", "Unsolvable": "unwinnable", "Terminated": "unknown"}
_SOLVITAIRE_VERDICTS = {"solved": "winnable", "unsolvable": "unwinnable"}


class PeerRun(NamedTuple):
    """Each deal's verdict and seconds of search, and the CPU seconds of the whole command.

    `lengths` has the moves of each deal's win, where those compare with ours.
    """

    verdicts: Sequence[str]
    seconds: Sequence[float]
    cpu: float
    lengths: Sequence[int] = ()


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


def lonelybot_deck(program: str, seed: int) -> str:
    """Return the deck line of one of lonelybot's own deals: its batch command takes no others."""
    layout = json.loads(subprocess.check_output([program, "print", "default", str(seed)]))
    rows = [column[row] for row in range(7) for column in layout["tableau piles"][row:]]
    return write_cards(parse_cards("".join(rows + layout["stock"][::-1])))


def lonelybot(program: str, timeout: float, game: str, seeds: range) -> PeerRun:
    """Run `lonecli rate` once for all the seeds. A search that times out counts up to then."""
    command = [program, "rate", "default", str(seeds.start), game[-1]]
    started = _children_seconds()
    verdicts, clock = [], []
    with subprocess.Popen(command, stdout=subprocess.PIPE, bufsize=0) as process:
        assert process.stdout
        for seed in seeds:
            if not select.select([process.stdout], [], [], timeout)[0]:
                # Its way to give up one deal.
                process.send_signal(signal.SIGINT)
            line = process.stdout.readline().decode()
            said = re.match(rf"Run L-{seed} (\w+):.* in ([\d.]+) ms", line)
            if not said:
                raise RuntimeError(f"{program} did not report on seed {seed}")
            verdicts.append(_LONELYBOT_VERDICTS[said[1]])
            clock.append(float(said[2]) / 1000)
        process.kill()
    cpu = _children_seconds() - started
    # It times searches on the clock, which runs on while another process has the core.
    share = min(1, cpu / sum(clock))
    return PeerRun(verdicts, [share * seconds for seconds in clock], cpu)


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


def solvitaire(program: str, timeout: float, deals: Sequence[Position]) -> PeerRun:
    """Run Solvitaire on each deal. A search that times out counts up to then."""
    options = ["--classify", "--timeout", str(round(1000 * timeout))]
    verdicts, seconds, cpu = [], [], 0.0
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "deal.json")
        for deal in deals:
            file.write_text(write_solvitaire(deal), encoding="utf-8")
            command = [program, "--type", deal.rules.name, *options, str(file)]
            started = _children_seconds()
            said = subprocess.check_output(command, stderr=subprocess.DEVNULL, encoding="utf-8")
            spent = _children_seconds() - started
            _, verdict, milliseconds, *_ = said.split(", ")
            verdicts.append(_SOLVITAIRE_VERDICTS.get(verdict, "unknown"))
            # It times searches on the clock, which runs on while another process has the core.
            seconds.append(min(spent, int(milliseconds) / 1000))
            cpu += spent
    return PeerRun(verdicts, seconds, cpu)


def _penguin_board(deal: Position) -> bytes:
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


def freecell_solver_on_penguin(program: str, library: str, deals: Sequence[Position]) -> PeerRun:
    """Time Freecell Solver's search in its library, and its command, which takes one deal."""
    boards = [_penguin_board(deal) for deal in deals]
    started = _children_seconds()
    command = [program, *_PENGUIN_OPTIONS.decode().split(), "-m", "-sn"]
    for board in boards:
        said = subprocess.run(command, input=board, capture_output=True, check=False).stdout
        if b"Total number of states" not in said:
            raise RuntimeError(f"{program} did not report its result")
    cpu = _children_seconds() - started
    return _library_run(library, _PENGUIN_OPTIONS, boards)._replace(cpu=cpu, lengths=())


def freecell_solver(program: str, library: str, deals: Sequence[Position], first: int) -> PeerRun:
    """Time the search likewise, and as the command the range solver that lies beside `program`.

    That deals the numbers from `first` in one process, and prints no line.
    """
    last = first + len(deals) - 1
    command = [str(Path(program).with_name(_RANGE_SOLVER)), str(first), str(last), str(last)]
    started = _children_seconds()
    said = subprocess.check_output(command + _FREECELL_OPTIONS.decode().split())
    cpu = _children_seconds() - started
    if b"Reached Board No. %d " % last not in said:
        raise RuntimeError(f"{command[0]} did not reach deal {last}")
    boards = [write_board(deal).encode() + b"\n" for deal in deals]
    return _library_run(library, _FREECELL_OPTIONS, boards)._replace(cpu=cpu)


def _library_run(path: str, options: bytes, boards: Sequence[bytes]) -> PeerRun:
    library = ctypes.CDLL(path)
    library.freecell_solver_user_alloc.restype = c_void_p
    instance = c_void_p(library.freecell_solver_user_alloc())
    words = options.split()
    error, last = c_char_p(), c_int()
    parse = library.freecell_solver_user_cmd_line_parse_args_with_file_nesting_count
    argv, known = (c_char_p * len(words))(*words), (c_char_p * 1)()
    if parse(instance, len(words), argv, 0, known, None, None, byref(error), byref(last), -1, None):
        raise RuntimeError(f"{path} refused its options: {error.value!r}")
    solve_board = library.freecell_solver_user_solve_board
    verdicts, seconds, lengths = [], [], []
    for board in boards:
        started = thread_time()
        status = solve_board(instance, board)
        seconds.append(thread_time() - started)
        verdicts.append(_FREECELL_VERDICTS.get(status, "unknown"))
        lengths.append(0 if status else library.freecell_solver_user_get_moves_left(instance))
        library.freecell_solver_user_recycle(instance)
    return PeerRun(verdicts, seconds, sum(seconds), lengths)
