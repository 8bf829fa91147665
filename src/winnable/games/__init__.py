"""One folder for each game, holding all that is particular to it."""
