import itertools
import json

import pytest

from tests.formats.brought import LINK
from tests.formats.samples import (
    BOARD,
    DECK,
    DIGITS,
    EASY_DEAL,
    KLONDIKE,
    PENGUIN,
    SOLVITAIRE,
    answers,
    played,
)
from winnable.cli.source import argument_batch
from winnable.engine.cards import NAMES
from winnable.engine.errors import NotationError
from winnable.formats.entries import split_entries
from winnable.formats.lines import LONGEST_LAYOUT
from winnable.formats.reading import read_entry
from winnable.formats.writing import write

SYMBOLS = BOARD.translate(str.maketrans("CDHS", "♣♦♥♠"))


def test_pysol_deals_its_numbers():
    assert answers("pysol:100000") == [DECK]
    assert answers("PySol:100000: draw") == [DECK + ": draw"]


@pytest.mark.parametrize(
    ("source", "tops", "drawn"),
    [("greenfelt:1", "6S 5C 4C AS KC 8D 3D", "QD"), ("kpat:1", "JD 5H QC 9D AH 5C QH", "4H")],
)
def test_green_felt_and_kpat_deal_their_numbers(source, tops, drawn):
    piles = read_entry(KLONDIKE, next(argument_batch(KLONDIKE, source).entries)).start.piles
    assert [NAMES[pile[-1]] for pile in piles[:7]] == tops.split()
    assert NAMES[piles[11][-1]] == drawn


@pytest.mark.parametrize(
    ("rules", "source", "cause"),
    [
        (KLONDIKE, "pysol:32000", "deal number 32000 differently"),
        (KLONDIKE, "pysol:0", "PySolFC has no deal '0'"),
        (KLONDIKE, "greenfelt:two", "Green Felt has no deal 'two'"),
        (KLONDIKE, f"kpat:{2**31}", "run from 1 to 2147483647"),
        (PENGUIN, "pysol:1", "deals only Klondike"),
    ],
)
def test_a_number_that_the_program_does_not_deal_is_refused(rules, source, cause):
    assert cause in answers(source, rules)[0]


def test_a_range_is_lazy_and_knows_its_size():
    batch = argument_batch(KLONDIKE, "5..9007199254740991")
    assert batch.total == 2**53 - 5
    assert [entry.text for entry in itertools.islice(batch.entries, 2)] == ["5", "6"]
    assert answers("kpat:1..2") == answers("kpat:1") + answers("kpat:2")


@pytest.mark.parametrize("source", ["0..5", "9..1", "1..9007199254740992"])
def test_a_bad_range_is_refused_before_any_deal(source):
    with pytest.raises(NotationError):
        argument_batch(KLONDIKE, source)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_in_any_encoding(encoding, tmp_path):
    (tmp_path / "deal").write_text("Partie de l'été\n" + BOARD, encoding=encoding, newline="\r\n")
    assert answers(tmp_path / "deal") == [DECK]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize(
    ("text", "deal"),
    [(SYMBOLS, DECK), ("\ufeff纸牌\n" + SYMBOLS, DECK), ("# 纸牌\n1", "1"), ("1", "1")],
    ids=["no mark", "mark", "comment", "short"],
)
def test_a_file_in_a_wide_encoding(encoding, text, deal, tmp_path):
    (tmp_path / "deal").write_text(text, encoding=encoding)
    assert answers(tmp_path / "deal") == [deal]


@pytest.mark.parametrize(
    "content",
    [("纸牌\n" + BOARD).encode("utf-16-le"), b"\0\0\0\x20ftypisom" + bytes(range(256))],
    ids=["no mark and another script", "video"],
)
def test_a_file_in_no_known_encoding_is_refused_whole(content, tmp_path):
    (tmp_path / "deal").write_bytes(content)
    with pytest.raises(NotationError, match=r"not a text file .* save it as UTF-8"):
        answers(tmp_path / "deal")


def test_a_file_may_mix_every_format():
    text = f"My deals\n1\n{BOARD}\nSecond\n{BOARD}{SOLVITAIRE}{DIGITS}\npysol:100000\n2: draw"
    assert answers(text) == ["1", *[DECK] * 5, "2: draw"]


@pytest.mark.parametrize("rules", [KLONDIKE, PENGUIN], ids=lambda rules: rules.name)
@pytest.mark.parametrize("format", ["board", "solvitaire"])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_layouts_follow_each_other(rules, format, gap):
    texts = [write(played(rules, EASY_DEAL, share), format) for share in (0.9, 0, 1, 0.5)]
    assert answers(gap.join(texts), rules) == [answers(text, rules)[0] for text in texts]


def test_each_bad_line_costs_only_itself():
    bad = [DECK[:-2], "AS KS", "banana", "0", '{"tableau piles": [', "3: jump", "x" * 1_000_001]
    found = answers("".join(f"1\n{line}\n" for line in bad) + "1")
    assert found[::2] == ["1"] * 8
    assert [fault.split(":")[0] for fault in found[1::2]] == [f"line {n}" for n in range(2, 15, 2)]


