"""The fair player's games of a catalog's deals."""

from winnable.catalogs.catalog import Entry
from winnable.catalogs.proofs import pack
from winnable.catalogs.verify import fault_in
from winnable.engine.record import numbered_deal
from winnable.engine.rules import Position
from winnable.engine.view import unseen_at_start
from winnable.games.registry import rules_of
from winnable.solver.fair import autoplay


def fair_proof(start: Position, effort: float = 1) -> str:
    """Spell the fair player's win of a deal, or return nothing if it does not win."""
    game = autoplay(start, unseen_at_start(start), effort=effort)
    return pack(game.moves) if game.won else ""


def unfairness_in(effort: float, game: str, entry: Entry) -> str:
    """Check an entry as `fault_in` does, and that its fair line is what the fair player plays."""
    if fault := fault_in(game, entry):
        return fault
    start = numbered_deal(rules_of(game), entry.deal).start
    if entry.fair_proof and entry.fair_proof != fair_proof(start, effort):
        return f"{game} deal {entry.deal}, fair line: the fair player plays another"
    return ""
