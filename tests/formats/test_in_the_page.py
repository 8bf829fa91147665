import json
import random
from functools import cache
from itertools import cycle, islice

from tests import micropython
from tests.formats import (
    brought,
    test_brought,
    test_freecell,
    test_reading,
    test_refusals,
    test_titles,
)
from tests.formats.damage import damaged_texts, edited, sound_texts
from tests.formats.samples import DECK, KLONDIKE, read_deal, solver_output
from winnable.formats.lines import LONGEST_LAYOUT
from winnable.formats.pasted import LONGEST_TEXT, MOST_LINES
from winnable.locales.english import in_english

PROGRAM = """
import json
from winnable.engine.errors import WinnableError
from winnable.games.registry import rules_of
from winnable.formats.pasted import Pasted

def outcome_of(read):
    try:
        found = read()
        return ["", found.view.line() if hasattr(found, "view") else str(found)]
    except WinnableError as error:
        return [type(error).__name__, error.message]

def outcome(game, text):
    return outcome_of(lambda: Pasted(rules_of(game), text).only_deal())

def each_outcome(game, text):
    pasted = Pasted(rules_of(game), text)
    return [outcome_of(lambda: pasted.read(entry)) for entry in pasted.entries()] + pasted.notes
"""


@cache
def sound_deals():
    return {str(read_deal(rules, text)) for rules, text in sound_texts()}


def outcomes_in_the_page(cases, call="outcome"):
    """Read pairs of a game's name and the Python expression of a text, in the page's own heap."""
    code = PROGRAM + "".join(f"print(json.dumps({call}({g!r}, {text})))\n" for g, text in cases)
    printed = micropython.run(["winnable.games.registry", "winnable.formats.pasted"], code)
    return [json.loads(line) for line in printed.rstrip("\n").split("\n")]


def check_both_interpreters(cases):
    here = {}
    exec(PROGRAM, here)
    for (game, text), in_page in zip(cases, outcomes_in_the_page(cases), strict=True):
        expected = here["outcome"](game, eval(text))
        # The page's `json.loads` gives no line, and may read on past a slip.
        if "format.json.broken" in str(expected):
            assert in_page[0] == "NotationError" or in_page[1] in sound_deals(), text
        else:
            assert in_page == expected, text
        # A refusal is a message of the catalog, never English.
        assert isinstance(in_page[1], dict) == bool(in_page[0]), text


def test_the_page_reads_and_refuses_just_as_the_command_line_does():
    cases = [*sound_texts(), *damaged_texts(150, seed=2)]
    cases += [(rules, text) for rules, text, _ in test_refusals.FAULTS if len(text) < 5000]
    cases += [(KLONDIKE, text) for text in ("{[1]: 2}", '{1: 2, "a": 3}', "{1: 2}")]
    texts = cycle(test_reading.TEXTS.values())
    for habit in (test_reading.ANY_FORMAT | test_reading.PLAIN_TEXT).values():
        cases += [(rules, habit(text)) for rules, text, _ in islice(texts, 3)]
    check_both_interpreters([(rules.name, ascii(text)) for rules, text in cases])


def test_the_page_finds_the_same_entries_in_a_list():
    lines = [*test_titles.READ, *test_titles.REPORTED, *test_titles.TITLES, *test_titles.COMMENTS]
    texts = [f"{line}\n5" for line in lines if "pysol" not in line]
    texts += [label + DECK for label in test_brought.LABELS]
    texts += [*test_brought.UNKNOWN_CARDS.values(), brought.GREEN_FELT, "kpat:2147483647: draw"]
    chance = random.Random(3)
    for sheet in brought.SHEETS.values():
        texts += [sheet, edited(sheet, chance), edited(sheet, chance)]
    # The page's patterns recurse, once for each character.
    texts += [start + sign * 999 for start in ("Deal", "Moves:", "a#1 //") for sign in " a1."]
    here = {}
    exec(PROGRAM, here)
    found = outcomes_in_the_page([("klondike3", ascii(text)) for text in texts], "each_outcome")
    for text, in_page in zip(texts, found, strict=True):
        assert in_page == here["each_outcome"]("klondike3", text), text


def test_the_page_reads_freecell_as_the_command_line_does():
    texts = [*test_freecell.LABELS, *test_freecell.FRESH.values(), *test_freecell.FAULTS]
    texts += [solver_output(name) for name in test_freecell.OUTPUTS]
    texts += ["pysol:617", "kpat:617", "ms:8589934591", "Game" + " ." * 999, "a " * 190 + "H-0"]
    cases = [("freecell", text) for text in texts] + [("penguin", "FreeCell 617")]
    here = {}
    exec(PROGRAM, here)
    found = outcomes_in_the_page([(game, ascii(text)) for game, text in cases], "each_outcome")
    for case, in_page in zip(cases, found, strict=True):
        assert in_page == here["each_outcome"](*case), case


def test_the_page_says_where_to_get_a_deal_of_pysol():
    [(_, fault)] = outcomes_in_the_page([("klondike3", '"pysol:5"')])
    assert "'winnable show klondike1 pysol:5 --format record'" in in_english(fault)


def test_the_page_refuses_huge_text_without_running_out_of_memory():
    texts = ['"1" * 1000001', '"[" * 30000', '"AS " * 300000', '"1: " + "A" * 900000 + "-1"']
    check_both_interpreters([("klondike3", text) for text in texts])


def test_the_page_refuses_what_is_past_its_limits_and_has_room_for_all_within_them():
    draws = (LONGEST_TEXT - len("1: ")) // len("draw ")
    expected = {
        f'"1: " + "draw " * {draws} + "   "': "at most 2000 lines and 100000 characters",
        f'"\\n" * {MOST_LINES + 1} + "1"': "at most 2000 lines and 100000 characters",
        f'"\\n" * {MOST_LINES} + "1234567"': "1234567",
        f'"1: " + "draw " * {draws}': "draw draw",
        f'"1" * {LONGEST_TEXT}': "found 100000 digits",
        f'"AS " * {LONGEST_TEXT // 3}': "a deal takes at most 2000 characters",
        f'"[" * {LONGEST_TEXT}': "a layout takes at most 20000 characters",
        f'"[" * {LONGEST_LAYOUT - 1}': "JSON nests at most 20 deep",
        f'"1: " + "A" * {LONGEST_TEXT - 5} + "-1"': "is not a move",
    }
    outcomes = outcomes_in_the_page([("klondike3", text) for text in expected])
    for (text, words), (_, result) in zip(expected.items(), outcomes, strict=True):
        assert words in in_english(result), text
