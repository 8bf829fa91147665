"""Tells what a command's SOURCE is: standard input, a file, or the deals themselves."""

import os
import re
import sys

from winnable.engine.errors import WinnableError
from winnable.engine.rules import Rules
from winnable.formats import kinds, lines
from winnable.formats.microsoft import has_microsoft_numbers, labelled_record, names_microsoft
from winnable.formats.sources import RANGE, Batch, file_batch, stream_batch, text_batch

_FILE_ENDING = re.compile(r"[^\s:]*\.[A-Za-z]\w*")


def argument_batch(rules: Rules, source: str) -> Batch:
    """Open a command line's SOURCE. A number or a range wins over a file of that name."""
    if source == "-":
        if sys.stdin is None:
            raise WinnableError("standard input is closed")
        return stream_batch(rules, sys.stdin.fileno(), "standard input")
    is_deal = lines.is_number(source) or RANGE.fullmatch(source)
    is_labelled = labelled_record(source) and (
        has_microsoft_numbers(rules) or names_microsoft(source)
    )
    if not is_deal and (os.path.lexists(source) or (_looks_like_path(source) and not is_labelled)):
        return file_batch(rules, source)
    return text_batch(rules, source)


def _looks_like_path(source: str) -> bool:
    if "\n" in source or "\0" in source or len(source) > lines.LONGEST_LAYOUT:
        return False
    line = lines.tidy(source)
    kind = kinds.kind_of(line)
    is_word = kind in (kinds.SLIP, kinds.OTHER, kinds.NAME, kinds.REMARK) and line[0].isalpha()
    is_spoken = kind == kinds.NAME and " " in line and not re.search(r"[/\\]|\.[A-Za-z]", line)
    if (kind == kinds.PROSE or is_word) and ":" not in line[2:] and not is_spoken:
        return True
    return line.startswith(("./", "../", "~/")) or bool(_FILE_ENDING.fullmatch(line))
