"""A bare line takes a short cut, which must change nothing."""

import random

import pytest

from winnable.engine.cards import write_cards
from winnable.engine.errors import WinnableError
from winnable.engine.shuffle import shuffle
from winnable.formats import cursor
from winnable.formats.reading import read_entry
from winnable.formats.sources import text_batch
from winnable.games.registry import GAMES

DECK = write_cards(shuffle(1))
LINES = [
    *("7", "12", "0", "007", "9" * 17, "9" * 25, "9" * 30, "9" * 31),
    *(DECK, write_cards(shuffle(2), " "), DECK + " ", "2C" * 52, DECK[2:], DECK[:50], DECK[50:]),
    *("", "# note", "My deals", "Deal 3", "deal,won", "deal", "5,yes", "0: AS", "1: draw"),
    *("Solved in 90 moves", "DR2 NEW F4 42 WH", "(Deal Result: Solved", "A B C D E", "Talon: AS"),
]


def readings(rules, text):
    found = []
    try:
        for entry in text_batch(rules, text).entries:
            found.append((entry.kind, entry.rows))
            try:
                found.append(read_entry(rules, entry).source)
            except WinnableError as error:
                found.append(str(error))
    except WinnableError as error:
        found.append(str(error))
    return found


@pytest.mark.parametrize("rules", GAMES)
def test_bare_lines_read_as_any_others_whatever_is_around_them(rules, monkeypatch):
    chance = random.Random(rules.name)
    texts = ["\n".join(chance.choices(LINES, k=chance.randint(1, 6))) for _ in range(400)]
    quick = [readings(rules, text) for text in texts]
    monkeypatch.setattr(cursor, "bare_kind", lambda line: "")
    assert [readings(rules, text) for text in texts] == quick
