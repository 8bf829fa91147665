"""The check that each game's tests make of a pruning rule's switch."""

from tools.soundness import decide
from winnable.solver.native import Status


def searched_both_ways(positions, off, rule, nodes):
    """Assert that `rule` changes no verdict, and return the pairs of outcomes that agree."""
    agreed = []
    for position in positions:
        pruned, plain = decide(position, off, nodes), decide(position, off | rule, nodes)
        assert {pruned.status, plain.status} != {Status.WON, Status.UNWINNABLE}, position
        if pruned.status == plain.status:
            agreed.append((pruned, plain))
    assert {plain.status for _, plain in agreed} >= {Status.WON, Status.UNWINNABLE}
    return agreed
