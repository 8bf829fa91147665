import random

import pytest

from tests.engine.tables import canfield, klondike, penguin
from winnable.engine.cards import write_cards
from winnable.engine.piles import STOCK
from winnable.engine.record import replay


def finish(position):
    line = position.rules.finish_line(position)
    assert position.rules.can_finish(position) == bool(line)
    assert not line or replay(position, line).won
    assert all(move == "draw" or move.endswith("-h") for move in line)
    return line


def turns(position, line):
    count = 0
    for move in line:
        count += move == "draw" and not position.cards_in(STOCK)
        position = position.play(move)
    return count


def fewest_turns(start):
    """A plain search through the engine's own moves."""
    layer, seen, count = [start], set(), 0
    while layer:
        following = []
        while layer:
            position = layer.pop()
            if position.won:
                return count
            if position not in seen:
                seen.add(position)
                for move in position.legal_moves():
                    if move == "draw" or move.endswith("-h"):
                        turned = move == "draw" and not position.cards_in(STOCK)
                        (following if turned else layer).append(position.play(move))
        layer, count = following, count + 1
    return None


def test_a_face_down_card_rules_it_out():
    assert finish(klondike("/KS_QS", home="KC KD KH JS")) == []
    assert finish(klondike("KS/QS", home="KC KD KH JS")) == ["QS-h", "KS-h"]


def test_it_is_not_offered_when_draw_3_cannot_reach_the_card():
    talon = {"stock": "JS QS KS", "home": "KC KD KH TS"}
    assert finish(klondike(**talon, draw=3)) == []
    assert finish(klondike(**talon, draw=1))


@pytest.mark.parametrize("draw", [1, 3])
def test_it_wins_whenever_that_is_possible_and_in_the_fewest_turns(draw):
    chance = random.Random(draw)
    outcomes = set()
    for _ in range(150):
        cards = [13 * suit + rank for suit in range(4) for rank in (9, 10, 11)]
        cards.remove(24)
        chance.shuffle(cards)
        cut = chance.randrange(len(cards) + 1)
        talon = {"stock": write_cards(cards[cut:]), "waste": write_cards(cards[:cut])}
        position = klondike("KCQD/KD/KH/KS", home="9C 9D 9H 9S", draw=draw, **talon)
        line = finish(position)
        outcome = turns(position, line) if line else None
        assert outcome == fewest_turns(position)
        outcomes.add(outcome)
    assert len(outcomes) > 2
    assert (None in outcomes) == (draw == 3)


def test_canfield_finishes_once_the_reserve_has_no_face_down_card():
    home = "4C 4D 4H AS"
    assert finish(canfield("5S", "4S", reserve="3S 2S", home=home)) == []
    assert finish(canfield("5S", "4S/3S", reserve="2S", home=home)) == ["2S-h", "3S-h", "4S-h"]
    # The last card of the reserve moves to the emptied column on the way.
    assert finish(canfield("5S", "2S/4S", reserve="3S", home=home)) == ["2S-h", "3S-h", "4S-h"]


def test_canfield_finishes_in_the_fewest_turns_from_any_base_rank():
    chance, outcomes = random.Random(1), set()
    for base in [*range(13)] * 4:
        cards = [13 * suit + (base - below) % 13 for suit in range(4) for below in (1, 2, 3)]
        chance.shuffle(cards)
        cut = chance.randrange(5, len(cards) + 1)
        position = canfield(
            write_cards([base]),
            "/".join(write_cards([card]) for card in cards[:4]),
            reserve=write_cards(cards[4:5]),
            waste=write_cards(cards[5:cut]),
            stock=write_cards(cards[cut:]),
            home=write_cards(13 * suit + (base - 4) % 13 for suit in range(4)),
        )
        line = finish(position)
        outcome = turns(position, line) if line else None
        assert outcome == fewest_turns(position)
        outcomes.add(outcome)
    assert None in outcomes
    assert len(outcomes) > 3


def test_penguin_finishes_by_foundation_moves_alone():
    home = "KC KD KH TS"
    assert finish(penguin("AS", "KSQS", flippers="JS", home=home)) == ["JS-h", "QS-h", "KS-h"]
    assert finish(penguin("AS", "QSKS", flippers="JS", home=home)) == []
