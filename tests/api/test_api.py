import copy
import pickle
import random
import subprocess
import sys
import threading
import tracemalloc

import pytest

import winnable
from tests.formats.samples import BOARD, DECK
from winnable.engine.record import parse_record
from winnable.engine.session import Session
from winnable.games.registry import rules_of


def test_every_exported_name_exists_and_no_other():
    assert all(getattr(winnable, name).__doc__ for name in winnable.__all__)
    assert not hasattr(winnable, "shuffle")


def test_importing_the_engine_loads_nothing_else():
    code = "import sys, winnable.games.registry; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[1] for name in loaded if name.startswith("winnable.")} == {
        "engine",
        "games",
        "locales",
    }


def test_play_and_undo_leave_the_position_as_it_was():
    start = winnable.read("klondike3", DECK)
    later = start.play("7h-3", "draw").play(["A♦-h"])
    assert later == start.play("7H-3 draw AD-h") != start
    assert (later.moves, later.score, later.won) == (("7H-3", "draw", "AD-h"), 15, False)
    assert (later.piles["home-D"], later.piles["waste"]) == (("AD",), ("6H", "2S"))
    assert (later.face_down["4"], later.face_down["stock"]) == (2, 21)
    assert later.undo().score == 5
    assert {later.undo(3), later.undo(0)} == {start, later}
    assert start.moves == ()


def test_a_position_survives_repr_and_pickle():
    position = winnable.deal("penguin", 1).play("8C-h")
    assert (position.game, position.deal, position.beak) == ("penguin", 1, "7D")
    for back in (eval(repr(position)), pickle.loads(pickle.dumps(position))):
        assert (back, back.moves) == (position, position.moves)


@pytest.mark.parametrize("game", ["klondike3", "penguin"])
def test_a_position_from_another_process_is_drawn_and_advised_alike(game):
    position = winnable.deal(game, 1)
    back = pickle.loads(pickle.dumps(position))
    assert back.write("svg") == position.write("svg")
    assert back.view().advise(effort=0.01).moves == position.view().advise(effort=0.01).moves


@pytest.mark.parametrize("game", ["klondike1", "klondike3", "penguin"])
def test_the_running_score_and_view_are_those_of_the_whole_record(game):
    position, chance = winnable.deal(game, 5), random.Random(1)
    while len(position.moves) < 120 and (legal := position.legal_moves()):
        position = position.play(chance.choice(legal))
    for earlier in map(position.undo, range(0, len(position.moves), 11)):
        assert earlier.score == Session(parse_record(rules_of(game), earlier.write())).score
        assert earlier.view() == winnable.read_view(game, earlier.write())


def test_a_late_step_neither_copies_nor_replays_the_game():
    late = winnable.deal("klondike3", 1).play(["draw"] * 3000)
    tracemalloc.start()
    try:
        assert late.play("draw").undo().play("draw").score == 0
        assert tracemalloc.get_traced_memory()[1] < 8 * 3000 // 3
    finally:
        tracemalloc.stop()
    for back in (pickle.loads(pickle.dumps(late)), copy.deepcopy(late)):
        assert (back, len(back.moves)) == (late, 3000)


def test_a_view_tells_what_has_been_seen_and_no_more():
    position = winnable.deal("klondike3", 1).play("draw 7D-7")
    view = position.view()
    assert (view.game, view.line, view.write()) == ("klondike3", *[position.write("view")] * 2)
    assert (view.piles["2"], view.face_down) == (("??", "6D"), position.face_down)
    assert (len(view.unseen), view.unseen[0]) == (42, "AC")
    assert view.legal_moves() == position.legal_moves()
    assert view._repr_svg_() == position._repr_svg_()
    copies = [eval(repr(view)), pickle.loads(pickle.dumps(view))]
    assert {view, *copies, winnable.read_view("klondike3", str(view))} == {view}
    assert position != view != position.undo().view()
    assert [each.unseen for each in winnable.read_views("penguin", "1..2")] == [(), ()]
    with pytest.raises(winnable.NotationError, match=r"this is a view.*read_view"):
        winnable.read("klondike3", view.line)


def test_a_position_prints_in_colour_only_on_a_terminal(monkeypatch):
    position = winnable.deal("penguin", 1)
    assert str(position) == position.write("text")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "\x1b[31m" in str(position)
    assert "\x1b" not in position.write("text")
    assert position._repr_svg_().startswith("<svg")


