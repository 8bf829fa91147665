"""The `winnable` command."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence

from winnable.cli.output import BAD_INPUT, complain, describe, prepare_streams, warnings_as_lines
from winnable.engine.errors import WinnableError

# What a shell reports for a program that SIGINT or SIGPIPE ended.
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, by default this process's, and return its exit status."""
    prepare_streams()
    if arguments is None:
        # Start-up makes many objects and no garbage, and the exit need not look for any.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
    try:
        # Imported here so that Ctrl-C during start-up is as quiet as later.
        from winnable.cli.commands import run

        try:
            with warnings_as_lines():
                return run(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        complain("interrupted")
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except (WinnableError, OSError) as error:
        complain(describe(error))
        return BAD_INPUT
