"""The numbered deals of other programs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import NotationError, quoted
from winnable.engine.record import Record, dealt_deck, numbered_deal, parse_moves, parse_record
from winnable.formats.board import read_board
from winnable.formats.digits import LONGEST_NUMBER
from winnable.formats.lines import MICROSOFT, head_of, is_number
from winnable.formats.microsoft import has_microsoft_numbers
from winnable.formats.views import whole
from winnable.games.freecell.microsoft import microsoft_shuffle
from winnable.games.registry import family_of
from winnable.locales.message import any_of, message

if TYPE_CHECKING:
    from collections.abc import Sequence

    from winnable.engine.rules import Rules
    from winnable.formats.views import Reading

# PySolFC's numbers are Microsoft's below this one, and those of pysol-cards up to it.
_PYSOL_DISPUTED = 32_000


def _pysol(rules: Rules, number: int) -> Record:
    if number == _PYSOL_DISPUTED:
        raise NotationError(message("format.numbered.disputed", number=str(number)))
    if number < _PYSOL_DISPUTED and has_microsoft_numbers(rules):
        return numbered_deal(rules, number)
    try:
        from pysol_cards.cards import CardRenderer
        from pysol_cards.deal_game import Game
        from pysol_cards.random_base import RandomBase
    except ImportError:
        # The page has no packages.
        game = family_of(rules).games[0].name
        fault = message("format.numbered.not-here", game=game, number=str(number))
        raise NotationError(fault) from None

    dealt = Game(family_of(rules).name, number, RandomBase.DEALS_PYSOLFC)
    board = dealt.calc_layout_string(CardRenderer(print_ts=True))
    return whole(read_board(rules, list(enumerate(board.splitlines()))))


def _green_felt(rules: Rules, number: int) -> Record:
    deck, state = list(range(52)), number
    for step in range(7 * 52):
        state = state * 16_807 % (2**31 - 1)
        i, j = step % 52, state % 52
        deck[i], deck[j] = deck[j], deck[i]
    return dealt_deck(rules, deck[::-1])


def _kpat(rules: Rules, number: int) -> Record:
    # KPat shuffles as Microsoft does, for every game.
    if has_microsoft_numbers(rules):
        return numbered_deal(rules, number)
    return dealt_deck(rules, microsoft_shuffle(number))


# By name, since a site may leave either out.
_TITLES = {"klondike": message("klondike.title"), "freecell": message("freecell.title")}
# Each program's title, last deal and dealer, and the games in which we know its deals.
_PROGRAMS = {
    "pysol": ("PySolFC", 10**20 - 1, _pysol, ("klondike", "freecell")),
    "greenfelt": ("Green Felt", 2**32 - 1, _green_felt, ("klondike",)),
    "kpat": ("KPat", 2**31 - 1, _kpat, ("klondike", "freecell")),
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


def read_numbered(rules: Rules, line: str) -> Record:
    """Read `pysol:N`, `greenfelt:N`, `kpat:N` or `ms:N`, then optionally a colon and moves."""
    program = head_of(line)
    number, _, moves = line.partition(":")[2].partition(":")
    number = number.strip()
    if program == MICROSOFT:
        if not has_microsoft_numbers(rules):
            raise NotationError(message("format.microsoft", text=quoted(f"{program}:{number}")))
        if not is_number(number):
            raise rules.no_such_deal(quoted(number))
        return parse_record(rules, number + ":" + moves)
    title, last_deal, dealer, families = _PROGRAMS[program]
    if family_of(rules).name not in families:
        games = any_of([_TITLES[name] for name in families])
        fault = message("format.numbered.no-game", program=program, games=games, title=rules.title)
        raise NotationError(fault)
    if not (is_number(number) and len(number) <= LONGEST_NUMBER and 1 <= int(number) <= last_deal):
        raise NotationError(
            message(
                "format.numbered.no-deal", title=title, deal=quoted(number), last=str(last_deal)
            )
        )
    deal = dealer(rules, int(number))
    return ForeignDeal(f"{program}:{int(number)}", deal, parse_moves(moves))
