"""Records: where a game starts and the moves made from there, on one line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import check_deck, parse_cards, write_cards
from winnable.engine.errors import IllegalMoveError, NotationError, quoted
from winnable.engine.moves import parse_move
from winnable.engine.position import parse_position
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Final

    from winnable.engine.rules import Position, Rules

MOST_MOVES = 100_000
LONGEST_SOURCE = 2_000
_LONGEST_NUMBER = 20


class Record:
    """A `start` position, the `source` text that names it, and `moves` not yet checked.

    The source is a deal number, a deck line or a position line.
    """

    def __init__(self, source: str, start: Position, moves: Sequence[str] = ()) -> None:
        self.source: Final = source
        self.start: Final = start
        self.moves: Final = tuple(moves)

    def __str__(self) -> str:
        return self.source + (": " + " ".join(self.moves) if self.moves else "")

    @property
    def deal(self) -> int | None:
        """The deal number, if the record starts from one."""
        return int(self.source) if self.source.isdigit() else None

    @property
    def starts_mid_game(self) -> bool:
        """Whether the record starts from a position line instead of a deal."""
        return "/" in self.source

    def with_moves(self, moves: Sequence[str]) -> Record:
        """Return the record of the same start with other moves."""
        return Record(self.source, self.start, moves)

    def position(self) -> Position:
        """Replay the moves and return the position that they reach."""
        return replay(self.start, self.moves) if self.moves else self.start


def numbered_deal(rules: Rules, deal: int) -> Record:
    """Return the record of a deal number."""
    start = rules.deal(rules.deck(deal))
    return Record(str(deal), start)


def dealt_deck(rules: Rules, deck: Sequence[int]) -> Record:
    """Return the record of 52 cards in dealing order."""
    check_deck(deck)
    return Record(write_cards(deck), rules.deal(deck))


def _without_numbering(rules: Rules, text: str) -> str:
    name, _, rest = text.partition(":")
    return rest if rules.numbering and name.strip().lower() == rules.numbering else text


def parse_source(rules: Rules, source: str) -> Record:
    """Read a deal number, a deck line or a position line."""
    source = (_without_numbering(rules, source) if ":" in source else source).strip()
    if not source:
        raise NotationError(message("notation.no-deal"))
    if len(source) > LONGEST_SOURCE:
        raise NotationError(message("notation.long-deal", count=LONGEST_SOURCE))
    if "??" in source:
        raise NotationError(message("notation.view"))
    if "/" in source:
        start = parse_position(rules, source)
        return Record(start.line(), start)
    digits = source[1:] if source[0] == "-" else source
    if digits and not digits.strip("0123456789"):
        if len(source) > _LONGEST_NUMBER:
            raise rules.no_such_deal(quoted(source))
        return numbered_deal(rules, int(source))
    return dealt_deck(rules, parse_cards(source))


def parse_moves(text: str) -> list[str]:
    """Read moves parted by spaces, commas or semicolons, into their standard spelling."""
    words = text.replace(",", " ").replace(";", " ").replace("\u00a0", " ").split()
    if len(words) > MOST_MOVES:
        raise NotationError(message("notation.many-moves", count=MOST_MOVES, found=len(words)))
    spelled: dict[str, str] = {}
    for number, word in enumerate(words, 1):
        if word not in spelled:
            try:
                spelled[word] = parse_move(word)
            except NotationError as error:
                raise NotationError(
                    message("notation.at-move", number=number, cause=error.message)
                ) from None
    return [spelled[word] for word in words]


def parse_record(rules: Rules, text: str) -> Record:
    """Read a source, then optionally a colon and moves. The moves are not played."""
    parts = _without_numbering(rules, text).split(":", 1)
    record = parse_source(rules, parts[0])
    return record.with_moves(parse_moves(parts[1])) if len(parts) == 2 else record


def replay(position: Position, moves: Iterable[str]) -> Position:
    """Play `moves` in turn. An illegal one raises `IllegalMoveError` with its number."""
    play = position.rules.play
    for number, move in enumerate(moves, 1):
        try:
            position = play(position, move)
        except IllegalMoveError as error:
            raise illegal_at(number, move, error) from None
    return position


def illegal_at(number: int, move: str, cause: IllegalMoveError) -> IllegalMoveError:
    """Return the error that names an illegal move's place in a record."""
    return IllegalMoveError(
        message("move.illegal-at", number=number, move=move, cause=cause.message)
    )
