import re

from tests.formats.samples import DECK, EASY_DEAL, KLONDIKE, PENGUIN, PENGUIN_DECK, played
from winnable.engine.record import parse_record
from winnable.formats.steps import write_steps
from winnable.formats.text import face, write_text
from winnable.games.registry import GAMES


def test_the_table_shows_every_card_but_those_buried_at_home():
    for rules in GAMES:
        position = played(rules, EASY_DEAL, 0.7).position()
        buried = [card for home in rules.homes for card in position.piles[home][:-1]]
        shown = re.findall(r"\w+[♣♦♥♠]", write_text(position).split("\n", 1)[1])
        assert sorted(shown) == sorted(face(card) for card in range(52) if card not in buried)


def test_colour_changes_nothing_else():
    for rules in GAMES:
        position = played(rules, EASY_DEAL, 0.2).position()
        coloured = write_text(position, colour=True)
        assert "\x1b[31m" in coloured
        plain = [row.rstrip() for row in re.sub("\x1b.*?m", "", coloured).split("\n")]
        assert plain == write_text(position).split("\n")


def steps(rules, text):
    record = parse_record(rules, text)
    return [" ".join(row.split()) for row in write_steps(record.start, record.moves).split("\n")]


def test_klondike_steps_name_piles_draws_and_turned_cards():
    assert steps(KLONDIKE, DECK + ": 7H-3 draw AD-h" + " draw" * 10) == [
        "1 7H-3 7♥ from column 4 onto 8♠ in column 3; turn up Q♦",
        "2 draw draw once, to show A♦",
        "3 AD-h A♦ from the waste to home",
        "4-10 draw draw 7 times, to show A♣",
        "11 draw turn the waste over",
        "12-13 draw draw twice, to show 9♣",
    ]


def test_penguin_steps_name_flippers_and_packets():
    assert steps(PENGUIN, PENGUIN_DECK + ": JC-5 QC-3 6D-a") == [
        "1 JC-5 J♣ from column 2 onto Q♣ in column 5",
        "2 QC-3 Q♣ to J♣ (2 cards) from column 5 onto K♣ in column 3",
        "3 6D-a 6♦ from column 1 to flipper a",
    ]
