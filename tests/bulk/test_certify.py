import pytest

from tests.bulk.support import QUICK
from winnable.catalogs.catalog import Catalog, shipped
from winnable.engine.record import numbered_deal
from winnable.games.registry import GAMES, rules_of
from winnable.solver import solve


def verdicts(deal, **limits):
    starts = [numbered_deal(rules_of(game), deal).start for game in ("klondike1", "klondike3")]
    return {solve(start, timeout=None, **limits).verdict for start in starts}


def test_any_number_of_jobs_gives_the_same_sound_file(answer, tmp_path):
    for jobs in (1, 2):
        out = tmp_path / f"{jobs}.zip"
        answer("certify", "all", "--count", 8, "--out", out, "--jobs", jobs, *QUICK)
    assert (tmp_path / "1.zip").read_bytes() == out.read_bytes()
    assert [row["proofs"] for row in answer("verify", out, "--jobs", 1)] == [8] * len(GAMES)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["1.zip", "2.zip"]
    for game in shipped().games:
        for entry in Catalog(out).entries(game):
            assert entry.wins == shipped().find(game, entry.deal).wins


def test_only_lost_deals_are_dropped_and_undecided_ones_are_recorded(answer, tmp_path):
    out = tmp_path / "out.zip"
    answer("certify", "klondike", "--count", 15, "--out", out, "--jobs", 1, *QUICK, "--nodes", 300)
    catalog = Catalog(out)
    (part,) = catalog.coverage
    found = {deal: verdicts(deal, nodes=300) for deal in range(1, part.last_deal + 1)}
    won = [deal for deal in found if found[deal] == {"winnable"}]
    lost = [deal for deal in found if "unwinnable" in found[deal]]
    assert [entry.deal for entry in catalog.entries("klondike3")] == won
    assert part.unwinnable == len(lost) > 0
    assert list(part.undecided) == [deal for deal in found if deal not in won + lost] != []


def test_a_catalog_of_one_game_has_no_other(answer, refusal, tmp_path):
    out = tmp_path / "out.zip"
    answer("certify", "penguin", "--count", 1, "--out", out, "--jobs", 1, *QUICK)
    assert Catalog(out).find("klondike1", 1) is None
    assert "has no klondike1 deals" in refusal("catalog", "klondike1", out)


@pytest.mark.parametrize(
    ("game", "count", "out", "more", "fault"),
    [
        ("spider", 1, "old.zip", (), "choose from klondike, penguin, freecell, canfield, all"),
        ("klondike3", 1, "old.zip", (), "certify takes klondike"),
        ("penguin", 0, "old.zip", (), "--count"),
        ("penguin", 1, "absent/new.zip", (), "new.zip: no such file"),
        ("penguin", 1, ".", (), "not a regular file"),
        ("penguin", 1, "old.zip", ("--nodes", 1, "--jobs", 1), "raise --nodes"),
    ],
)
def test_bad_input_leaves_the_old_file(refusal, tmp_path, game, count, out, more, fault):
    (tmp_path / "old.zip").write_text("old")
    assert fault in refusal("certify", game, "--count", count, "--out", tmp_path / out, *more)
    assert (tmp_path / "old.zip").read_text() == "old"
