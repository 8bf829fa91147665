"""Writes the position that a record reaches, in any format."""

from typing import Literal, get_args

from winnable.engine.cards import parse_cards, write_cards
from winnable.engine.errors import NotationError, WinnableError, quoted
from winnable.engine.record import Record
from winnable.engine.shuffle import shuffle
from winnable.formats.board import write_board
from winnable.formats.digits import write_digits
from winnable.formats.solvitaire import write_solvitaire
from winnable.formats.text import write_text

Format = Literal["text", "record", "position", "board", "solvitaire", "digits", "svg"]


def write(record: Record, format: Format, *, colour: bool = False) -> str:
    """Play the record's moves and write the result, with no final newline."""
    position = record.position()
    match format:
        case "text":
            return write_text(position, colour=colour)
        case "record":
            return str(Record(_spelled_out(record), record.start, record.moves))
        case "position":
            return position.line()
        case "board":
            return write_board(position)
        case "solvitaire":
            return write_solvitaire(position)
        case "digits":
            if record.starts_mid_game or position != record.start:
                raise WinnableError("digits hold only a fresh deal: use board for a game under way")
            return write_digits(parse_cards(_spelled_out(record)))
        case "svg":
            # The deck is drawn when it is imported.
            from winnable.art import position_svg

            return position_svg(position).strip()
    names = ", ".join(get_args(Format))
    raise NotationError(f"unknown format {quoted(str(format))} (choose from {names})")


def _spelled_out(record: Record) -> str:
    """Return the record's source, with a deal number turned into its deck line."""
    return record.source if record.deal is None else write_cards(shuffle(record.deal))
