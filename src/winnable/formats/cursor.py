"""A stream of lines that each format can look ahead in. No line is read before it is needed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.formats.entry import LAYOUT, REFUSED, Entry
from winnable.formats.kinds import BLANK, COMMENT, TOO_LONG, bare_kind, kind_of
from winnable.formats.lines import LONGEST_LAYOUT, LONGEST_LINE, content, plain
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Final

    from winnable.formats.entry import Reader
    from winnable.formats.lines import Rows

_FARTHEST_LOOK = 200
# The rest of an oversized layout is skipped only this far, since it may never end.
_MOST_SKIPPED_LINES = 50_000


class Line:
    """A line's `number` and tidy `text`. `padded` keeps the tabs of its outer cells."""

    def __init__(self, number: int, raw: str) -> None:
        self.number: Final = number
        self.is_too_long: Final = len(raw) > LONGEST_LINE
        self._kind = TOO_LONG if self.is_too_long else bare_kind(raw)
        self.is_bare: Final = bool(self._kind) and not self.is_too_long
        self.padded: Final = raw if self.is_bare else "" if self.is_too_long else plain(raw)
        self.text: Final = self.padded.strip()
        self._content: str | None = None

    @property
    def kind(self) -> str:
        """What it is meant to be."""
        self._kind = self._kind or kind_of(self.text)
        return self._kind

    @property
    def content(self) -> str:
        """Its words, parted by spaces, without a comment."""
        if self._content is None:
            self._content = content(self.text)
        return self._content

    @property
    def is_empty(self) -> bool:
        """Whether it is blank or a comment."""
        return self.kind in (BLANK, COMMENT)


class Cursor:
    """The place reached in a stream of lines."""

    def __init__(self, text_lines: Iterable[str]) -> None:
        self._rest = iter(enumerate(text_lines, 1))
        self._coming: list[Line] = []

    def peek(self, ahead: int = 0) -> Line | None:
        """Return the line at the cursor or a later one, or None past the end."""
        while len(self._coming) <= ahead:
            found = next(self._rest, None)
            if found is None:
                return None
            self._coming.append(Line(found[0], found[1]))
        return self._coming[ahead]

    def filled(self, start: int = 0, *, comments: bool = False) -> Iterator[tuple[int, Line]]:
        """Yield the next few lines that are not empty, each after how far ahead it is."""
        for ahead in range(start, start + _FARTHEST_LOOK):
            line = self.peek(ahead)
            if line is None:
                return
            if line.kind != BLANK and (comments or line.kind != COMMENT):
                yield ahead, line

    def skip(self, count: int = 1) -> None:
        """Move past lines that have been looked at."""
        del self._coming[:count]

    def stop(self) -> None:
        """Leave the rest unread."""
        self._rest, self._coming = iter(enumerate([])), []


class Block:
    """Takes the lines of a layout. Past the limit of size it only looks for their end."""

    def __init__(self, cursor: Cursor, first: Line) -> None:
        self.rows: Rows = []
        self._cursor = cursor
        self._first = first.number
        self._size = 0
        self._is_endless = False

    def take(self, line: Line, text: str) -> None:
        """Move past the line at the cursor, and keep `text` for it."""
        self._cursor.skip()
        self._size += len(text) + 1
        if not self.is_too_long:
            self.rows.append((line.number, text))
        elif self._size > 2 * LONGEST_LINE or line.number - self._first > _MOST_SKIPPED_LINES:
            self._is_endless = True
            self._cursor.stop()

    @property
    def is_too_long(self) -> bool:
        """Whether it is past the limit."""
        return self._size > LONGEST_LAYOUT

    def entry(self, reader: Reader) -> Entry:
        """Return the layout, or its refusal."""
        if not self.is_too_long:
            return Entry(LAYOUT, self.rows, reader)
        fault = message("format.long-layout", count=LONGEST_LAYOUT)
        if self._is_endless:
            fault = message("format.stopped", cause=fault)
        return Entry(REFUSED, [(self._first, "")], fault)
