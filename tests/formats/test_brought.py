import json
import re
import textwrap

import pytest

import winnable
from tests.formats import brought
from tests.formats.brought import DIAGRAM, GREEN_FELT, KSOLVE_PROBLEM, LAYOUTS, LINK, MIRRORED
from tests.formats.samples import (
    BOARD,
    DECK,
    DIGITS,
    EASY_DEAL,
    KLONDIKE,
    PENGUIN,
    PENGUIN_BOARD,
    WRAPPED,
    answers,
    played,
    read_deal,
)
from tests.formats.test_reading import ANY_FORMAT
from winnable.engine.cards import write_cards
from winnable.formats.writing import write

HABITS = ANY_FORMAT | {"lower case": str.lower, "no outer spaces": textwrap.dedent}
# In JSON, letter case has a meaning.
SAVED = [(n, h) for n in LAYOUTS for h in HABITS if (n, h) != ("mirrored", "lower case")]


@pytest.mark.parametrize(("name", "habit"), SAVED)
def test_each_kind_gives_its_deal_however_it_was_saved(name, habit):
    assert str(read_deal(KLONDIKE, HABITS[habit](LAYOUTS[name]))) == DECK


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("first", LAYOUTS)
def test_any_kind_may_come_straight_after_any_other(first, gap):
    for second in [*LAYOUTS.values(), BOARD, "\n" + WRAPPED, DIGITS]:
        assert answers(f"{LAYOUTS[first].rstrip()}\n{gap}{second}") == [DECK, DECK]
    assert answers(f"12\n{LAYOUTS[first].rstrip()}\n{gap}42") == ["12", DECK, "42"]


@pytest.mark.parametrize(
    "name", [name for name in LAYOUTS if name[0] in "KM" and "prob" not in name]
)
def test_a_solvers_output_may_be_wrapped_by_a_terminal(name):
    for width in range(72, 133):
        rows = LAYOUTS[name].splitlines()
        cut = [row[at : at + width] for row in rows for at in range(0, len(row) + 1, width)]
        assert answers("\n".join(cut) + "\n7") == [DECK, "7"], width


def test_a_move_alone_on_its_line_is_no_deal_number():
    head = DIAGRAM + brought.RESULT
    assert answers(head + brought.MOVES.replace(" ", "\n")) == [DECK]
    assert answers(head + "42\n5") == [DECK, "42", "5"]
    [deal, fault] = answers(head + "DR2 WH 45 F4\n67")
    assert (deal, fault[:44]) == (DECK, "line 16: '67' may be a deal, or one of the s")


@pytest.mark.parametrize(
    "result",
    [
        "Minimal solution in 111 moves. Took 605378 ms.",
        "Impossible. Max cards in foundation 6 at 40 moves. Took 5335 ms.",
        "Unknown. Max cards in foundation 12 at 73 moves. Took 537305 ms.",
        "Too big.\nTook 3.288 sec., 0.5001 million moves in the move tree.",
        "Unsolvable.\nTook 0.001618 sec., 0.000439 million moves in the move tree.",
    ],
)
def test_any_result_may_follow_a_deal(result):
    assert answers(f"{DIAGRAM}{result}\n{BOARD}{result}\n{DECK}\n{result}") == [DECK] * 3


def diagram_of(position):
    rules, rows = position.rules, []
    clubs, diamonds, hearts, spades = rules.homes
    for place, pile in enumerate([12, *rules.columns, 11, clubs, diamonds, spades, hearts]):
        down = position.hidden[pile] if pile in rules.columns else 0
        cards = position.piles[pile]
        hidden = "".join("-" + write_cards([card]) for card in reversed(cards[:down]))
        rows.append(f"{place:2}: {write_cards(reversed(cards[down:]), ' ')} {hidden}\n")
    return "".join(rows)


