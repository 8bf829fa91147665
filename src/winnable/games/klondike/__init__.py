"""Klondike, in Draw 1 and Draw 3."""
