"""The saved progress of a long run.

It is an SQLite database, because a transaction puts a run's totals and the rows that they
count on disk together: a crash at any moment loses nothing saved and counts nothing twice.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from importlib.metadata import version
from pathlib import Path
from time import monotonic
from typing import Any

from winnable.engine.errors import WinnableError

_VERSION = 1
_SECONDS_BETWEEN_SAVES = 1.0


class Checkpoint:
    """A run's `state`, which is None until the first save, and its rows of text by topic."""

    def __init__(self, database: sqlite3.Connection, state: Any) -> None:
        self.state = state
        self._database = database
        self._unsaved: defaultdict[str, list[str]] = defaultdict(list)
        self._saved_at = monotonic()

    @property
    def due(self) -> bool:
        """Whether it is time for another `save`."""
        return monotonic() - self._saved_at >= _SECONDS_BETWEEN_SAVES

    def add(self, topic: str, row: str) -> None:
        """Hold a row until the next `save`."""
        self._unsaved[topic].append(row)

    def save(self, state: object) -> None:
        """Store `state`, as JSON, and the rows added since the last save: all or nothing."""
        blocks = [(topic, "".join(rows)) for topic, rows in self._unsaved.items()]
        with self._database:
            self._database.executemany("INSERT INTO blocks VALUES (?, ?)", blocks)
            self._database.execute("UPDATE run SET state = ?", [json.dumps(state)])
        self.state = state
        self._unsaved.clear()
        self._saved_at = monotonic()

    def rows(self, topic: str) -> Iterator[str]:
        """Yield the saved rows of a topic in order, many to a string."""
        query = "SELECT text FROM blocks WHERE topic = ? ORDER BY rowid"
        for (text,) in self._database.execute(query, [topic]):
            yield text


@contextmanager
def resume(path: Path, plan: Mapping[str, object]) -> Iterator[Checkpoint]:
    """Open or start the checkpoint of the run that `plan` describes, for this process alone.

    The file is removed when the block ends without an error, or with nothing saved.
    """
    plan = {"version": _VERSION, "release": version("winnable"), **plan}
    checkpoint = None
    try:
        with closing(sqlite3.connect(path, timeout=0)) as database:
            checkpoint = Checkpoint(database, _claim(database, path, plan))
            yield checkpoint
            checkpoint.state = None
    except sqlite3.Error as error:
        cause = "another run is using it" if error.sqlite_errorname == "SQLITE_BUSY" else error
        raise WinnableError(f"cannot keep a checkpoint in {path}: {cause}") from None
    finally:
        if checkpoint is not None and checkpoint.state is None:
            path.unlink(missing_ok=True)


def _claim(database: sqlite3.Connection, path: Path, plan: Mapping[str, object]) -> Any:
    database.execute("PRAGMA locking_mode = EXCLUSIVE")
    with database:
        database.execute("BEGIN EXCLUSIVE")
        if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
            database.execute("CREATE TABLE run (plan, state)")
            database.execute("CREATE TABLE blocks (topic, text)")
            database.execute("INSERT INTO run VALUES (?, 'null')", [json.dumps(plan)])
        saved, state = map(json.loads, database.execute("SELECT plan, state FROM run").fetchone())
    differences = [f"{name} {value}" for name, value in saved.items() if plan.get(name) != value]
    differences += [f"no {name}" for name in plan if name not in saved]
    if differences:
        raise WinnableError(
            f"{path} is the checkpoint of another run ({', '.join(differences)}): "
            "finish that run, or delete the file"
        )
    return state
