import pickle
import subprocess
import sys

import pytest

from tests.bulk.support import VERSION_1, VERSION_2, edited
from winnable.catalogs.catalog import Catalog, CatalogError
from winnable.catalogs.proofs import pack, unpack
from winnable.engine.errors import NotationError
from winnable.engine.moves import DRAW, move_to
from winnable.engine.record import numbered_deal, replay
from winnable.games.registry import rules_of


def test_version_1_still_opens_and_wins():
    catalog = Catalog(VERSION_1)
    assert catalog.games == ("klondike1", "klondike3", "penguin")
    for game in catalog.games:
        assert len(catalog.entries(game)) == 3
        for entry in catalog.entries(game):
            assert replay(numbered_deal(rules_of(game), entry.deal).start, entry.moves).won
            assert entry.fair is None


def test_version_2_has_the_fair_player_s_wins_and_an_entry_still_unpacks_into_five(answer):
    rows = answer("catalog", "klondike3", VERSION_2)
    for row, entry in zip(rows, Catalog(VERSION_2).entries("klondike3"), strict=True):
        [game] = answer("autoplay", "klondike3", entry.deal, "--effort", Catalog(VERSION_2).effort)
        assert row["fair"] == (game["moves"] if game["won"] else None)
        assert len(entry) == 5
        assert pickle.loads(pickle.dumps(entry)).fair == entry.fair
    assert {row["fair"] is None for row in rows} == {False, True}


def test_find_gives_only_certified_deals():
    catalog = Catalog(VERSION_1)
    by_deal = {entry.deal: entry for entry in catalog.entries("klondike3")}
    for deal in range(10):
        assert catalog.find("klondike3", deal) == by_deal.get(deal)
    with pytest.raises(NotationError, match="unknown game"):
        catalog.find("spider", 1)


def test_every_move_survives_packing():
    moves = [move_to(card, target) for card in range(52) for target in "h1234567abcdefg"]
    assert unpack(pack([DRAW, *moves, DRAW])) == (DRAW, *moves, DRAW)
    assert pack(["AC-h", "draw", "KS-7", "2C-a"]) == "A.z7B!"


@pytest.mark.parametrize("proof", ["1", ".1", "A11", "A?", "A B"])
def test_a_garbled_proof_is_refused(proof):
    with pytest.raises(NotationError, match="not a move"):
        unpack(proof)


def test_a_later_version_is_named(tmp_path):
    path = edited(
        tmp_path / "new.zip", "catalog.json", lambda t: t.replace('"version": 1', '"version": 3')
    )
    with pytest.raises(CatalogError, match="version 3"):
        Catalog(path)


@pytest.mark.parametrize(
    "header",
    ["", "[]", "{}", "[" * 100_000, '{"format": "winnable-catalog", "version": 1, "coverage": []}'],
    ids=range(5),
)
def test_a_bad_header_is_refused(tmp_path, header):
    with pytest.raises(CatalogError, match="damaged or not a catalog"):
        Catalog(edited(tmp_path / "bad.zip", "catalog.json", lambda _: header))


def test_a_changed_byte_is_noticed_or_harmless(tmp_path):
    def contents(path):
        catalog = Catalog(path)
        return [catalog.entries(game) for game in catalog.games]

    good, expected, path = VERSION_1.read_bytes(), contents(VERSION_1), tmp_path / "bad.zip"
    noticed = 0
    for at in range(0, len(good), 3):
        path.write_bytes(good[:at] + bytes([good[at] ^ 0x41]) + good[at + 1 :])
        try:
            assert contents(path) == expected
        except CatalogError:
            noticed += 1
    assert noticed > len(good) // 6


def test_reading_and_checking_proofs_leave_the_solver_unloaded():
    script = (
        "import sys; from winnable.cli import main;"
        f"assert main(['verify', {str(VERSION_1)!r}, '--jobs', '1']) == 0;"
        "assert main(['catalog', 'penguin', '--level', 'expert']) == 0;"
        "assert 'winnable.solver.native' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_the_command_lists_deals_with_proofs_and_levels(answer):
    rows = answer("catalog", "klondike3", VERSION_1)
    entries = Catalog(VERSION_1).entries("klondike3")
    assert [(row["deal"], row["level"], tuple(row["moves"])) for row in rows] == [
        (entry.deal, entry.level, entry.moves) for entry in entries
    ]
    level = entries[0].level
    assert answer("catalog", "klondike3", VERSION_1, "--level", level) == [
        row for row in rows if row["level"] == level
    ]


def test_the_command_names_bad_input(refusal, tmp_path):
    (tmp_path / "notes.txt").write_text("not a catalog")
    assert "unknown game" in refusal("catalog", "spider")
    assert "unknown level" in refusal("catalog", "penguin", "--level", "gentle")
    assert "no such file" in refusal("catalog", "penguin", tmp_path / "absent.zip")
    assert "not a catalog" in refusal("catalog", "penguin", tmp_path / "notes.txt")


def test_the_command_names_the_place_of_damage(refusal, tmp_path):
    path = edited(tmp_path / "bad.zip", "penguin.tsv", lambda t: t.replace("\n", "?\n", 1))
    assert "bad.zip: penguin deal 1: " in refusal("catalog", "penguin", path, "--json")
    path.write_bytes(VERSION_1.read_bytes().replace(b"penguin.tsv", b"pelican.tsv"))
    assert "it has no penguin.tsv" in refusal("catalog", "penguin", path)
