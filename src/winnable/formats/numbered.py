"""The numbered Klondike deals of other programs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import parse_cards
from winnable.engine.errors import NotationError, quoted
from winnable.engine.piles import STOCK
from winnable.engine.record import Record, dealt_deck, parse_moves
from winnable.formats.board import read_board
from winnable.formats.digits import LONGEST_NUMBER
from winnable.formats.lines import head_of, is_number
from winnable.games.registry import rules_of
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence

    from winnable.engine.rules import Rules
    from winnable.formats.views import Reading

_PYSOL_DISPUTED = 32_000


def _pysol(number: int) -> list[int]:
    try:
        from pysol_cards.cards import CardRenderer
        from pysol_cards.deal_game import Game
        from pysol_cards.random_base import RandomBase
    except ImportError:
        # The page has no packages.
        raise NotationError(message("format.numbered.not-here", number=str(number))) from None

    if number == _PYSOL_DISPUTED:
        raise NotationError(message("format.numbered.disputed", number=str(number)))
    game = Game("klondike", number, RandomBase.DEALS_PYSOLFC)
    board = game.calc_layout_string(CardRenderer(print_ts=True))
    return parse_cards(
        read_board(rules_of("klondike1"), list(enumerate(board.splitlines()))).source
    )


def _green_felt(number: int) -> list[int]:
    deck, state = list(range(52)), number
    for step in range(7 * 52):
        state = state * 16_807 % (2**31 - 1)
        i, j = step % 52, state % 52
        deck[i], deck[j] = deck[j], deck[i]
    return deck[::-1]


def _kpat(number: int) -> list[int]:
    deck, state = [13 * suit + rank for rank in range(13) for suit in range(4)], number
    for i in range(51, 0, -1):
        state = (state * 214_013 + 2_531_011) % 2**32
        j = (state >> 16 & 0x7FFF) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return deck[::-1]


# Each program's title, last deal and shuffle.
_PROGRAMS = {
    "pysol": ("PySolFC", 10**20 - 1, _pysol),
    "greenfelt": ("Green Felt", 2**32 - 1, _green_felt),
    "kpat": ("KPat", 2**31 - 1, _kpat),
}


class ForeignDeal(Record):
    """Another program's numbered deal, which answers call by its `name`, such as `kpat:1`."""

    def __init__(self, name: str, deal: Record, moves: Sequence[str]) -> None:
        super().__init__(deal.source, deal.start, moves)
        self.name = name


def deal_name(reading: Reading) -> str:
    """Return the number of a numbered deal, as `5` or `kpat:1`, and nothing for any other."""
    if isinstance(reading, ForeignDeal):
        return reading.name
    return reading.source if isinstance(reading, Record) and reading.source.isdigit() else ""


def read_numbered(rules: Rules, line: str) -> ForeignDeal:
    """Read `pysol:N`, `greenfelt:N` or `kpat:N`, then optionally a colon and moves."""
    program = head_of(line)
    title, last_deal, shuffle = _PROGRAMS[program]
    if not rules.with_role(STOCK):
        raise NotationError(message("format.numbered.no-game", program=program, title=rules.title))
    number, _, moves = line.partition(":")[2].partition(":")
    number = number.strip()
    if not (is_number(number) and len(number) <= LONGEST_NUMBER and 1 <= int(number) <= last_deal):
        raise NotationError(
            message(
                "format.numbered.no-deal", title=title, deal=quoted(number), last=str(last_deal)
            )
        )
    deal = dealt_deck(rules, shuffle(int(number)))
    return ForeignDeal(f"{program}:{int(number)}", deal, parse_moves(moves))
