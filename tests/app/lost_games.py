"""Catalog deals, played until a few moves after they were lost."""

from winnable.engine.record import numbered_deal, replay
from winnable.games.registry import rules_of

_GAMES = {
    "klondike1": (62, "2C-5 8H-3 7C-3 draw draw draw TH-6 9C-6 QS-7 draw draw draw"),
    "klondike3": (4, "6H-1 draw JH-4 draw draw draw 5C-1 draw TC-4 9H-4 draw draw draw"),
    "penguin": (
        5,
        "QH-2 AD-a 4H-3 JC-5 JD-b KH-1 3C-2 JS-c 4C-6 3H-3 QC-2 AS-d 3D-4 3D-e 4D-f AS-4",
    ),
    "freecell": (
        4,
        "AD-h 2D-h 8S-7 7H-7 8D-1 4H-a AH-h 4S-5 KC-b 8D-c 7H-d 7D-7 3H-5 8H-1 7C-1 AS-h 6H-1 JD-3",
    ),
    # Lost with every card seen, so it is a mistake whatever the fair player's weights.
    "canfield": (
        29,
        "AH-2 2H-4 2S-1 draw draw draw draw draw draw KS-1 4C-2 3H-2 draw draw 6D-h 7D-h 9D-3 "
        "draw 8D-h 9D-h QD-2 draw draw JC-2 6C-h draw draw draw draw draw TH-2 9S-2 draw draw "
        "7C-h 2C-1 draw draw TD-h JD-h AD-1 8C-h AC-4 6H-h draw draw draw draw draw draw draw "
        "draw draw draw KD-4 draw draw draw draw draw draw draw draw 8H-2 QS-4 draw draw JH-4 "
        "TC-4 draw draw draw draw",
    ),
}

# The deal, the moves, and the index of the one that lost it: the fifth from the end.
LOST_GAMES = {
    game: (deal, line.split(), len(line.split()) - 5) for game, (deal, line) in _GAMES.items()
}

# The other King would have won, and nothing in sight said so.
COIN_TOSS = ("klondike1", 12, ["QD-2", "JC-2", "KH-1"])

# The fair player's plan here is one good move, and then one that loses.
FAIR_MOVE_LOSES = ("klondike1", 12, ["draw"] * 13 + ["AD-h"] + ["draw"] * 11)

# Unwinnable in Klondike, whether drawing one card or three.
LOST_DEAL = 25


def after(game, deal, moves):
    return replay(numbered_deal(rules_of(game), deal).start, moves)
