"""What a hint says."""

import pytest

from tests.app.english import caption, sentence
from tests.app.lost_games import after
from tests.browser.table_setups import klondike_deck
from winnable.coach.wording import advise
from winnable.engine.record import parse_record
from winnable.engine.session import Session
from winnable.engine.view import view_of
from winnable.games.registry import rules_of

DECK = klondike_deck("8S 7H 8C JD KS 6C AH", "3S TC AS")


def hint(made, line):
    positions = Session(parse_record(rules_of("klondike1"), f"{DECK}: {made}")).positions
    return caption(advise(positions[-1], view_of(positions).unseen, line.split()))


@pytest.mark.parametrize(
    ("made", "line", "words"),
    [
        ("", "7H-3", "Move the 7♥ to column 3: it uncovers a card in column 2."),
        ("", "AH-h", "Move the A♥ home: it uncovers a card in column 7."),
        ("", "draw draw TC-4", "Draw twice to reach a card for column 4."),
        ("", "draw draw draw AS-h", "Draw 3 times to reach a card that goes home."),
        ("draw " * 25, "draw draw TC-4", "Draw twice to reach the 10♣."),
        (
            "draw " * 24,
            "draw draw draw TC-4",
            "Turn the waste over and draw twice to reach the 10♣.",
        ),
        ("draw " * 23, "draw draw draw draw TC-4", "Tap the stock 4 times to reach the 10♣."),
        ("draw draw", "TC-4", "Move the 10♣ to column 4: it brings a card into play."),
        ("", "draw", "Draw once to see more of the stock."),
        ("", "draw 7H-3", "Draw once before moving the 7♥ to column 3."),
        ("7H-1", "7H-3 6C-3", "Move the 7♥ to column 3: it makes a place for the 6♣."),
    ],
)
def test_a_hint_says_what_it_achieves(made, line, words):
    assert hint(made, line) == words


def test_a_hint_names_the_card_that_it_frees():
    position = after("penguin", 5, ["QH-2"])
    advice = advise(position, frozenset(), ["AD-a", "4H-3"])
    assert sentence(advice) == "Move the Ace of diamonds to flipper a: it frees the 4 of hearts."
    assert caption(advice) == "Move the A♦ to flipper a: it frees the 4♥."
