"""What every game's rules share: cards, piles, positions, moves, score and clock.

These files also run in the page, on MicroPython, so they keep to the dialect that
docs/architecture.md describes.
"""