def test_a_solution_wins_and_prints_its_steps():
    position = winnable.deal("klondike1", 2)
    solution = position.solve(short_nodes=1000)
    assert solution
    assert position.play(solution.moves).won
    assert str(solution).startswith(f"winnable in {len(solution.moves)} moves\n")
    assert f"{solution.moves[-1]}  K" in str(solution).splitlines()[-1]


def test_a_cancelled_search_is_unknown():
    cancel = threading.Event()
    cancel.set()
    solution = winnable.deal("klondike3", 1).solve(cancel=cancel)
    assert (solution.verdict, solution.moves, bool(solution)) == ("unknown", (), False)


def test_read_takes_text_or_a_path(tmp_path):
    path = tmp_path / "deal.txt"
    path.write_text(BOARD, encoding="utf-16")
    assert winnable.read("klondike1", path) == winnable.read("klondike1", "pysol:100000")
    assert winnable.read("klondike1", path).write() == DECK
    assert [position.deal for position in winnable.read_all("penguin", "4..6")] == [4, 5, 6]


def test_read_all_yields_until_the_bad_line():
    positions = winnable.read_all("penguin", "1\n2: AS-h")
    assert next(positions).deal == 1
    with pytest.raises(winnable.IllegalMoveError, match="line 2: move 1"):
        next(positions)


def test_a_deal_without_a_number_is_certified():
    position = winnable.deal("penguin", level="hard")
    entry = winnable.catalog("penguin")[position.deal]
    assert entry.level == "hard"
    assert position.play(entry.moves).won


def test_certify_verify_and_survey_agree(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    winnable.certify("penguin", 3, tmp_path / "mine.zip")
    assert list(winnable.catalog("penguin", tmp_path / "mine.zip")) == [1, 2, 3]
    assert winnable.verify(tmp_path / "mine.zip") == []
    with pytest.raises(winnable.WinnableError, match="has no klondike3 deals, only penguin"):
        winnable.catalog("klondike3", tmp_path / "mine.zip")
    result = winnable.survey("penguin", 3, csv=tmp_path / "rows.csv")
    assert (result.winnable, result.unwinnable, result.unknown, result.high) == (3, 0, 0, 1)
    assert len((tmp_path / "rows.csv").read_text().splitlines()) == 4


def test_build_writes_the_site(tmp_path):
    winnable.build(str(tmp_path / "site"))
    assert "data-state" in (tmp_path / "site/index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: winnable.deal("spider", 1), "NotationError", "unknown game"),
        (lambda: winnable.deal("penguin", 0), "NotationError", "no deal 0"),
        (lambda: winnable.deal("penguin", 1, level="easy"), "WinnableError", "not both"),
        (lambda: winnable.deal("penguin", level="wild"), "WinnableError", "unknown level"),
        (lambda: winnable.deal("penguin", 1).play("up"), "NotationError", "not a move"),
        (lambda: winnable.deal("penguin", 1).play("7D-h"), "IllegalMoveError", "covered"),
        (lambda: winnable.deal("penguin", 1).undo(), "IllegalMoveError", "cannot undo"),
        (lambda: winnable.deal("penguin", 1).write("pdf"), "NotationError", "unknown format"),
        (lambda: winnable.read("penguin", "1..2"), "NotationError", "more than one"),
        (lambda: winnable.survey("penguin", 0), "WinnableError", "1 or more"),
        (lambda: winnable.survey("penguin", 1, start=0), "NotationError", "no deal 0"),
    ],
)
def test_bad_input_names_its_cause(call, error, cause):
    with pytest.raises(getattr(winnable, error), match=cause):
        call()


def test_a_budget_may_be_written_as_a_float():
    position = winnable.deal("penguin", 1)
    assert position.solve(short_nodes=1e4).moves == position.solve(short_nodes=10_000).moves


def test_a_fractional_count_is_refused_before_any_work(tmp_path):
    with pytest.raises(TypeError, match="integer"):
        winnable.certify("penguin", 2.5, tmp_path / "mine.zip")


def test_freecell_has_its_own_piles_and_numbers():
    position = winnable.deal("freecell", 1).play("6C-d")
    assert (position.piles["8"][-1], position.piles["d"]) == ("TC", ("6C",))
    assert (position.score, position.beak, position.view().unseen) == (None, None, ())
    assert winnable.read("freecell", position.write("board")) == position
    assert position.play(position.solve().moves).won
    assert [each.deal for each in winnable.read_all("freecell", "ms:2..3")] == [2, 3]
    with pytest.raises(winnable.NotationError, match="from 1 to 8589934591"):
        winnable.deal("freecell", 2**33)
