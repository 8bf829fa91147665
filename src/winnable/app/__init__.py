"""The Python that the page runs on MicroPython: everything but drawing and browser glue."""
