"""Deals and positions arranged for the table's tests."""

from winnable.engine.cards import NAMES

# Where the face-up card of each column lies in a Klondike deck line.
_TOPS = (0, 7, 13, 18, 22, 25, 27)


def _others(used):
    return [card for card in NAMES if card not in used]


def klondike_deck(tops, drawn):
    """A deck line whose columns show `tops`, and whose stock starts with `drawn`."""
    placed = dict(zip(_TOPS, tops.split(), strict=True)) | dict(enumerate(drawn.split(), 28))
    rest = iter(_others(placed.values()))
    return "".join(placed.get(index) or next(rest) for index in range(52))


def _longest_klondike():
    run = [rank + "SH"[index % 2] for index, rank in enumerate("KQJT98765432A")]
    rest = _others(run)
    homes, down, tops, stock, waste = rest[:6], rest[6:12], rest[12:18], rest[18:30], rest[30:]
    piles = [*tops, [*down, "_", *run], homes, "", "", "", stock, waste]
    return "/".join("".join(pile) for pile in piles)


def _longest_penguin():
    run = [rank + "S" for rank in "KQJT98765432A"]
    rest = _others([*run, "AC", "AD", "AH"])
    columns = [rest[index:28:6] for index in range(6)]
    piles = [*columns, rest[28:34] + run, "AC", "AD", "AH", "", rest[34], "", rest[35], *[""] * 4]
    return "AS@" + "/".join("".join(pile) for pile in piles)


def _longest_freecell():
    run = [rank + "SH"[index % 2] for index, rank in enumerate("KQJT98765432A")]
    rest = _others(run)
    columns = [rest[index:32:7] for index in range(7)]
    piles = [*columns[:6], rest[32:38] + run, columns[6], *[""] * 4, rest[38], "", "", ""]
    return "/".join("".join(pile) for pile in piles)


# The 7H fits on either black 8 and the 6C on it; the AH can go home; the KS and JD are stuck.
CHOICES = klondike_deck("8S 7H 8C JD KS 6C AH", "3S 2S AS")

# Column 7 holds 19 cards.
LONGEST = {
    "klondike3": _longest_klondike(),
    "penguin": _longest_penguin(),
    "freecell": _longest_freecell(),
}

# FreeCell with one cell and column 8 free: four cards can move, or two into that column. Five lie
# from the 9H, which fits on the TS, and three from the 7H, which fits on the 8C.
CRAMPED = (
    "KCKHKSTCTDTH9H8S7H6S5H/ACADAHASQCTS/2C2D2H2SQD8C/3C3D3H3SJCQH/4C4D4H4SJDQS/5C5D5S6C6DJHJS/"
    "6H7C7D7S8D8HKD//////9C/9D/9S/"
)


def nearly_won(left):
    """A Klondike position whose stock holds the last `left` cards of each suit, in order."""
    suits = [NAMES[start : start + 13] for start in range(0, 52, 13)]
    homes = ["".join(suit[: 13 - left]) for suit in suits]
    stock = "".join(suit[12 - rank] for rank in range(left) for suit in suits)
    return "/".join([*[""] * 7, *homes, stock, ""])
