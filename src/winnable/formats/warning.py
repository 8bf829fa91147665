"""What the library says of input or output that it did not refuse."""


class WinnableWarning(UserWarning):
    """Something was read or written, but perhaps not as its user meant."""
