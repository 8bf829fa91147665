"""What borrows the table from the game: a game with real cards, or practice."""
