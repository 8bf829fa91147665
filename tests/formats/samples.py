"""One Klondike deal (PySolFC number 100000) in every format, two other boards, and played games."""

import random
from pathlib import Path

from winnable.cli.source import argument_batch
from winnable.engine.errors import WinnableError
from winnable.engine.record import numbered_deal
from winnable.formats.pasted import Pasted
from winnable.formats.reading import read_entry
from winnable.games.registry import rules_of
from winnable.solver import solve

KLONDIKE = rules_of("klondike3")
PENGUIN = rules_of("penguin")
FREECELL = rules_of("freecell")
CANFIELD = rules_of("canfield")
# Won at once in every game.
EASY_DEAL = 5

WRAPPED = """\
JH 4S TH 6D 9H 2D 5C 7C 6S 2H 5S 4H TD 8S QD 9S JS 4D 7H 8H JD TS 8C QS 5H 4C 2C 5D
6H 2S AD KC QC AH 9C 7S KH JC TC 8D 3S 9D 7D KS AS 6C QH KD 3H 3C 3D AC
"""
DECK = "".join(WRAPPED.split())
BOARD = """\
Talon: 6H 2S AD KC QC AH 9C 7S KH JC TC 8D 3S 9D 7D KS AS 6C QH KD 3H 3C 3D AC
JH
<4S> 7C
<TH> <6S> 8S
<6D> <2H> <QD> 7H
<9H> <5S> <9S> <8H> 8C
<2D> <4H> <JS> <JD> <QS> 4C
<5C> <TD> <4D> <TS> <5H> <2C> 5D
"""
TALON, *COLUMNS = BOARD.splitlines()
DIALECT = "\n: ".join(
    ["Foundations: H-0 C-0 D-0 S-0\n" + TALON.replace(":", ": ==>") + " <==", *COLUMNS]
)
SOLVITAIRE = """\
{"tableau piles": [["JH"],["4s","7C"],["10h","6s","8S"],["6d","2h","Qd","7H"],
  ["9h","5s","9s","8h","8C"],["2d","4h","Js","Jd","Qs","4C"],
  ["5c","10d","4d","10s","5h","2c","5D"]],
 "stock": ["AC","3D","3C","3H","KD","QH","6C","AS","KS","7D","9D","3S",
  "8D","10C","JC","KH","7S","9C","AH","QC","KC","AD","2S","6H"]}
"""
DIGITS = (
    "113044103062093022051071064023054043102084122094114042073083112104081124053041"
    "021052063024012131121013091074133111101082034092072134014061123132033031032011"
)
PENGUIN_BOARD = """\
Founds: C-A S-A D-A
FC: - - - - - - -
AH 3D 6H 6C 7D 5C 6D
5D 3C 5S 7C TS TD JC
QH QS 3S 8C 6S 9D KC
8D 8S QD KS KD JS 9S
TH 4D 2D 2H 7S JD QC
TC 2C 4S 7H KH 2S 5H
8H 3H 4H 4C JH 9C 9H
"""
PENGUIN_DECK = (
    "AH5DQH8DTHTC8H3D3CQS8S4D2C3H6H5S3SQD2D4S4H6C7C8CKS2H7H4C7DTS6SKD7SKHJH"
    "5CTD9DJSJD2S9C6DJCKC9SQC5H9HACADAS"
)
# Microsoft's deal 1.
FREECELL_BOARD = """\
JD KD 2S 4C 3S 6D 6S
2D KC KS 5C TD 8S 9C
9H 9S 9D TS 4S 8D 2H
JC 5S QD QH TH QS 6H
5D AD JS 4H 8H 6C
7H QC AS AC 2C 3D
7C KH AH 4D JH 8C
5H 3H 3C 7S 7D TC
"""
FREECELL_ROWS = """\
JD 2D 9H JC 5D 7H 7C 5H
KD KC 9S 5S AD QC KH 3H
2S KS 9D QD JS AS AH 3C
4C 5C TS QH 4H AC 4D 7S
3S TD 4S TH 8H 2C JH 7D
6D 8S 8D QS 6C 3D 8C TC
6S 9C 2H 6H
"""
FREECELL_DECK = "".join(FREECELL_ROWS.split())


def solver_output(name):
    """Return what Freecell Solver printed, as freecell_solver/README.md tells."""
    return (Path(__file__).with_name("freecell_solver") / name).read_text(encoding="utf-8")


def read_deal(rules, text):
    """Read as the page does."""
    return Pasted(rules, text).only_deal()


def answers(source, rules=KLONDIKE):
    """List each record or fault of a SOURCE, as the commands read it."""
    batch, found = argument_batch(rules, str(source)), []
    for entry in batch.entries:
        try:
            found.append(str(read_entry(rules, entry)))
        except WinnableError as error:
            found.append(str(batch.origin.locate(entry, error)))
    return found


def played(rules, deal, share, detour=0):
    """Follow `share` of a winning line if one is found quickly, then make random moves."""
    record = numbered_deal(rules, deal)
    line = solve(record.start, nodes=20_000).moves
    assert line or deal != EASY_DEAL
    moves = list(line[: round(share * len(line))])
    position = record.with_moves(moves).position()
    chance = random.Random(deal)
    for _ in range(detour):
        if legal := position.legal_moves():
            moves.append(chance.choice(legal))
            position = position.play(moves[-1])
    return record.with_moves(moves)
