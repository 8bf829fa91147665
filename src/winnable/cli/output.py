"""What commands print: JSON lines on standard output, one-line errors on standard error."""

import io
import json
import os
import sys
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from winnable.formats.warning import WinnableWarning

BAD_INPUT = 2


def print_json(fields: Mapping[str, object]) -> None:
    """Print one object on one line, at once."""
    print(json.dumps(fields), flush=True)


def complain(message: str) -> None:
    """Print one line on standard error, with no character that a terminal would obey."""
    line = "".join(sign if sign.isprintable() else "?" for sign in " ".join(message.split()))
    print("winnable:", line, file=sys.stderr, flush=True)


@contextmanager
def warnings_as_lines() -> Iterator[None]:
    """Print each warning as an error is printed."""
    with warnings.catch_warnings(action="always", category=WinnableWarning):
        warnings.showwarning = lambda message, *_place, **_more: complain(str(message))
        yield


def describe(error: Exception) -> str:
    """Name an error's cause, and for a file error its file."""
    if not isinstance(error, OSError) or not error.strerror:
        return str(error)
    cause = error.strerror[0].lower() + error.strerror[1:]
    return cause if error.filename is None else f"{error.filename}: {cause}"


def prepare_streams() -> None:
    """Write UTF-8 whatever the locale, since tables hold suits, and discard what has no stream."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), "utf-8", "replace"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
