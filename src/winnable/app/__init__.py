"""What the page decides: the open game, saves, results, settings and links. Runs on MicroPython."""
