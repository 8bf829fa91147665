"""Text that is pasted into the page: its one deal, or else what there is to choose from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.errors import NotationError, WinnableError
from winnable.formats.entries import split_entries
from winnable.formats.entry import Origin
from winnable.formats.lines import split_lines
from winnable.formats.microsoft import with_hashes_read
from winnable.formats.reading import only_one, read_entry
from winnable.formats.views import ViewRecord
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Final

    from winnable.engine.rules import Rules
    from winnable.formats.entry import Entry
    from winnable.formats.views import Reading
    from winnable.locales.message import Message

# The page reads on its main thread, so it must refuse a flood quickly.
LONGEST_TEXT = 100_000
MOST_LINES = 2_000


class Pasted:
    """A text for a game. Once it has been read, `notes` say which lines were taken as headings."""

    def __init__(self, rules: Rules, text: str) -> None:
        if len(text) > LONGEST_TEXT or max(text.count("\n"), text.count("\r")) > MOST_LINES:
            fault = message("format.long-text", lines=MOST_LINES, characters=LONGEST_TEXT)
            raise NotationError(fault)
        self.rules: Final = rules
        self.notes: Final[list[Message]] = []
        self._lines = list(with_hashes_read(rules, split_lines(text)))
        self._origin = Origin("", has_lines=len(self._lines) > 1)

    def entries(self) -> Iterator[Entry]:
        """Yield its entries."""
        return split_entries(self._lines, len(self.rules.columns), self._note)

    def _note(self, heading: Entry) -> None:
        self.notes.append(self._origin.heading_note(heading))

    def read(self, entry: Entry) -> Reading:
        """Read an entry and check that its moves are legal, or raise an error with its line."""
        try:
            reading = read_entry(self.rules, entry)
            if not isinstance(reading, ViewRecord):
                reading.position()
        except WinnableError as error:
            raise self._origin.locate(entry, error) from None
        return reading

    def only_deal(self) -> Reading:
        """Read the one record, layout or view. A layout that is a fresh deal gives a deck line."""
        return only_one(map(self.read, self.entries()))
