"""A game's older results, in volumes of a few hundred that each carry their totals.

A volume is a line of JSON with the version and a checksum of the rest, a line of totals, and then
the results in order of time. So the records are known without reading a single result.
"""

from __future__ import annotations

import json
from binascii import crc32
from typing import TYPE_CHECKING

from winnable.app.outcome import ENDING_AT, identity, is_line, is_won
from winnable.app.stored_json import SaveError, versioned
from winnable.app.totals import Totals, add_up
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Sequence

    from winnable.app.store import Store

VERSION = 2
ARCHIVE = "archive."
VOLUME_SIZE = 500


class Volume:
    """One stored volume. `text` holds its results."""

    def __init__(self, stored: str) -> None:
        parts = stored.split("\n", 1)
        checksum = versioned(parts[0], VERSION).get("checksum")
        if len(parts) != 2 or checksum != crc32(parts[1].encode()):
            raise SaveError(message("stored.bad-checksum"))
        self._numbers, _, self.text = parts[1].partition("\n")

    def totals(self) -> Totals:
        """Return what its results add up to."""
        return Totals(json.loads(self._numbers))

    def lines(self) -> list[str]:
        """List its results."""
        return self.text.split("\n")


def readable_lines(stored: str) -> list[str]:
    """List the whole results in a volume, however damaged it is. Its last may have been cut."""
    return [line for line in stored.split("\n")[:-1] if is_line(line)]


def _united(ours: list[str], theirs: list[str]) -> tuple[list[str], int]:
    """Return one result for each attempt, a win before a loss, and how many came from `theirs`."""
    # MicroPython's dictionaries slow down as they grow, and its sort on a list that is in order.
    heaps: dict[bytes, dict[bytes, str]] = {}
    taken = 0
    for counts, lines in enumerate((ours, theirs)):
        for line in lines:
            attempt = identity(line)
            heap = heaps.get(attempt[:2]) or heaps.setdefault(attempt[:2], {})
            if attempt not in heap or (is_won(line) and not is_won(heap[attempt])):
                heap[attempt] = line
                taken += counts
    return sorted([line for heap in heaps.values() for line in heap.values()]), taken


class Archive:
    """Reads one game's volumes, and works out how storage must change to add to them."""

    def __init__(self, store: Store, game: str) -> None:
        self._store = store
        self._prefix = f"{ARCHIVE}{game}."
        # By name, oldest first.
        self.volumes: list[tuple[str, Volume]] = []
        rescued: list[str] = []

        def parse(stored: str) -> Volume:
            try:
                return Volume(stored)
            except SaveError:
                rescued.extend(readable_lines(stored))
                raise

        for name in store.names(self._prefix):
            volume = store.load_once(name, parse, message("stored.an-archive"))
            if volume is not None:
                self.volumes.append((name, volume))
        if rescued:
            changes = self.merging(rescued)[0]
            if store.write_all(changes):
                self.volumes = [(n, Volume(changes[n])) for n in sorted(changes) if changes[n]]

    def containing(self, text: str) -> list[str]:
        """List the results that hold this text."""
        holders = [volume for _, volume in self.volumes if text in volume.text]
        return [line for volume in holders for line in volume.lines() if text in line]

    def adding(self, lines: list[str]) -> dict[str, str]:
        """Return the changes that add results of attempts that the archive does not know."""
        earliest = min(lines)
        earlier = [name for name, _ in self.volumes if name < self._prefix + earliest]
        return self._rewriting(self.volumes[max(0, len(earlier) - 1) :], lines, [])[0]

    def merging(self, theirs: list[str], ours: Sequence[str] = ()) -> tuple[dict[str, str], int]:
        """Return the changes that add any results, and how many of `theirs` are news."""
        return self._rewriting(self.volumes, list(ours), theirs)

    def _rewriting(
        self, replaced: list[tuple[str, Volume]], ours: list[str], theirs: list[str]
    ) -> tuple[dict[str, str], int]:
        lines, taken = _united([old for _, v in replaced for old in v.lines()] + ours, theirs)
        changes = {name: "" for name, _ in replaced}
        for start in range(0, len(lines), VOLUME_SIZE):
            part = lines[start : start + VOLUME_SIZE]
            body = "\n".join([json.dumps(add_up(part).numbers)] + part)
            head = f'{{"version": {VERSION}, "checksum": {crc32(body.encode())}}}'
            changes[self._prefix + part[0][:ENDING_AT]] = head + "\n" + body
        return changes, taken
