"""The errors that bad input raises. Each message is one line that names the cause."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.locales.english import in_english

if TYPE_CHECKING:
    from winnable.locales.message import Message

QUOTE_LENGTH = 24


class WinnableError(ValueError):
    """Input that cannot be used. Only an error that no player can meet has a plain `message`."""

    def __init__(self, message: Message | str = "", *details: object) -> None:
        super().__init__(in_english(message), *details)
        self.message = message


class NotationError(WinnableError):
    """Text that is not a game, card, deck, position or move."""


class IllegalMoveError(WinnableError):
    """A well-formed move that the rules refuse."""


def quoted(text: str) -> str:
    """Quote a user's text for a message: short, and free of control characters."""
    shown = "".join(c if _is_printable(ord(c)) else "?" for c in text[:QUOTE_LENGTH])
    return "'" + shown + ("…'" if len(text) > QUOTE_LENGTH else "'")


def _is_printable(code: int) -> bool:
    control = code < 0x20 or 0x7F <= code < 0xA0
    return not (control or 0x2028 <= code <= 0x202E or 0xD800 <= code <= 0xDFFF)
