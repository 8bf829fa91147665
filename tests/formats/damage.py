"""Seeded, damaged deals for fuzzing the readers."""

import random

from tests.formats import brought, samples
from winnable.formats.writing import write
from winnable.games.registry import GAMES

# Among them all that the two interpreters might treat differently.
PIECES = [
    *'<>:-/_@#,;"\\[]{}?0123456789TAKtakCDHScdhs \t\n\r\x00\x0b\x0c\x1c\x85\xa0é♥\ufe0f\ufeff',
    *"\u2003\u2028\u212a\u0130²٣😀",
    *["\n\n", "10", "==>", "<==", "Talon:", "Waste:", "FC:", "Founds:", "H-0", "draw", "kpat:"],
    *['"waste":', '"cells":', "null", "1e9", "\\u0041", "\\ud800", "\x1b[31m", "[[[[[[[", "..."],
    *["??", "<??>", '"??"', "##", "#N/A", "Deal 3", "9:", "%2C", "&", "=", "(", "|", "sep=;"],
]


def sound_texts():
    """List a game and a text for each format, fresh and in mid-game."""
    klondike = (samples.BOARD, samples.DIALECT, samples.SOLVITAIRE, samples.DIGITS, samples.WRAPPED)
    texts = [(samples.KLONDIKE, text) for text in (*klondike, *brought.LAYOUTS.values())]
    texts.append((samples.PENGUIN, samples.PENGUIN_BOARD))
    picture = samples.solver_output("default.txt").split("=" * 20)[0]
    texts += [(samples.FREECELL, text) for text in (samples.FREECELL_ROWS, picture)]
    for rules in GAMES:
        for share in (0.2, 0.8):
            record = samples.played(rules, samples.EASY_DEAL, share)
            formats = ("record", "position", "board", "solvitaire")
            texts += [(rules, write(record, format)) for format in formats]
    return texts


def damaged_texts(count, seed):
    """Yield `count` pairs of rules and text, each a few edits from a sound one."""
    chance, texts = random.Random(seed), sound_texts()
    for _ in range(count):
        rules, text = chance.choice(texts)
        for _ in range(chance.choice((1, 1, 2, 5))):
            text = edited(text, chance)
        yield (chance.choice(GAMES) if chance.random() < 0.1 else rules), text


def edited(text, chance):
    """Return the text with one slip."""
    at = chance.randint(0, len(text))
    end = at + chance.choice((0, 1, 1, 2, 3, 30))
    rows = text.split("\n")
    row = chance.randrange(len(rows))
    return chance.choice(
        [
            text[:at] + chance.choice(PIECES) + text[end:],
            text[:at] + chance.choice(PIECES) + text[at:],
            text[:at] + text[end:],
            text[:end] + text[at:],
            text[:at] + text[at:end].swapcase() + text[end:],
            text[:at],
            "\n".join(rows[:row] + rows[row + 1 :]),
            "\n".join([*rows[:row], chance.choice(rows), *rows[row:]]),
            "\n".join(chance.sample(rows, len(rows))),
        ]
    )
