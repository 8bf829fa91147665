"""All that the table knows of a game. It holds no rule and no face-down card."""

from typing import TypeAlias, TypedDict

from winnable.engine.piles import Role
from winnable.locales.message import Message

# In notation: `7H`, `TS`.
Card: TypeAlias = str


class PileView(TypedDict):
    # The `data-pile` hook: `1`, `a`, `stock`, `waste`, `home-C`.
    name: str
    role: Role
    label: Message
    # The most cards that it ever shows at once: a column's greatest length, the waste's fan.
    fan: int
    # How many face-down cards lie under `cards`.
    down: int
    # The face-up cards, deepest first.
    cards: list[Card]
    # The rank that it takes when empty (`A`, `T`, `K`), or nothing.
    rank: str
    # A foundation's suit (`C`, `D`, `H`, `S`), or nothing.
    suit: str


class BaseCard(TypedDict):
    """The card whose rank starts the foundations."""

    card: Card
    name: Message | str
    # The id of the drawing that marks it.
    badge: str


class TableView(TypedDict):
    piles: list[PileView]
    base: BaseCard | None
    # The ranks that start a foundation and a column, in a game where they vary.
    legend: list[Message]
    # Each card that can be lifted, with the move that drops it on each pile that takes it.
    lifts: dict[Card, dict[str, str]]
    # In the same form, moves that look right and are refused. To try one is to be told why.
    refusals: dict[Card, dict[str, str]]
    # Whether a tap of the stock is a move.
    draws: bool


class MarkedMove(TypedDict):
    """A move as the table points it out. With no card, it is a tap of the stock."""

    card: Card
    pile: str
