"""The lines of a file as people save it, read in bounded memory."""

import io
import json
from collections.abc import Iterator

from winnable.engine.errors import NotationError
from winnable.formats.lines import LONGEST_LINE

# The rest of an overlong line is skipped only this far, since it may never end.
_MOST_SKIPPED = 64


def file_lines(file: io.BufferedReader, name: str) -> Iterator[str]:
    """Yield each line as it arrives, in UTF-8, UTF-16 or UTF-32, and close the file at the end.

    A line beyond the limit is cut just past it.
    """
    start = file.peek()
    # It goes by a byte-order mark, or else by the zero bytes of the first character.
    encoding = json.detect_encoding(start)
    if _is_binary(start, encoding):
        raise NotationError(f"{name} is not a text file (if it is, save it as UTF-8)")
    with io.TextIOWrapper(file, encoding, errors="replace") as text:
        while line := text.readline(LONGEST_LINE + 1):
            yield line.removesuffix("\n")
            if len(line) > LONGEST_LINE and not line.endswith("\n"):
                _skip_line(text, name)


def _is_binary(start: bytes, encoding: str) -> bool:
    text = start.decode(encoding, errors="replace")
    faults = sum(sign < " " and sign not in "\t\n\r\f\x1b" for sign in text)
    # What is not valid UTF-8 may be a title in an older encoding.
    if not encoding.startswith("utf-8"):
        faults += text.count("\ufffd")
    # One damaged line must not cost a batch its good ones.
    return faults > 8 + len(text) // 50


def _skip_line(text: io.TextIOWrapper, name: str) -> None:
    for _ in range(_MOST_SKIPPED):
        rest = text.readline(LONGEST_LINE)
        if not rest or rest.endswith("\n"):
            return
    raise NotationError(f"{name}: stopped reading, since that line does not end")
