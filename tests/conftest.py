"""What every test needs."""

import gc
import signal

# A shell's background job ignores Ctrl-C, and so would each program that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)

# At the usual threshold a sixth of the time goes on searching modules and catalogs for cycles.
gc.set_threshold(100_000)


def pytest_collection_finish():
    gc.freeze()
