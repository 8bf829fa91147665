"""What a spreadsheet's header says of its columns, and so which deal a row holds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import NotationError
from winnable.formats import kinds
from winnable.formats.cells import plain_number
from winnable.formats.lines import PROGRAMS, SAMPLE_LENGTH, content, head_of, is_move, is_number
from winnable.games.registry import GAMES
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

_DEAL_NAMES = ["deal" + word for word in ("", "s", "number", "numbers", "no", "nr", "num", "id")]
# A deck or a link in one of these says more than a number beside it, which may only count rows.
_DECK_NAMES = ("deck", "deckline", "cards", "position", "record", "link", "url")
_GAME_NAMES = ("game", "mode", "variant")
_TOTALS = ("total", "totals", "subtotal", "grandtotal", "sum")


class Columns:
    """The columns under a header. Numbers are read only from those called Deal, the `deals`."""

    def __init__(self, header: list[str]) -> None:
        names = [_name(cell) for cell in header]

        def called(wanted: Sequence[str]) -> list[int]:
            return [at for at, name in enumerate(names) if name in wanted]

        self.width: Final = len(header)
        self.deals: Final = called(_DEAL_NAMES)
        self._decks = called(_DECK_NAMES) if self.deals else list(range(self.width))
        self._moves = called(["moves"])
        self._games = called(_GAME_NAMES)

    def deal_in(self, cells: list[str]) -> str:
        """Return the text that should be a row's deal, if there is any."""
        decks = [cell for cell in _picked(cells, self._decks) if _can_only_be_deal(cell)]
        return (decks + [plain_number(cell) for cell in _picked(cells, self.deals)] + [""])[0]

    def record_in(self, cells: list[str]) -> str:
        """Return a row's deal with any moves, or raise `NotationError`."""
        record = self.deal_in(cells)
        if not record:
            raise NotationError(message("format.sheet.no-deal"))
        if any(_name(cell) in _TOTALS for cell in cells[: (self.deals or [0])[0]]):
            raise NotationError(message("format.sheet.total"))
        for moves in _picked(cells, self._moves):
            # Such a column may also hold a count, or another program's notation.
            if any(map(is_move, content(moves).split(None, 2)[:2])) and "=" not in record:
                record += ": " + moves
        # An unquoted separator may have cut the deal short, or moved it along.
        is_first = record == cells[0] and is_number(content(record))
        is_intact = is_first and not is_number("".join(cells[1:2]))
        if any(cells[self.width :]) and not is_intact:
            raise NotationError(message("format.sheet.wide-row"))
        return record

    def game_in(self, cells: list[str]) -> str:
        """Return the name of the game that a row is for, if it names one of ours."""
        names = [_name(cell).replace("draw", "") for cell in _picked(cells, self._games)]
        return ([rules.name for rules in GAMES if rules.name in names] + [""])[0]


def may_be_header(cells: list[str]) -> bool:
    """Tell whether a row is mostly words, and holds no deck."""
    filled = [cell for cell in cells if cell]
    numbers = [cell for cell in filled if is_number(cell)]
    return 2 * len(numbers) < len(filled) and not any(map(_can_only_be_deal, filled))


def is_header(cells: list[str]) -> bool:
    """Tell whether a row may be a header, and calls a column Deal."""
    is_named = any("deal" in cell.lower() and _name(cell) in _DEAL_NAMES for cell in cells)
    return is_named and may_be_header(cells)


def _name(cell: str) -> str:
    words = cell[:SAMPLE_LENGTH].split("(")[0].lower()
    return "".join([sign for sign in words if "a" <= sign <= "z" or is_number(sign)])


def _picked(cells: list[str], columns: list[int]) -> list[str]:
    return [cells[at] for at in columns if at < len(cells) and cells[at]]


def _can_only_be_deal(cell: str) -> bool:
    """Tell whether a cell is a deck, a link or another program's number."""
    if ":" in cell and head_of(cell) in PROGRAMS:
        return True
    return len(cell) > len("game=&deal=") and kinds.kind_of(cell) in (kinds.DECK, kinds.LINK)