def test_a_diagram_may_be_of_any_moment_and_a_replay_gives_each():
    assert diagram_of(read_deal(KLONDIKE, DECK).start).split() == DIAGRAM.split()
    positions = [played(KLONDIKE, EASY_DEAL, tenths / 10).position() for tenths in range(1, 11)]
    for step in (
        "Move AC from tableau 5 on to foundation",
        "  2: Draw 3 cards from the stock pile.",
    ):
        replay = "".join(f"-----\n{step}\n\n{diagram_of(each)}" for each in positions)
        found = answers(DIAGRAM + brought.RESULT + replay + "-----\n" + brought.MOVES)
        assert found == [DECK] + [position.line() for position in positions]


def damaged_diagrams():
    rows = brought.SOLVER_OUTPUT.splitlines(keepends=True)
    for at in range(13):
        yield "".join(rows[:at] + rows[at + 1 :])
        yield "".join(rows[: at + 1] + rows[at:])
        yield "".join([*rows[:at], "--More--\n", *rows[at:]])
    yield from ("".join(rows[at:]) for at in range(12))
    yield from (DIAGRAM.replace(":", mark) for mark in ("", "."))
    yield from (DIAGRAM.replace("JH", "JX"), re.sub("-..", "", DIAGRAM))


@pytest.mark.parametrize("rules", [KLONDIKE, PENGUIN], ids=lambda rules: rules.name)
def test_a_damaged_diagram_never_gives_another_deal(rules):
    for text in damaged_diagrams():
        found = answers(text, rules)
        assert [answer for answer in found if not answer.startswith("line")] in ([], [DECK]), text


def test_records_that_look_like_the_end_of_a_diagram_are_still_records():
    assert answers("9:\n10:\n11: draw\n12:") == ["9", "10", "11: draw", "12"]


@pytest.mark.parametrize(
    "text",
    [
        KSOLVE_PROBLEM.replace("naloT", "nolaT").replace("st", "s10"),
        re.sub(r"\b([cdhs])(\w)\b", r"\2\1", KSOLVE_PROBLEM),
        re.sub(r"\b(\w)([CDHS])\b", r"\2\1", BOARD).lower(),
        re.sub(r"\b(\w)([CDHS])\b", r"\2\1", WRAPPED.replace("\n", " ")),
        MIRRORED.replace("[]", '""'),
    ],
)
def test_other_spellings(text):
    assert answers(text) == [DECK]


def test_a_game_under_way_whose_columns_shorten_is_not_mirrored():
    columns = "KCQDJCTD9C8D7C/KDQCJDTC9D8C/KHQSJHTS9H/KSQHJSTH/AC2C_3C/AD_2D/AH"
    stock = "4C5C6C3D4D5D6D7D2H3H4H5H6H7H8HAS2S3S4S5S6S7S8S9S"
    position = winnable.read("klondike3", f"{columns}/////{stock}/")
    assert winnable.read("klondike3", position.write("solvitaire")) == position


FRESH_VIEW = winnable.read("klondike3", DECK).view()
UNKNOWN_CARDS = {
    "KSolve": re.sub(r"(?<= )\w\w\b", "?", KSOLVE_PROBLEM),
    "Solvitaire": json.dumps(
        {
            "tableau piles": [
                ["##"] * (len(column) - 1) + column[-1:]
                for column in json.loads(MIRRORED)["tableau piles"]
            ],
            "foundations": [""] * 4,
            "stock": ["##"] * 24,
            "waste": "",
        },
        indent=4,
    ),
    "board": str(FRESH_VIEW).replace("<??>", "##").replace("??", "##"),
    "link": f"https://example.org/?game=klondike3&deal={FRESH_VIEW.line}",
    "escaped link": f"?game=klondike3&deal={FRESH_VIEW.line.replace('?', '%3F')}",
}


