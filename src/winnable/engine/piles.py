"""The places on a table. The rest of the project tells piles apart by role, not by game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, Literal, TypeAlias

from winnable.engine.cards import SUITS
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.locales.message import Message

Role: TypeAlias = Literal["column", "home", "stock", "waste", "cell", "reserve"]

COLUMN: Final = "column"
HOME: Final = "home"
STOCK: Final = "stock"
WASTE: Final = "waste"
CELL: Final = "cell"
# A pile of which only the top card is face up.
RESERVE: Final = "reserve"


class Pile:
    """A place for cards: its stable `name`, its `role`, and the `label` that people read."""

    def __init__(self, name: str, role: Role, label: Message, fan: int = 1) -> None:
        self.name: Final = name
        self.role: Final = role
        self.label: Final = label
        # The most cards that it ever shows at once.
        self.fan: Final = fan
        # What follows the dash in a move that ends here.
        self.target: Final = "h" if role == HOME else name


def columns(count: int, longest: int) -> list[Pile]:
    """Make the columns `1` to `count`, none of which can grow beyond `longest` cards."""
    names = [str(number) for number in range(1, count + 1)]
    return [Pile(name, COLUMN, message("pile.column", name=name), longest) for name in names]


def homes() -> list[Pile]:
    """Make the four foundations, in suit order."""
    return [
        Pile("home-" + suit, HOME, message("pile.home", suit=message("suit." + suit)))
        for suit in SUITS
    ]


def stock_and_waste(fan: int) -> list[Pile]:
    """Make a stock, and a waste that shows its last `fan` cards."""
    stock = Pile("stock", STOCK, message("pile.stock"))
    return [stock, Pile("waste", WASTE, message("pile.waste"), fan)]
