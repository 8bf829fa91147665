"""Moves in words, with what they achieve. No card is named that the player has not seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.engine.cards import NAMES, shown, spoken
from winnable.engine.moves import DRAW, moved_card
from winnable.engine.piles import CELL, COLUMN, HOME, STOCK, WASTE

if TYPE_CHECKING:
    from winnable.engine.position import Position

# How many moves ahead a move's purpose is looked for.
_FORESIGHT = 12


_ALOUD = {shown(card): spoken(card) for card in range(52)}


def aloud(text: str) -> str:
    """Spell out the cards in a text, for a screen reader."""
    words = [(word, word.rstrip(".,:")) for word in text.split(" ")]
    return " ".join(word.replace(bare, _ALOUD.get(bare, bare)) for word, bare in words)


def mark(position: Position, move: str) -> dict[str, str]:
    """Return the card and the pile that the table points out for a move."""
    if move == DRAW:
        return {"card": "", "pile": ""}
    card, target = position.rules.decode(move)
    return {"card": NAMES[card], "pile": position.rules.piles[target].name}


def deed(position: Position, move: str) -> str:
    """Name a move, as the subject of a sentence."""
    if move != DRAW:
        return "Moving " + _journey(position, move)
    return "Drawing" if _pile(position, STOCK) else "Turning the waste over"


def advise(history: list[Position], line: list[str]) -> str:
    """Word the first move of `line`, which wins from the last position of `history`."""
    position = history[-1]
    if line[0] == DRAW:
        return _advise_draws(history, line)
    return f"Move {_journey(position, line[0])}: it {_purpose(position, line)}."


def _journey(position: Position, move: str) -> str:
    card, target = position.rules.decode(move)
    pile = position.rules.piles[target]
    return f"the {shown(card)} " + ("home" if pile.role == HOME else "to " + pile.label)


def _pile(position: Position, role: str) -> tuple[int, ...]:
    return position.piles[position.rules.with_role(role)[0]]


def _advise_draws(history: list[Position], line: list[str]) -> str:
    position = history[-1]
    taps = next(index for index, move in enumerate(line) if move != DRAW)
    turns = []
    for tap in range(taps):
        if not _pile(position, STOCK):
            turns.append(tap)
        position = position.play(DRAW)
    if not turns:
        action = "Draw " + _times(taps)
    elif turns == [0]:
        action = "Turn the waste over" + (" and draw " + _times(taps - 1) if taps > 1 else "")
    else:
        action = "Tap the stock " + _times(taps)
    card, target = position.rules.decode(line[taps])
    waste = position.rules.with_role(WASTE)[0]
    if card not in position.piles[waste]:
        return action + " to line up the stock for later."
    if any(card in earlier.piles[waste] for earlier in history):
        return f"{action} to reach the {shown(card)}."
    pile = position.rules.piles[target]
    use = "that goes home" if pile.role == HOME else "for " + pile.label
    return f"{action} to reach a card {use}."


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _purpose(position: Position, line: list[str]) -> str:
    rules = position.rules
    card, target = rules.decode(line[0])
    source = position.pile_of(card)
    origin = rules.piles[source]
    after = position.play(line[0])
    if after.won:
        return "wins the game"
    if after.face_down(source) < position.face_down(source):
        return "uncovers a card in " + origin.label
    if origin.role in (COLUMN, CELL) and not after.piles[source]:
        return ("empties " if origin.role == COLUMN else "frees ") + origin.label
    follow_up = _follow_up(position, after, line)
    if follow_up:
        return follow_up
    if rules.piles[target].role == HOME:
        return "builds up the " + rules.piles[target].label
    return "brings a card into play" if origin.role == WASTE else "prepares a later move"


def _follow_up(position: Position, after: Position, line: list[str]) -> str:
    """Name the first later move that the first one makes way for."""
    rules = position.rules
    card, target = rules.decode(line[0])
    source = position.pile_of(card)
    in_column = rules.piles[source].role == COLUMN
    beneath = after.piles[source][after.face_down(source) :] if in_column else ()
    takers = rules.takes(after, target)
    for move in line[1:_FORESIGHT]:
        if move == DRAW:
            continue
        later = moved_card(move)
        if later in beneath:
            verb = "frees" if later in after.piles[source][rules.run_start(after, source) :] else ""
            return f"{verb or 'digs toward'} the {shown(later)}"
        if later in takers and rules.decode(move)[1] == target and _is_face_up(position, later):
            if target in rules.homes:
                return f"lets the {shown(later)} follow"
            return f"makes a place for the {shown(later)}"
    return ""


def _is_face_up(position: Position, card: int) -> bool:
    pile = position.pile_of(card)
    return card in position.piles[pile][position.face_down(pile) :]
