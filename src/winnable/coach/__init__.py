"""The coach: hints, the outlook, Rewind and the review, from a solver that runs elsewhere."""
