"""Microsoft's deal numbers, as FreeCell Pro extends them."""

LAST_DEAL = 2**33 - 1


def microsoft_shuffle(deal: int) -> list[int]:
    """Return the deck of a deal from 1 to `LAST_DEAL`, in dealing order."""
    # Microsoft's generator gives 15 bits of 31. The later deals are told apart by a 16th.
    mask = 0xFFFF if deal >> 32 else 0x7FFF
    offset = 1 if deal >> 32 else deal >> 31 << 15
    deck = [13 * (place % 4) + place // 4 for place in range(52)]
    state = deal
    for last in range(51, 0, -1):
        state = (state * 214_013 + 2_531_011) & 0xFFFFFFFF
        place = ((state >> 16 & mask) + offset) % (last + 1)
        deck[last], deck[place] = deck[place], deck[last]
    deck.reverse()
    return deck
