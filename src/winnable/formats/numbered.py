"""The numbered Klondike deals of other programs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from winnable.engine.cards import parse_cards
from winnable.engine.errors import NotationError, quoted
from winnable.engine.piles import STOCK
from winnable.engine.record import Record, dealt_deck, parse_moves
from winnable.engine.rules import Rules
from winnable.formats import lines
from winnable.formats.board import read_board
from winnable.formats.entries import Entry
from winnable.formats.reading import read_entry
from winnable.formats.views import ViewRecord
from winnable.games.registry import rules_of
from winnable.locales.english import in_english

_PYSOL_DISPUTED = 32_000


def _pysol(number: int) -> list[int]:
    from pysol_cards.cards import CardRenderer
    from pysol_cards.deal_game import Game
    from pysol_cards.random_base import RandomBase

    if number == _PYSOL_DISPUTED:
        raise NotationError(
            f"PySolFC and pysol-cards deal number {number} differently: give the layout instead"
        )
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


class _Program(NamedTuple):
    title: str
    last_deal: int
    deck: Callable[[int], list[int]]


_PROGRAMS = {
    "pysol": _Program("PySolFC", 10**20 - 1, _pysol),
    "greenfelt": _Program("Green Felt", 2**32 - 1, _green_felt),
    "kpat": _Program("KPat", 2**31 - 1, _kpat),
}


def numbered_deck(rules: Rules, program: str, number: str) -> list[int]:
    """Return the deck that `pysol`, `greenfelt` or `kpat` deals for a number given in digits."""
    title, last_deal, deck = _PROGRAMS[program]
    if not rules.with_role(STOCK):
        game = in_english(rules.title)
        raise NotationError(f"{program}:N deals only Klondike: give {game}'s layout instead")
    if not (lines.is_number(number) and len(number) <= 30 and 1 <= int(number) <= last_deal):
        raise NotationError(
            f"{title} has no deal {quoted(number)}: its numbers run from 1 to {last_deal}"
        )
    return deck(int(number))


class ForeignDeal(Record):
    """Another program's numbered deal, which answers call by its `name`, such as `kpat:1`."""

    def __init__(self, name: str, deal: Record, moves: Sequence[str]) -> None:
        super().__init__(deal.source, deal.start, moves)
        self.name = name


def read_any(rules: Rules, entry: Entry) -> Record | ViewRecord:
    """Read what `read_entry` does, and also `pysol:N`, `greenfelt:N` and `kpat:N`."""
    program = lines.head_of(entry.text)
    if entry.kind != lines.RECORD or program not in lines.PROGRAMS:
        return read_entry(rules, entry)
    number, _, moves = entry.text.partition(":")[2].partition(":")
    deck = numbered_deck(rules, program, number.strip())
    return ForeignDeal(f"{program}:{int(number)}", dealt_deck(rules, deck), parse_moves(moves))
