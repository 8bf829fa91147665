"""Files of the kinds that people bring, most of them about the deal of `samples`."""

import json

from tests.formats.samples import DECK, DIALECT, DIGITS, SOLVITAIRE

# What Klondike-Solver prints.
DIAGRAM = """\
 0:
 1: JH
 2: 7C -4S
 3: 8S -6S-TH
 4: 7H -QD-2H-6D
 5: 8C -8H-9S-5S-9H
 6: 4C -QS-JD-JS-4H-2D
 7: 5D -2C-5H-TS-4D-TD-5C
 8: 6H 2S AD KC QC AH 9C 7S KH JC TC 8D 3S 9D 7D KS AS 6C QH KD 3H 3C 3D AC
 9:
10:
11:
12:
""".replace("\n", " \n")
MOVES = (
    "DR2 WH 45 F4 67 F6 16 DR1 W1 61-2 F6 DR3 W5 WS 75-2 F7 DR2 WC 7C F7 W5 WC NEW DR1 WD WS DR2 "
    "W1 DR1 W1 WS 51-6 F5 25 F2 2S DR2 NEW DR3 W2 42 F4 4H F4 45 DR1 WH W4 NEW DR1 W4 64 F6 62 F6 "
    "6H F6 6D 1D 1C 7H F7 W6 WH 74 F7 7D F7 1D 5D 72 F7 7C 1C 5C 1H 5H F5 1C 52 F5 5S F5 5H 31 F3 "
    "3S F3 3H DR2 W6 WD WD W6 WS 1S 1D 2S 4S WC 1C 2D 1H 2S 4D 6C 1S 2D 4C 6H 1H 2S 4D 6C \n"
)
RESULT = "Solved in 120 moves. Took 2128264 ms.\n"
SOLVER_OUTPUT = f"{DIAGRAM}Minimum Moves Needed: 88\n\n{RESULT}{MOVES}"
SOLVER_BOARD_OUTPUT = f"{DIALECT}\n\n{RESULT}{MOVES}"

PILES = ["WASTE", *(f"TABLEAU {column}" for column in range(1, 8)), "STOCK"]
PILES += ["CLUBS", "DIAMONDS", "SPADES", "HEARTS"]
KSOLVE_OUTPUT = (
    "".join(f"{pile:9}{row[2:]}\n" for pile, row in zip(PILES, DIAGRAM.splitlines(), strict=True))
    + "Minimum Moves: 67\n\nMinimal solution in 99 moves + 21 flips in 4 passes.\n"
    + f"Took 16.54 sec., 3 million moves in the move tree.\n{MOVES}"
)
KSOLVE_PROBLEM = """\
naloT: h6 s2 da ck cq ha c9 s7 hk cj ct d8 s3 d9 d7 sk sa c6 hq dk h3 c3 d3 ca
hj
c7 s4
s8 s6 ht
h7 dq h2 d6
c8 h8 s9 s5 h9
c4 sq dj sj h4 d2
d5 c2 h5 st d4 dt c5
"""
MINIMAL_OUTPUT = f"""\
Deal: {DIGITS}

  A        B  C  D  E

  F  G  H  I  J  K  L
+JH 4S TH 6D 9H 2D 5C
   +7C 6S 2H 5S 4H TD
      +8S QD 9S JS 4D
         +7H 8H JD TS
            +8C QS 5H
               +4C 2C
                  +5D

 6H 2S AD KC QC AH 9C
 7S KH JC TC 8D 3S 9D
 7D KS AS 6C QH KD 3H
 3C 3D AC

Moves: @AC @AE @@@@AI AD LI @@AB LB IH KH FK @AF AD IF IE @@AK @AK AD @@AB HB AE JK GJ GD

(Deal Result: Unknown Foundation: 12 Moves: 37 Rounds: 2 States: 100000 Took: 00:00:00.1270667)
Done 00:00:00.1641022
"""
_FIELDS = json.loads(SOLVITAIRE)
MIRRORED = json.dumps(
    _FIELDS | {"tableau piles": _FIELDS["tableau piles"][::-1], "foundations": [], "waste": []}
)
LINK = "https://example.org/cards/?game=klondike3&deal=1&moves=draw,7D-7"
GREEN_FELT = "https://greenfelt.net/klondike3?game=1"

# Each is the deal DECK.
LAYOUTS = {
    "mirrored": MIRRORED,
    "diagram": DIAGRAM,
    "Klondike-Solver": SOLVER_OUTPUT,
    "Klondike-Solver's board": SOLVER_BOARD_OUTPUT,
    "KSolve": KSOLVE_OUTPUT,
    "KSolve's problem": KSOLVE_PROBLEM,
    "MinimalKlondike": MINIMAL_OUTPUT,
    "labelled": f"Game 1: {DECK}\n",
    "linked": f"https://example.org/?game=klondike3&deal={DECK}\n",
}
# Each holds deals 3 and 1234567.
SHEETS = {
    "survey": "deal,verdict,nodes,seconds\n3,winnable,255,0.000243\n1234567,unknown,9,1.5\n",
    "separator named": "sep=;\r\nDeal;Note\r\n3;hard one\r\n;\r\n1234567;won in 2, I think\r\n",
    "another separator named": "sep=~\nDeal~Note\n3~a\n1234567~b",
    "titles": "My deals,,\nYear,2024,\n,,\nKept by me\n\nDate,DEAL NO.,Note\n1 May,3,\n,1234567,x",
    "title that could be a header": "Deals;;\n#;Deal;Note\n1;3;a\n2;1234567;b",
    "tabs": "Note\tDeal #\n\t3\n4H\t1234567",
    "Markdown": "| Deal | Note |\n|---|---|\n| 3 | a |\n| 1234567 | b |",
    "quotes": '"Note", "Deal (Draw 3)"\n"said ""no"", twice", "3"\n"one\n5\nmore", "1,234,567"',
    "numbers as a spreadsheet writes them": "Deal;Note\n3,0;a\n1.234567E+06;b",
    "one column": 'Hard ones\nDeal\n\'3\n"1,234,567"',
    "ragged": "Deal,Note\n3\n1234567,hard, very",
    "comments": "# deal, or not\nDeal,Note\n#5,dropped\n3,# a\n# 6, too\n1234567,b",
    "two surveys": "deal,verdict\n3,winnable\ndeal,verdict\n1234567,winnable",
    "times": "Time,Mode,Deal\n12:30,Draw 3,3\n2024-05-01 9:05,draw,1234567",
    "its game": "Game,Deal,Moves\nklondike3,3,87\nKlondike Draw 3,1234567,",
}
