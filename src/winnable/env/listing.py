"""A view as text, with each pile under the name that moves use."""

from winnable.engine.view import View, name_of


def listing(view: View) -> str:
    """Write a line for each pile, deepest card first, with face-down cards in angle brackets."""
    width = max(len(pile.name) for pile in view.rules.piles)
    lines = []
    for index, (pile, cards) in enumerate(zip(view.rules.piles, view.piles, strict=True)):
        names, down = [name_of(card) for card in cards], view.position.face_down(index)
        hidden = [f"<{' '.join(names[:down])}>"] if down else []
        lines.append(" ".join([f"{pile.name:>{width}}:", *hidden, *names[down:]]))
    return "\n".join(lines) + "\n"
