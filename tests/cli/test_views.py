from pathlib import Path

import pytest

from tests.engine.test_view import LINE
from winnable.cli.batch import print_answers
from winnable.cli.subjects import on_history, on_view


def test_show_writes_the_view_of_a_record(command):
    assert command("show", "klondike3", "1: draw 7D-7", "--format", "view") == (0, LINE + "\n", "")


def test_show_prints_a_view_as_a_layout_that_reads_back(command):
    layout = command("show", "klondike3", LINE).out
    assert "\n<??> 6D\n" in layout
    Path("views.txt").write_text(f"{layout}\n{layout}")
    assert command("show", "klondike3", "views.txt", "--format", "view").out.split() == [LINE] * 2


@pytest.mark.parametrize("format", ["record", "solvitaire", "digits"])
def test_a_format_that_needs_every_card_refuses_a_view(command, format):
    status, out, err = command("show", "klondike3", LINE, "--format", format)
    assert (status, out) == (2, "")
    assert "winnable advise" in err


@pytest.mark.parametrize("name", ["solve", "replay"])
def test_a_command_that_needs_every_card_reports_each_view_of_a_batch(command, name):
    Path("deals.txt").write_text(f"{LINE}\n2\n{LINE}: 6C-7\n")
    result = command(name, "klondike3", "deals.txt", "--json")
    assert (result.status, [each["source"] for each in result.objects]) == (2, ["2"])
    first, last = result.err.splitlines()
    assert "line 1: this is a view" in first
    assert "line 3: this is a view" in last
    assert "winnable advise" in last


def test_a_command_may_ask_for_views_or_for_histories(capsys):
    source = f"kpat:1: draw\n{LINE}: 6C-7"
    work = on_view(lambda label, view: f"{label.source} {len(view.unseen)}")
    assert print_answers("klondike3", source, work, "Working")
    assert capsys.readouterr().out == f"kpat:1 42\n{LINE} 42\n"
    work = on_history(lambda label, positions: f"{label.name} {len(positions)}")
    assert not print_answers("klondike3", source, work, "Working")
    out, err = capsys.readouterr()
    assert out == "Deal kpat:1 2\n"
    assert "line 2: this is a view" in err
