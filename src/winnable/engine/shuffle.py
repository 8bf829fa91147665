"""Deal numbers. Links and catalogs depend on this shuffle, so it never changes."""

LAST_DEAL = 2**53 - 1
# Named so that shuffle.pxd can make them machine words.
_MASK = 0xFFFFFFFFFFFFFFFF
_STEP = 0x9E3779B97F4A7C15
_MIX_1 = 0xBF58476D1CE4E5B9
_MIX_2 = 0x94D049BB133111EB


def shuffle(deal: int) -> list[int]:
    """Return the deck of a deal number: a Fisher-Yates shuffle driven by SplitMix64."""
    deck = list(range(52))
    state = deal
    for i in range(51, 0, -1):
        state = (state + _STEP) & _MASK
        mixed = ((state ^ (state >> 30)) * _MIX_1) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * _MIX_2) & _MASK
        j = (mixed ^ (mixed >> 31)) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return deck
