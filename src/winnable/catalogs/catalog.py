"""Catalogs of certified deals. Reading one needs neither the solver nor a replay."""

import json
import zipfile
import zlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from io import TextIOWrapper
from os import PathLike
from pathlib import Path
from typing import IO, Any, NamedTuple

from winnable.catalogs.proofs import unpack
from winnable.engine.errors import WinnableError, quoted
from winnable.games.levels import LEVELS
from winnable.games.registry import rules_of

DATA = Path(__file__).parent / "data"
VERSION = 2

_FORMAT = "winnable-catalog"
_HEADER = "catalog.json"
_LONGEST_HEADER = 2**26
_LONGEST_ROW = 2**15
# What the zip and JSON readers, and ours, raise on a file that is not what it should be.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError),
    *(ValueError, KeyError, TypeError, AttributeError),
)


class CatalogError(WinnableError):
    """A file that is not a catalog, is damaged, or comes from a later release."""


class _Fields(NamedTuple):
    deal: int
    level: str
    wins: int
    nodes: int
    proof: str


class Entry(_Fields):
    """A certified deal of one game.

    `wins` counts the games in 100 that the simulated player won, and `nodes` the positions
    that the exact search took to find a win.
    """

    # Not in the tuple, which programs unpack into five.
    fair_proof = ""

    def with_fair(self, proof: str) -> "Entry":
        """Return the entry with the fair player's win."""
        entry = Entry(*self)
        entry.fair_proof = proof
        return entry

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves that win the deal."""
        return unpack(self.proof)

    @property
    def fair(self) -> tuple[str, ...] | None:
        """The moves with which the fair player wins the deal, if it does."""
        return unpack(self.fair_proof) or None

    def row(self) -> str:
        """Write the entry as a line of a catalog."""
        return "\t".join(map(str, (*self, self.fair_proof))) + "\n"


class Coverage(NamedTuple):
    """What became of the deals from 1 to `last_deal` in `games`, which share their deals."""

    games: Sequence[str]
    last_deal: int
    certified: int
    unwinnable: int
    undecided: Sequence[int]

    def fields(self) -> dict[str, object]:
        """Return it as a catalog's header and `certify --json` spell it."""
        spelling = {"unwinnable": "lost"}
        return {spelling.get(name, name): value for name, value in self._asdict().items()}


class Catalog:
    """A catalog file. Each game's entries are read when first asked for."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)
        with self._member(_HEADER) as text:
            header = json.loads(text.read(_LONGEST_HEADER))
            if not isinstance(header, dict) or header.get("format") != _FORMAT:
                raise ValueError(f"its format is not {_FORMAT}")
            if not isinstance(header.get("version"), int):
                raise ValueError("it has no version")
            if header["version"] > VERSION:
                raise CatalogError(
                    f"{self.path} is a catalog of version {header['version']}, "
                    f"and this release reads up to version {VERSION}"
                )
            self.version: int = header["version"]
            self.settings: Mapping[str, float] = header.get("settings", {})
            # The fair player's, when it played these deals.
            self.effort = float(self.settings.get("effort", 1))
            self.coverage = tuple(map(_read_coverage, header.get("coverage", ())))
            if not self.coverage:
                raise ValueError("it covers no game")
        self.games = tuple(game for part in self.coverage for game in part.games)
        self._entries: dict[str, Sequence[Entry]] = {}

    def entries(self, game: str) -> Sequence[Entry]:
        """Return a game's entries in deal order: none, if the catalog does not cover it."""
        game = rules_of(game).name
        if game not in self._entries:
            self._entries[game] = tuple(self.stream(game))
        return self._entries[game]

    def find(self, game: str, deal: int) -> Entry | None:
        """Return the entry of a deal number, if it is certified."""
        entries = self.entries(game)
        at = bisect_left(entries, deal, key=lambda entry: entry.deal)
        return entries[at] if at < len(entries) and entries[at].deal == deal else None

    def stream(self, game: str) -> Iterator[Entry]:
        """Yield what `entries` returns, without holding it in memory."""
        game = rules_of(game).name
        if game not in self.games:
            return
        with self._member(f"{game}.tsv") as text:
            previous = number = 0
            while row := text.readline(_LONGEST_ROW):
                number += 1
                entry = _read_entry(row, self.version)
                if entry is None or entry.deal <= previous:
                    raise ValueError(f"line {number} of {game}.tsv is malformed or out of order")
                previous = entry.deal
                yield entry

    def require(self, game: str) -> None:
        """Refuse a game that the catalog does not cover."""
        game = rules_of(game).name
        if game not in self.games:
            raise WinnableError(f"{self.path} has no {game} deals, only {', '.join(self.games)}")

    @contextmanager
    def _member(self, name: str) -> Iterator[TextIOWrapper]:
        with self.path.open("rb") as file:
            try:
                with zipfile.ZipFile(file) as archive:
                    if name not in archive.namelist():
                        raise ValueError(f"it has no {name}")
                    with archive.open(name) as member:
                        yield TextIOWrapper(member, encoding="ascii")
            except CatalogError:
                raise
            except _DAMAGE as error:
                raise CatalogError(f"{self.path} is damaged or not a catalog: {error}") from None


def _read_coverage(fields: Any) -> Coverage:
    match fields:
        case {
            "games": [*games],
            "last_deal": int(last_deal),
            "certified": int(certified),
            "lost": int(unwinnable),
            "undecided": [*undecided],
        } if games and all(isinstance(deal, int) for deal in undecided):
            names = tuple(rules_of(game).name for game in games)
            return Coverage(names, last_deal, certified, unwinnable, tuple(undecided))
    raise ValueError(f"{_HEADER} does not say which deals it covers")


def _read_entry(row: str, version: int) -> Entry | None:
    # Version 1 has no fair line.
    fields = row[:-1].split("\t") + [""] * (version == 1)
    try:
        deal, level, wins, nodes, proof, fair = fields
        entry = Entry(int(deal), level, int(wins), int(nodes), proof)
    except ValueError:
        return None
    return entry.with_fair(fair) if level in LEVELS and row.endswith("\n") else None


def levels_named(name: str | None) -> Sequence[str]:
    """Return the level with this name, in any letter case, or with no name all of them."""
    if name is None:
        return LEVELS
    if str(name).lower() not in LEVELS:
        raise WinnableError(f"unknown level {quoted(str(name))} (choose from {', '.join(LEVELS)})")
    return [name.lower()]


@cache
def shipped() -> Catalog:
    """Return the catalog that comes with the package."""
    return Catalog(DATA / "catalog.zip")


def write_catalog(
    file: IO[bytes],
    coverage: Sequence[Coverage],
    rows: Mapping[str, Iterable[str]],
    settings: Mapping[str, float],
) -> None:
    """Write a catalog from each game's `Entry.row` lines, noting the `settings` that made it."""
    header = {
        "format": _FORMAT,
        "version": VERSION,
        "settings": dict(settings),
        "coverage": [part.fields() for part in coverage],
    }
    members = {_HEADER: [json.dumps(header) + "\n"]} | {f"{game}.tsv": rows[game] for game in rows}
    with zipfile.ZipFile(file, "w") as archive:
        for name, lines in members.items():
            # A bare ZipInfo has a fixed date, so the same deals give the same bytes.
            info = zipfile.ZipInfo(name)
            info.compress_type = zipfile.ZIP_DEFLATED
            info.create_system = 3
            info.external_attr = 0o644 << 16
            with archive.open(info, "w", force_zip64=True) as member:
                for line in lines:
                    member.write(line.encode("ascii"))
