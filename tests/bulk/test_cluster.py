import json
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from tests.bulk.support import QUICK, decisions, wait_for, without_times
from winnable.engine.errors import WinnableError
from winnable.jobs import cluster
from winnable.surveys.tally import Tally

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@contextmanager
def dask(log, *arguments):
    command = [sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK]
    with log.open("w") as file, subprocess.Popen(command, stdout=file, stderr=file) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def running_cluster(tmp_path):
    """A scheduler's address and process, and the processes of its two workers."""
    contact, log = tmp_path / "scheduler.json", tmp_path / "scheduler.log"
    with ExitStack() as stack:
        options = ("--port", 0, "--scheduler-file", contact)
        scheduler = stack.enter_context(dask(log, "scheduler", *options))
        wait_for(lambda: contact.exists() and contact.read_text().endswith("}"))
        address = json.loads(contact.read_text())["address"]
        options = (address, "--no-nanny", "--nthreads", 1, "--local-directory", tmp_path)
        workers = [
            stack.enter_context(dask(tmp_path / f"{name}.log", "worker", *options)) for name in "ab"
        ]
        wait_for(lambda: log.read_text().count("Starting worker compute stream") == 2)
        yield address, scheduler, workers


@contextmanager
def killing(process, at_deal):
    """Kill a process once a survey in this one has counted so many deals."""
    add = Tally.add

    def add_and_kill(tally, *result):
        add(tally, *result)
        if tally.deals == at_deal:
            process.kill()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Tally, "add", add_and_kill)
        yield
    assert process.wait(60) < 0


def test_a_cluster_gives_the_local_results_though_its_processes_die(
    running_cluster, winnable, answer, tmp_path, monkeypatch
):
    address, scheduler, workers = running_cluster
    local, remote = tmp_path / "local", tmp_path / "remote"

    certify = ("certify", "all", "--count", 4, *QUICK)
    answer(*certify, "--out", local, "--jobs", 1)
    answer(*certify, "--out", remote, "--scheduler", address)
    assert remote.read_bytes() == local.read_bytes()

    fair = ("survey", "klondike3", "--deals", 8, "--fair", "--effort", 0.002)
    answer(*fair, "--csv", local, "--jobs", 1)
    answer(*fair, "--csv", remote, "--scheduler", address)
    assert decisions(remote) == decisions(local)

    survey = ("survey", "penguin", "--deals", 1000)
    (expected,) = answer(*survey, "--csv", local, "--jobs", 1)
    with killing(workers[0], at_deal=100):
        (result,) = answer(*survey, "--csv", remote, "--scheduler", address)
    assert without_times(result) == without_times(expected)
    assert decisions(remote) == decisions(local)

    remote.unlink()
    monkeypatch.setattr("winnable.jobs.checkpoint._SECONDS_BETWEEN_SAVES", 0.0)
    with killing(scheduler, at_deal=20):
        status, _, err = winnable(*survey, "--csv", remote, "--scheduler", address)
    assert (status, err) == (2, "winnable: lost the Dask scheduler; run again to resume\n")
    monkeypatch.undo()
    assert "resuming" in winnable(*survey, "--csv", remote, "--jobs", 1)[2]
    assert decisions(remote) == decisions(local)


def test_an_unreachable_scheduler_is_named(refusal, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    # Bound but not listening, so that nothing else can answer there.
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        fault = refusal("survey", "penguin", "--deals", 1, "--scheduler", address)
    assert f"cannot reach a Dask scheduler at {address}" in fault


def test_a_missing_extra_is_named(refusal, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "distributed", None)
    fault = refusal(
        *("certify", "penguin", "--count", 1, "--out", tmp_path / "out", "--scheduler", "unused")
    )
    assert "'cluster' extra" in fault


def test_a_worker_refuses_the_work_of_another_release():
    with pytest.raises(WinnableError, match=r"a worker has Winnable .*, but this is 0\.1"):
        cluster._run_batch("0.1", str, range(1, 2))
