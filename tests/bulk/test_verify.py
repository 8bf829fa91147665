import re

import pytest

from tests.bulk.support import VERSION_1, VERSION_2, edited


@pytest.mark.parametrize("catalog", [VERSION_1, VERSION_2], ids=["version 1", "version 2"])
def test_a_sound_catalog_passes(answer, catalog):
    assert answer("verify", catalog, "--fair", "--jobs", 1) == [
        {"game": game, "proofs": 3, "failed": 0} for game in ("klondike1", "klondike3", "penguin")
    ]


def without_last_row(text):
    return "".join(text.splitlines(keepends=True)[:-1])


@pytest.mark.parametrize(
    ("member", "edit", "fault"),
    [
        ("penguin.tsv", lambda t: re.sub(".\n", "\n", t, count=1), "deal 1: the proof ends before"),
        ("penguin.tsv", lambda t: t.replace("\n", ".\n", 1), "deal 1: move"),
        ("penguin.tsv", lambda t: t.replace("\n", "?\n", 1), "not a move"),
        ("penguin.tsv", lambda t: t.replace("\n3\t", "\n4\t"), "penguin deal 4"),
        ("penguin.tsv", lambda t: t.replace("\n3\t", "\n2\t"), "out of order"),
        ("penguin.tsv", lambda t: "", "found 0 deals"),
        ("klondike3.tsv", lambda t: t.replace("..", ".", 1), "illegal"),
        ("klondike3.tsv", without_last_row, "not proved in each"),
        ("catalog.json", lambda t: t.replace('"lost": 0', '"lost": 9'), "do not add up"),
    ],
)
def test_tampering_fails(winnable, tmp_path, member, edit, fault):
    status, _, err = winnable("verify", edited(tmp_path / "bad.zip", member, edit), "--jobs", 1)
    assert status == 1
    assert fault in err


def test_the_other_proofs_are_still_checked(winnable, tmp_path):
    path = edited(tmp_path / "bad.zip", "klondike1.tsv", lambda t: t.replace("\n", "A\n", 1))
    _, out, _ = winnable("verify", path, "--jobs", 1)
    assert re.findall(r"(\d) of 3 proofs win", out) == ["2", "3", "3"]


@pytest.mark.parametrize(
    ("edit", "flags", "fault"),
    [
        (lambda t: re.sub(".\n", "\n", t, count=1), (), "deal 3, fair line: it ends before"),
        (lambda t: t.replace("\n", "z\n", 1), (), "deal 3, fair line: move"),
        (
            lambda t: re.sub(r"\t(\S+)\t\S+\n", r"\t\1\t\1\n", t, count=1),
            ("--fair",),
            "plays another",
        ),
    ],
    ids=["short", "illegal", "the solver's own"],
)
def test_a_false_fair_line_fails(winnable, tmp_path, edit, flags, fault):
    path = edited(tmp_path / "bad.zip", "klondike3.tsv", edit, VERSION_2)
    status, _, err = winnable("verify", path, "--jobs", 1, *flags)
    assert status == 1
    assert fault in err
