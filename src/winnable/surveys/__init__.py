"""Surveys: what share of a game's deals can be won."""
