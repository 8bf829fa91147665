import contextlib
import json
import signal
import subprocess
import sys

import pytest

from tests.bulk.support import QUICK, decisions, without_times
from winnable.engine.errors import WinnableError
from winnable.jobs.checkpoint import resume
from winnable.jobs.files import replacing

# The real command, which signals its own process group a few deals after its second save.
STOPPING = """
import os, sys
from winnable.cli import main
from winnable.jobs.checkpoint import Checkpoint

asked = 0

def due(self):
    global asked
    asked += 1
    if asked == 11:
        os.killpg(os.getpid(), int(sys.argv[1]))
    return asked % 4 == 0

Checkpoint.due = property(due)
sys.exit(main(sys.argv[2:]))
"""

each_way = pytest.mark.parametrize("way", [signal.SIGINT, signal.SIGKILL], ids=lambda way: way.name)


def stop_midway(way, *arguments):
    command = [sys.executable, "-c", STOPPING, str(way.value), *map(str, arguments)]
    ended = subprocess.run(command, start_new_session=True, capture_output=True, text=True)
    expected = (130, "winnable: interrupted\n") if way == signal.SIGINT else (-way, "")
    assert (ended.returncode, ended.stderr) == expected


@each_way
def test_a_survey_resumes_with_each_deal_counted_once(way, winnable, answer, tmp_path):
    table, whole = tmp_path / "out.csv", tmp_path / "whole.csv"
    table.write_text("old")
    survey = ("survey", "penguin", "--deals", 30)
    stop_midway(way, *survey, "--csv", table, "--jobs", 2)
    assert table.read_text() == "old"
    status, out, err = winnable(*survey, "--csv", table, "--jobs", 1, "--json")
    assert (status, err) == (0, "winnable: penguin: resuming with 8 of 30 deals done\n")
    (expected,) = answer(*survey, "--csv", whole, "--jobs", 1)
    assert without_times(json.loads(out)) == without_times(expected)
    assert decisions(table) == decisions(whole)
    assert sorted(tmp_path.iterdir()) == [table, whole]


def test_a_fair_survey_resumes_only_as_itself(winnable, answer, refusal, tmp_path):
    exact = ("survey", "klondike3", "--deals", 12, "--jobs", 1, "--csv", tmp_path / "out.csv")
    fair = (*exact, "--fair", "--effort", 0.002)
    stop_midway(signal.SIGKILL, *fair)
    assert "another run (effort 0.002, player fair, no nodes, no memory)" in refusal(*exact)
    assert "effort 0.002" in refusal(*exact, "--fair")
    _, out, err = winnable(*fair, "--json")
    assert "resuming with 8 of 12" in err
    assert without_times(json.loads(out)) == without_times(*answer(*fair))


def test_a_survey_with_no_file_resumes_too(winnable):
    survey = ("survey", "penguin", "--deals", 30, "--jobs", 1)
    stop_midway(signal.SIGKILL, *survey)
    assert "resuming with 8 of 30" in winnable(*survey)[2]
    assert winnable(*survey)[2] == ""


@each_way
def test_certify_resumes_to_the_same_file(way, winnable, answer, tmp_path):
    out, whole = tmp_path / "out.zip", tmp_path / "whole.zip"
    certify = ("certify", "all", "--count", 6, *QUICK, "--jobs", 1)
    stop_midway(way, *certify, "--out", out)
    assert not out.exists()
    status, _, err = winnable(*certify, "--out", out)
    assert status == 0
    assert "resuming" in err
    answer(*certify, "--out", whole)
    assert out.read_bytes() == whole.read_bytes()


def save_and_fail(path, plan):
    with resume(path, plan) as checkpoint:
        checkpoint.add("rows", "kept\n")
        checkpoint.save({"done": 1})
        checkpoint.add("rows", "unsaved\n")
        raise KeyboardInterrupt


def test_another_runs_checkpoint_is_refused_and_kept(tmp_path):
    path = tmp_path / "checkpoint"
    with pytest.raises(KeyboardInterrupt):
        save_and_fail(path, {"deals": 5})
    with pytest.raises(WinnableError, match=r"another run \(deals 5\)"):
        save_and_fail(path, {"deals": 6})
    with resume(path, {"deals": 5}) as checkpoint:
        assert (checkpoint.state, list(checkpoint.rows("rows"))) == ({"done": 1}, ["kept\n"])


def test_two_runs_cannot_share_a_checkpoint(tmp_path):
    path = tmp_path / "checkpoint"
    with resume(path, {}):
        with pytest.raises(WinnableError, match="another run is using it"):
            save_and_fail(path, {})
        assert path.exists()


def test_a_file_that_is_no_checkpoint_is_left_alone(refusal, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("my notes, which are not a database")
    assert "notes.txt" in refusal("survey", "penguin", "--deals", 1, "--checkpoint", notes)
    assert notes.read_text() == "my notes, which are not a database"


def test_a_failed_write_leaves_the_old_file(tmp_path):
    def write_half():
        with replacing(path) as file:
            file.write(b"half")
            raise OSError

    path = tmp_path / "out"
    path.write_text("old")
    with contextlib.suppress(OSError):
        write_half()
    assert [(each, each.read_text()) for each in tmp_path.iterdir()] == [(path, "old")]
