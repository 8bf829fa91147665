"""The text of one deal, and where it was found."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import NotationError, WinnableError, quoted
from winnable.formats.lines import LineError
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Final

    from winnable.engine.rules import Rules
    from winnable.formats.lines import Rows
    from winnable.formats.views import Reading
    from winnable.locales.message import Message

    Reader = Callable[[Rules, Rows], Reading]

# The kinds of entry that no single line has.
LAYOUT = "layout"
HEADER = "header"
ROW = "row"
REFUSED = "refused"


class Entry:
    """One deal's `rows`, and the `reader` of their format, or else why they cannot be read.

    `game` is the name of the game that the text says it is for, if it does.
    """

    def __init__(
        self, kind: str, rows: Rows, reader: Reader | Message | str, game: str = ""
    ) -> None:
        self.kind: Final = kind
        self.rows: Final = rows
        self.reader: Final = reader
        self.game: Final = game

    def __reduce__(self) -> tuple[type[Entry], tuple[object, ...]]:
        # Much quicker than the default, and every entry of a batch goes to a worker.
        return Entry, (self.kind, self.rows, self.reader, self.game)

    @property
    def number(self) -> int:
        """The number of its first line."""
        return self.rows[0][0]

    @property
    def text(self) -> str:
        """Its first line."""
        return self.rows[0][1]


class Origin:
    """Where entries come from: a file's `name`, if any, and whether it has lines to tell apart."""

    def __init__(self, name: str, *, has_lines: bool) -> None:
        self._name: Final = name
        self._has_lines: Final = has_lines

    def locate(self, entry: Entry, error: WinnableError) -> WinnableError:
        """Return the same kind of error, with the line of its fault or else of its entry."""
        first = entry.number
        last = max([first] + [number for number, line in entry.rows if line])
        if isinstance(error, LineError):
            first = last = error.number
        kind = NotationError if isinstance(error, NotationError) else type(error)
        if not self._has_lines:
            return kind(error.message)
        return kind(self._placed(error.message, first, last))

    def heading_note(self, entry: Entry) -> Message:
        """Say that a line which might stand for a deal was taken as a heading."""
        note = message("format.heading", text=quoted(entry.text))
        return self._placed(note, entry.number, entry.number)

    def _placed(self, cause: Message | str, first: int, last: int) -> Message:
        if first == last:
            fault = message("format.at-line", number=first, cause=cause)
        else:
            fault = message("format.at-lines", first=first, last=last, cause=cause)
        return message("format.in-file", name=self._name, cause=fault) if self._name else fault
