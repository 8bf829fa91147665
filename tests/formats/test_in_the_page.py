import json
from functools import cache
from itertools import cycle, islice

from tests import micropython
from tests.formats import test_reading, test_refusals
from tests.formats.damage import damaged_texts, sound_texts
from tests.formats.samples import KLONDIKE
from winnable.formats.reading import read_deal

PROGRAM = """
import json
from winnable.engine.errors import WinnableError
from winnable.games.registry import rules_of
from winnable.formats.reading import read_deal

def outcome(game, text):
    try:
        return str(read_deal(rules_of(game), text))
    except WinnableError as error:
        return type(error).__name__ + ": " + str(error)
"""


@cache
def sound_deals():
    return {str(read_deal(rules, text)) for rules, text in sound_texts()}


def check_both_interpreters(cases):
    """Compare outcomes, for pairs of a game's name and the Python expression of a text."""
    calls = [f"outcome({game!r}, {text})" for game, text in cases]
    code = PROGRAM + "".join(f"print(json.dumps({call}))\n" for call in calls)
    printed = micropython.run(["winnable.games.registry", "winnable.formats.reading"], code)
    here = {}
    exec(PROGRAM, here)
    for call, line in zip(calls, printed.rstrip("\n").split("\n"), strict=True):
        in_page, expected = json.loads(line), eval(call, here)
        # The page's `json.loads` gives no line, and may read on past a slip.
        if "broken JSON: check" in expected:
            assert in_page.startswith("NotationError") or in_page in sound_deals(), call
        else:
            assert in_page == expected, call


def test_the_page_reads_and_refuses_just_as_the_command_line_does():
    cases = [*sound_texts(), *damaged_texts(150, seed=2)]
    cases += [(rules, text) for rules, text, _ in test_refusals.FAULTS if len(text) < 5000]
    cases += [(KLONDIKE, text) for text in ("{[1]: 2}", '{1: 2, "a": 3}', "{1: 2}")]
    texts = cycle(test_reading.TEXTS.values())
    for habit in (test_reading.ANY_FORMAT | test_reading.PLAIN_TEXT).values():
        cases += [(rules, habit(text)) for rules, text, _ in islice(texts, 3)]
    check_both_interpreters([(rules.name, ascii(text)) for rules, text in cases])


def test_the_page_refuses_huge_text_without_running_out_of_memory():
    texts = ['"1" * 1000001', '"[" * 30000', '"AS " * 300000', '"1: " + "A" * 900000 + "-1"']
    check_both_interpreters([("klondike3", text) for text in texts])
