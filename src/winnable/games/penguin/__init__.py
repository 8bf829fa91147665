"""Penguin."""
