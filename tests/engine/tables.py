"""Small positions for testing one rule at a time. They need not hold all 52 cards."""

from winnable.engine.cards import parse_card, parse_cards, rank_of, write_cards
from winnable.engine.record import Record
from winnable.engine.rules import Position
from winnable.engine.session import Session
from winnable.engine.visibility import face_up
from winnable.games.registry import rules_of

RUN = ("QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H")


def _columns(text, count=7):
    fields = (text.split("/") + [""] * count)[:count]
    hidden = tuple(len(parse_cards(f.partition("_")[0])) if "_" in f else 0 for f in fields)
    return [parse_cards(field.replace("_", "")) for field in fields], hidden


def _homes(tops, base=0):
    homes = [[], [], [], []]
    for top in parse_cards(tops):
        height = (rank_of(top) - base) % 13 + 1
        homes[top // 13] = [top - rank_of(top) + (base + n) % 13 for n in range(height)]
    return homes


def klondike(columns="", *, stock="", waste="", home="", draw=1):
    """`stock` is in drawing order, and `home` names each foundation's top card."""
    dealt, hidden = _columns(columns)
    piles = [*dealt, *_homes(home), parse_cards(stock)[::-1], parse_cards(waste)]
    return Position(rules_of(f"klondike{draw}"), tuple(map(tuple, piles)), hidden, None)


def penguin(beak, columns="", *, flippers="", home=""):
    dealt, hidden = _columns(columns)
    cells = ([[card] for card in parse_cards(flippers)] + [[]] * 7)[:7]
    piles = [*dealt, *_homes(home, rank_of(parse_card(beak))), *cells]
    return Position(rules_of("penguin"), tuple(map(tuple, piles)), hidden, parse_card(beak))


def freecell(columns="", *, cells="", home=""):
    dealt, hidden = _columns(columns, 8)
    piles = [*dealt, *_homes(home), *([[card] for card in parse_cards(cells)] + [[]] * 4)[:4]]
    return Position(rules_of("freecell"), tuple(map(tuple, piles)), hidden, None)


def canfield(base, columns="", *, reserve="", stock="", waste="", home=""):
    """The `reserve` has its top last. Without `home`, only the base card is there."""
    dealt, hidden = _columns(columns, 4)
    homes = _homes(home or base, rank_of(parse_card(base)))
    piles = [*dealt, *homes, parse_cards(stock)[::-1], parse_cards(waste), parse_cards(reserve)]
    return Position(rules_of("canfield"), tuple(map(tuple, piles)), hidden, parse_card(base))


def with_room(free_cells, empty_columns):
    """FreeCell with `RUN` in column 1, KS in column 2, and its empty columns last."""
    fillers = ["AC", "AD", "AH", "AS", "KD", "KH"][empty_columns:]
    cells = "QC QS QD KC"[3 * free_cells :]
    return freecell("/".join([" ".join(RUN), "KS", *fillers]), cells=cells)


def pile(position, name):
    """Write a pile, deepest card first."""
    return write_cards(position.piles[[pile.name for pile in position.rules.piles].index(name)])


def session_at(position, *moves):
    session = Session(Record(position.line(), position))
    for move in moves:
        session.play(move)
    return session


def is_face_up(position, card):
    return card in face_up(position, position.pile_of(card))


def has_seen(positions, card):
    """The plain definition, which the engine's own bookkeeping must agree with."""
    return any(is_face_up(position, card) for position in positions)
