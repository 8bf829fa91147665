"""Seeded lines of mostly legal moves, and what comes of them. Run it to print a digest."""

import pickle
import random
from hashlib import sha256

from winnable.engine import table
from winnable.engine.cards import parse_cards, write_cards
from winnable.engine.errors import WinnableError
from winnable.engine.moves import DRAW, TARGETS, move_to
from winnable.engine.record import numbered_deal, replay
from winnable.engine.shuffle import LAST_DEAL, shuffle
from winnable.formats.steps import write_steps
from winnable.games.registry import GAMES
from winnable.solver import solve


def lines(rules, count):
    """Yield a start, a legal line from it, and some moves that might follow."""
    chance = random.Random(rules.name)
    for _ in range(count):
        position = start = numbered_deal(rules, chance.randint(1, rules.last_deal)).start
        line = []
        for _ in range(chance.randrange(120)):
            moves = position.legal_moves()
            if moves:
                line.append(chance.choice(moves))
                position = position.play(line[-1])
        strays = [move_to(chance.randrange(52), chance.choice(TARGETS)) for _ in range(4)]
        # The likeliest to slip through: a card that fits, wherever it lies.
        for target, pile in enumerate(rules.piles):
            strays += [move_to(card, pile.target) for card in rules.takes(position, target)][:2]
        yield start, line, [*strays, DRAW, "Draw", "10h-H", "x"]


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except WinnableError as error:
        return type(error), str(error)


def digest():
    found = []
    for rules in GAMES:
        for start, line, strays in lines(rules, 15):
            found.append(write_steps(start, line))
            found.append(pickle.loads(pickle.dumps(start)).legal_moves())
            for play in (replay, table.replay):
                found += [outcome(play, start, [*line, move]) for move in strays]
        found.append(solve(numbered_deal(rules, 2).start, nodes=10_000).moves)
    for deal in (1, 2**32, LAST_DEAL):
        text = write_cards(shuffle(deal), " ")
        found += [outcome(parse_cards, text.replace("T", ten)) for ten in ("10", "1", "t")]
    return sha256(repr(found).encode()).hexdigest()


if __name__ == "__main__":
    print(digest())