def test_only_one_line_above_records_is_a_title():
    assert [fault[:6] for fault in answers("My deals\nbanana\n1")] == ["line 2", "1"]


SOLVITAIRE_LINE = " ".join(SOLVITAIRE.split())
SLIPS = [
    *("12x", "l23", "l23: draw 7D-7", "1 draw", "one: AS-h", "Z" + DECK),
    *("1 drow", "1 drow 7D-7", "1 draw 7D7", "deal 5: darw 7D-7", "draw 7D-7"),
    *(SOLVITAIRE_LINE[1:], "x" + SOLVITAIRE_LINE, SOLVITAIRE_LINE[60:]),
]
DEAL_NAMES = ["pysol 100000", "pysl:100", "PySolFC:100", "green felt:1", "kpat=1", "/?deal=12&x"]


@pytest.mark.parametrize("slip", SLIPS + DEAL_NAMES)
def test_a_mistyped_first_record_is_no_title(slip):
    assert [fault[:6] for fault in answers(slip + "\n1")] == ["line 1", "1"]


@pytest.mark.parametrize("slip", SLIPS)
def test_a_mistyped_line_among_layouts_is_no_title(slip):
    found = answers("\n".join([slip, SOLVITAIRE_LINE, slip, SOLVITAIRE_LINE]))
    assert [answer[:6] for answer in found] == ["line 1", DECK[:6], "line 3", DECK[:6]]


@pytest.mark.parametrize("title", [*DEAL_NAMES, "2024-12-25", "1.", "Stuck after 7D-7"])
def test_a_layout_may_stand_under_its_name(title):
    assert answers(title + "\n" + SOLVITAIRE_LINE) == [DECK]


@pytest.mark.parametrize("line", ["l23", "Round 5: draw", "one: AS-h"])
def test_a_line_without_cards_is_quoted_whole(line):
    assert answers(line + "\n1")[0] == (
        f"line 1: '{line}' is not a deal number, a deck line or a layout"
    )


@pytest.mark.parametrize("title", ["Thanks!", "As good as it gets", "The Thursday batch"])
def test_letters_within_words_are_not_cards(title):
    assert answers(title + "\n1") == ["1"]


@pytest.mark.parametrize("title", ["Klondike: draw 3", "2024 high-scores", "deal,moves"])
def test_a_title_may_hold_numbers_and_colons(title):
    assert answers(title + "\n1") == ["1"]


def test_a_stray_control_character_costs_only_its_line(tmp_path):
    (tmp_path / "deals").write_text("10\x00\n2")
    assert answers(tmp_path / "deals")[1:] == ["2"]


def test_a_file_goes_on_after_an_overlong_line(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "long").write_text("1\n" + "9" * 2_500_000 + "\n2\nx")
    assert answers("long")[1:3] == ["long, line 2: a line takes at most 1000000 characters", "2"]
    assert answers("long")[3].startswith("long, line 4: ")


@pytest.mark.parametrize("line", ["1", "AS", "words", "9:", "Deal 3", "a,b", "3: 4H"])
def test_endless_input_is_answered_as_it_comes(line):
    assert len(list(itertools.islice(split_entries(itertools.repeat(line), 7), 3))) == 3


@pytest.mark.parametrize("line", ["[", "Talon: " + "AS " * 50], ids=["JSON", "board"])
def test_an_endless_layout_is_refused_once(line):
    [entry] = split_entries(itertools.repeat(line), 7)
    with pytest.raises(NotationError, match="at most 20000 characters, and the rest is not read"):
        read_entry(KLONDIKE, entry)


@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize("item", [7, {"seed": 7, "deal": json.loads(SOLVITAIRE)}], ids=type)
def test_oversized_json_is_one_error_and_costs_only_itself(item, indent):
    count = 2 * LONGEST_LAYOUT // len(str(item))
    for value in ([item] * count, {"deals": [item] * count}):
        assert answers(json.dumps(value, indent=indent) + "\n5") == [
            "line 1: a layout takes at most 20000 characters",
            "5",
        ]


def test_a_list_of_numbers_in_json_is_no_batch():
    assert answers("[\n  1,\n  2\n]") == ['lines 1-4: expected a JSON object with "tableau piles"']


@pytest.mark.parametrize(
    ("source", "deal"), [("Deal 3", "3"), ("112.", "112"), (LINK, "1: draw 7D-7")]
)
def test_a_name_or_a_link_is_no_path(source, deal):
    assert answers(source) == [deal]


@pytest.mark.parametrize("source", ["game1", "deal 3.txt", "games/deal 3", "done"])
def test_a_missing_file_is_not_taken_for_a_deal(source):
    with pytest.raises(FileNotFoundError):
        answers(source)


def test_a_number_wins_over_a_file_of_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "7").write_text("8")
    assert (answers("7"), answers("./7")) == (["7"], ["8"])