@pytest.mark.parametrize("name", UNKNOWN_CARDS)
def test_unknown_cards_make_a_view(name):
    assert winnable.read_view("klondike3", UNKNOWN_CARDS[name]) == FRESH_VIEW
    with pytest.raises(winnable.NotationError, match=r"this is a view.*winnable advise"):
        winnable.read("klondike3", UNKNOWN_CARDS[name])


@pytest.mark.parametrize("text", [KSOLVE_PROBLEM.replace("dq", "?"), re.sub("[<>]", "", BOARD)])
def test_a_problem_with_one_unknown_card_is_still_a_fresh_deal(text):
    view = winnable.read_view("klondike3", text.replace("QD", "?"))
    assert (view.unseen, view.piles["4"]) == (("QD",), ("6D", "2H", "??", "7H"))
    assert [view.face_down[column] for column in "1234567"] == list(range(7))


LABELS = ["Game 1: ", "Game #12: ", "112. ", "112.", "112) ", "7: ", "3\t", "Deal 3: ", "- "]
LABELS += ["As dealt: ", "Anna's 4th: ", "deck=", "12:30 ", "第1局: ", "Game 1:\n"]


@pytest.mark.parametrize("label", LABELS)
def test_a_deck_may_have_a_label(label):
    decks = [DECK, WRAPPED, DIGITS, WRAPPED.replace("\n", " ").replace("T", "10").lower()]
    # A wrapped deck's first line is too short to tell a label from a card, without the colon.
    decks = decks if label.endswith(": ") and label[0].isalpha() else [DECK, DIGITS]
    assert answers("\n".join(label + deck.strip() for deck in decks)) == [DECK] * len(decks)
    assert answers(f"{label}{DECK}: 7H-3") == [DECK + ": 7H-3"]


@pytest.mark.parametrize(
    ("text", "deal"),
    [
        (LINK, "1: draw 7D-7"),
        (LINK.replace(",", "%2C") + "&lang=de#top", "1: draw 7D-7"),
        (LINK.replace("&", "&amp;").replace(",", ", "), "1: draw 7D-7"),
        (f"Try [this one]({LINK}).", "1: draw 7D-7"),
        (f'"{LINK.upper()}",,', "1: draw 7D-7"),
        ("file:///site/index.html?deal=12&day=2024-03-01&game=klondike3", "12"),
        ("?game=klondike3&deal=12", "12"),
        ("https://example.org/cards/klondike3/?deal=1&moves=draw", "1: draw"),
        ("https://example.org/penguin/?game=klondike3&deal=12", "12"),
        (f"5 # like {LINK}", "5"),
        (GREEN_FELT, "greenfelt:1"),
        ("<www.greenfelt.net/klondike3/?x=y&game=4294967295>", "greenfelt:4294967295"),
    ],
)
def test_a_link_gives_its_position(text, deal):
    assert answers(text) == answers(deal)
    assert answers(f"Mine, all of them\n{text}\n{text}") == answers(deal) * 2


def test_green_felts_other_page_is_draw_1():
    link = GREEN_FELT.replace("klondike3", "klondike")
    assert winnable.read("klondike1", link) == winnable.read("klondike1", "greenfelt:1")
    assert answers(link) == ["this deal is for Klondike Draw 1, not Klondike Draw 3"]


@pytest.mark.parametrize("format", ["board", "solvitaire", "position"])
@pytest.mark.parametrize("share", [0, 0.5])
def test_a_layout_of_another_game_is_told_which(format, share):
    [fault] = answers(write(played(PENGUIN, EASY_DEAL, share), format))
    assert "this looks like Penguin, not Klondike Draw 3" in fault
    [fault] = answers(write(played(KLONDIKE, EASY_DEAL, share), format), PENGUIN)
    assert "this looks like Klondike Draw 1 or Klondike Draw 3, not Penguin" in fault


def test_a_layout_that_suits_no_game_is_told_none():
    assert "looks like" not in answers(PENGUIN_BOARD.replace("6D", "9H"))[0]
