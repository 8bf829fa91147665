"""Writes the position that a record reaches, or a view, in any format."""

import warnings
from typing import Literal, get_args

from winnable.engine.cards import parse_cards, write_cards
from winnable.engine.errors import NotationError, WinnableError, quoted
from winnable.engine.piles import CELL
from winnable.engine.record import Record
from winnable.engine.rules import Position
from winnable.engine.view import View
from winnable.formats.board import write_board
from winnable.formats.digits import write_digits
from winnable.formats.solvitaire import write_solvitaire
from winnable.formats.text import write_text
from winnable.formats.views import ViewRecord, view_after
from winnable.formats.warning import WinnableWarning

Format = Literal["text", "record", "position", "view", "board", "solvitaire", "digits", "svg"]


def write(record: Record | ViewRecord, format: Format, *, colour: bool = False) -> str:
    """Play the record's moves and write the result, with no final newline."""
    if isinstance(record, ViewRecord) or format == "view":
        return write_view(view_after(record), format)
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
            return _solvitaire(position)
        case "digits":
            if record.starts_mid_game or position != record.start:
                raise WinnableError("digits hold only a fresh deal: use board for a game under way")
            return write_digits(parse_cards(_spelled_out(record)))
        case "svg":
            return _svg(position)
    raise _unknown(format)


def write_view(view: View, format: Format) -> str:
    """Write a view, with no final newline, or refuse a format that would name an unseen card."""
    match format:
        case "view" | "position":
            return view.line()
        # Unlike the table of a position, this reads back.
        case "text" | "board":
            return write_board(view.position, view.unseen)
        # It draws only the cards that show.
        case "svg":
            return _svg(view.position)
        case "record" | "solvitaire" | "digits":
            if not view.unseen:
                return write(Record(view.line(), view.position), format)
            raise WinnableError(
                f"the {format} format needs every card, and this is a view: "
                "write it as view or board, or give it to 'winnable advise'"
            )
    raise _unknown(format)


def _solvitaire(position: Position) -> str:
    if position.cards_in(CELL):
        note = 'Solvitaire cannot read "cells", which this position needs, but ReSolvitaire can'
        warnings.warn(note, WinnableWarning, stacklevel=1)
    return write_solvitaire(position)


def _svg(position: Position) -> str:
    # The deck is drawn when it is imported.
    from winnable.art import position_svg

    return position_svg(position).strip()


def _unknown(format: str) -> NotationError:
    names = ", ".join(get_args(Format))
    return NotationError(f"unknown format {quoted(str(format))} (choose from {names})")


def _spelled_out(record: Record) -> str:
    """Return the record's source, with a deal number turned into its deck line."""
    deal = record.deal
    return record.source if deal is None else write_cards(record.start.rules.deck(deal))
