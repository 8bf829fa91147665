"""Prints a batch's answers as they come, without a system call for each."""

import sys
import threading
from contextlib import suppress

_WAIT_SECONDS = 0.05
# In characters. A much larger block would take fresh pages from the system each time.
_BLOCK = 24_000


class Printer:
    """Gathers text, and writes it within a twentieth of a second, or at once if `prompt`."""

    def __init__(self, *, prompt: bool) -> None:
        self._prompt = prompt
        self._texts: list[str] = []
        self._size = 0
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._writer = threading.Thread(target=self._keep_writing, daemon=True)
        self._fault: OSError | None = None

    def print(self, text: str) -> None:
        """Add text, or raise the `OSError` that earlier text met."""
        self._texts.append(text)
        self._size += len(text)
        # A reader that lags must hold the batch up, or memory would grow.
        if self._prompt or self._fault or self._size >= _BLOCK:
            self._size = 0
            self.flush()
        elif self._writer.ident is None:
            # Not before, so that the workers are forked from a single thread.
            self._writer.start()

    def flush(self) -> None:
        """Write all that waits."""
        with self._lock:
            if self._fault:
                raise self._fault
            texts = self._texts[:]
            del self._texts[: len(texts)]
            try:
                sys.stdout.write("".join(texts))
                sys.stdout.flush()
            except OSError as fault:
                self._fault = fault
                raise

    def close(self) -> None:
        """Write the rest."""
        self._closed.set()
        self.flush()

    def _keep_writing(self) -> None:
        with suppress(OSError):
            while not self._closed.wait(_WAIT_SECONDS):
                if self._texts:
                    self.flush()
