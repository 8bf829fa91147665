"""Catalogs of certified deals: reading, making, grading and checking them."""
