"""The stored proofs of the deals that are too hard for the page's solver to win at once."""

from collections.abc import Sequence

from winnable.catalogs.catalog import shipped
from winnable.coach.analysis import QUICK, proof_file
from winnable.engine.rules import Rules
from winnable.games.registry import GAMES

# Well under the page's quick search, so that a change in the search order leaves no deal out.
HARD_NODES = QUICK[0] // 4


def hard_proofs(games: Sequence[Rules] = GAMES) -> dict[str, dict[int, str]]:
    """Return each game's file of them, with the moves by deal."""
    return {
        proof_file(rules.name): {
            entry.deal: " ".join(entry.moves)
            for entry in shipped().entries(rules.name)
            if entry.nodes > HARD_NODES
        }
        for rules in games
    }
