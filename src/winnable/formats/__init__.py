"""Deals in and out, in our notation and in other programs'.

`pasted` and what it imports also run in the page, so they keep to the engine's dialect.
"""
