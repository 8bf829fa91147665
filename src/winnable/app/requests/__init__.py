"""A module for each `to` of protocol/requests.py. Its `serve` answers those requests."""
