"""What a spreadsheet's header says of its columns, and so which deal a row holds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import NotationError, quoted
from winnable.formats import kinds
from winnable.formats.cells import plain_number
from winnable.formats.lines import (
    MICROSOFT,
    PROGRAMS,
    SAMPLE_LENGTH,
    content,
    count_cards,
    is_number,
    names_program,
    starts_with_moves,
)
from winnable.games.registry import GAMES
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

_DEAL_NAMES = ["deal" + word for word in ("", "s", "number", "numbers", "no", "nr", "num", "id")]
# A deck or a link in any other column says more than a number, which may only count rows.
_REMARK_NAMES = ("note", "notes", "comment", "comments", "moves")
_LONGEST_NAME = 40
_GAME_NAMES = ("game", "mode", "variant")
_TOTALS = ("total", "totals", "subtotal", "grandtotal", "sum", "count")
# Beside one of these, a number is not ours.
_FOREIGN = PROGRAMS + ("pysolfc", "solvitaire", "spider")
# Beside one of these, it is Microsoft's.
_MICROSOFT = ("microsoft", "freecell", "msfreecell", "microsoftfreecell")


class Columns:
    """The columns under a header. Numbers are read only from those called Deal, the `deals`."""

    def __init__(self, header: list[str]) -> None:
        names = [_name(cell) for cell in header]

        def called(wanted: Sequence[str]) -> list[int]:
            return [at for at, name in enumerate(names) if name in wanted]

        self.width: Final = len(header)
        self.deals: Final = called(_DEAL_NAMES)
        remarks = set(called(_REMARK_NAMES) if self.deals else [])
        self.is_unclear: Final = bool(self.deals) and len(self.deals + called(["seed"])) > 1
        self._decks = [at for at in range(self.width) if at not in remarks]
        self._brackets = [header[at].partition("(")[2] for at in self.deals]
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
        remarks = cells + self._brackets
        foreign = [cell for cell in remarks if _name(cell) in _FOREIGN]
        if is_number(record) and foreign:
            raise NotationError(message("format.sheet.foreign", text=quoted(foreign[0].strip(")"))))
        is_microsoft = is_number(record) and any(_name(cell) in _MICROSOFT for cell in remarks)
        for moves in _picked(cells, self._moves):
            # Such a column may also hold a count, or another program's notation.
            if starts_with_moves(content(moves)) and "=" not in record:
                record += ": " + moves
        # An unquoted separator may have cut the deal short, or moved it along.
        is_first = record == cells[0] and is_number(content(record))
        is_intact = is_first and not is_number("".join(cells[1:2]))
        if any(cells[self.width :]) and not is_intact:
            raise NotationError(message("format.sheet.wide-row"))
        return f"{MICROSOFT}:{record}" if is_microsoft else record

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
    """Tell whether a row may be a header, and calls a column Deal or Seed."""
    is_named = any(_name(cell) in _DEAL_NAMES or cell.lower() == "seed" for cell in cells)
    return is_named and may_be_header(cells)


def _name(cell: str) -> str:
    """Reduce a cell to its letters and digits, less any remark in brackets."""
    words, _, remark = cell[:_LONGEST_NAME].lower().partition("(")
    # `Deal (3)` names a deal, and no column.
    words += remark if is_number(remark.rstrip(")")) else ""
    return "".join([sign for sign in words if "a" <= sign <= "z" or is_number(sign)])


def _picked(cells: list[str], columns: list[int]) -> list[str]:
    return [cells[at] for at in columns if at < len(cells) and cells[at]]


def _can_only_be_deal(cell: str) -> bool:
    """Tell whether a cell is a link, another program's number, or a good part of a deck."""
    if names_program(cell):
        return True
    if len(cell) <= len("game=&deal="):
        return False
    cards = count_cards(cell)
    signs = [sign for sign in cell[:SAMPLE_LENGTH] if sign not in " <>\n"]
    is_mostly_cards = cards >= 13 and 5 * cards > 2 * len(signs)
    return is_mostly_cards or kinds.kind_of(cell) in (kinds.DECK, kinds.LINK)
