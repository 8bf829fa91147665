"""Runs on real `dask scheduler` and `dask worker` processes, on the loopback address."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import sysconfig
import time
import warnings
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from distributed import Client

import winnable as api
from tests.bulk.support import QUICK, decisions, wait_for, without_times
from winnable.engine.errors import WinnableError
from winnable.jobs import checkpoint, cluster, roster
from winnable.jobs.fingerprint import FINGERPRINT, fingerprint_of
from winnable.surveys.tally import Tally

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
PACKAGE = Path(api.__file__).parent
SURVEY = ("survey", "penguin", "--deals", 1000)
NO_WORKERS = "the scheduler has no workers; waiting for one"

pytestmark = pytest.mark.filterwarnings("ignore::distributed.versions.VersionMismatchWarning")
needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")


class Machines:
    """Starts processes, each with its Dask `address`. A `bare` one cannot import Winnable."""

    def __init__(self, folder, stack):
        self._folder, self._stack, self._count = folder, stack, 0

    def scheduler(self, *, bare=False):
        contact = self._folder / f"scheduler-{self._count}.json"
        process = self._dask(bare, "scheduler", "--port", 0, "--scheduler-file", contact)
        wait_for(lambda: contact.exists() and contact.read_text().endswith("}"))
        process.address = json.loads(contact.read_text())["address"]
        return process

    def worker(self, scheduler, *, bare=False):
        options = ("--no-nanny", "--nthreads", 1, "--local-directory", self._folder)
        process = self._dask(bare, "worker", scheduler.address, *options)
        wait_for(lambda: "Registered to" in process.log.read_text())
        process.address = process.log.read_text().split("Start worker at:")[1].split()[0]
        return process

    def python(self, *arguments, **options):
        command = [sys.executable, *map(str, arguments)]
        process = subprocess.Popen(command, cwd=self._folder, text=True, **options)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def _dask(self, bare, *arguments):
        self._count += 1
        log = self._folder / f"{self._count}.log"
        # Without `site`, nothing reads the .pth file that points to the checkout.
        flags = ["-S"] if bare else []
        env = {**os.environ, "PYTHONPATH": sysconfig.get_path("purelib")} if bare else None
        with log.open("w") as file:
            command = (*flags, "-m", "dask", *arguments, *LOOPBACK)
            process = self.python(*command, stdout=file, stderr=file, env=env)
        process.log = log
        return process


@pytest.fixture
def machines(tmp_path, monkeypatch):
    monkeypatch.setattr(roster, "_POLL_SECONDS", 0.1)
    # Importing Winnable can take long on a busy machine.
    monkeypatch.setattr(roster, "_WORKER_SECONDS", 120)
    with ExitStack() as stack:
        yield Machines(tmp_path, stack)


@contextmanager
def doing(action, at_deal):
    """Act once a survey in this process has counted and saved so many deals."""
    add, done = Tally.add, []

    def add_and_act(tally, *result):
        add(tally, *result)
        if tally.deals == at_deal:
            patch.setattr(checkpoint, "_SECONDS_BETWEEN_SAVES", 1.0)
            done.append(action())

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Tally, "add", add_and_act)
        patch.setattr(checkpoint, "_SECONDS_BETWEEN_SAVES", 0.0)
        yield done
    assert done


@contextmanager
def killing(process, at_deal):
    with doing(process.kill, at_deal):
        yield
    assert process.wait(60) < 0


@contextmanager
def on_note(action):
    """Collect what the Python API warns of, and act on each note."""
    notes = []

    def show(message, *_):
        notes.append(str(message))
        action(notes[-1])

    with warnings.catch_warnings(action="always", category=UserWarning):
        warnings.showwarning = show
        yield notes


def run_on(scheduler, worker, code):
    with Client(scheduler.address, set_as_default=False) as client:
        client.run(exec, code, {}, workers=[worker.address])


def lost(scheduler):
    return (
        f"winnable: lost the Dask scheduler at {scheduler.address}; "
        "when it is back, run again to resume\n"
    )


def test_a_cluster_gives_the_local_results_though_its_processes_die(
    machines, winnable, answer, tmp_path
):
    scheduler = machines.scheduler()
    address, workers = scheduler.address, [machines.worker(scheduler) for _ in range(2)]
    local, remote = tmp_path / "local", tmp_path / "remote"

    certify = ("certify", "all", "--count", 4, *QUICK)
    answer(*certify, "--out", local, "--jobs", 1)
    answer(*certify, "--out", remote, "--scheduler", address)
    assert remote.read_bytes() == local.read_bytes()

    fair = ("survey", "klondike3", "--deals", 8, "--fair", "--effort", 0.002)
    answer(*fair, "--csv", local, "--jobs", 1)
    answer(*fair, "--csv", remote, "--scheduler", address)
    assert decisions(remote) == decisions(local)

    (expected,) = answer(*SURVEY, "--csv", local, "--jobs", 1)
    with killing(workers[0], at_deal=100):
        (result,) = answer(*SURVEY, "--csv", remote, "--scheduler", address)
    assert without_times(result) == without_times(expected)
    assert decisions(remote) == decisions(local)

    remote.unlink()
    with killing(scheduler, at_deal=20):
        status, _, err = winnable(*SURVEY, "--csv", remote, "--scheduler", address)
    assert (status, err) == (2, lost(scheduler))
    assert "resuming" in winnable(*SURVEY, "--csv", remote, "--jobs", 1)[2]
    assert decisions(remote) == decisions(local)


def test_unfit_machines_are_named_before_any_work(machines, refusal, tmp_path):
    scheduler = machines.scheduler(bare=True)
    worker = machines.worker(scheduler, bare=True)
    unbuilt = shutil.copytree(PACKAGE, tmp_path / "unbuilt" / "winnable")
    for library in (unbuilt / "solver" / "_built").glob("kernel.*"):
        if library.suffix != ".wasm":
            library.unlink()
    certify = ("certify", "penguin", "--count", 1, "--out", tmp_path / "out")
    fingerprint = "sys.modules['winnable.jobs.fingerprint']"

    # One worker is changed step by step, since starting one for each fault would be slow.
    for change, fault in (
        ("pass", "lacks Winnable:"),
        (f"sys.path.append({str(unbuilt.parent)!r})", "cannot load Winnable ("),
        (f"{fingerprint}.FINGERPRINT = 'f00'", f"has Winnable build f00 instead of {FINGERPRINT}:"),
        (f"{fingerprint} = None", "has an older Winnable:"),
        ("dask.__version__ = '2020.1.0'", "has Dask 2020.1.0 instead of "),
        ("sys.version_info = (3, 99, 0, 'final', 0)", "has Python 3.99 instead of 3."),
    ):
        run_on(scheduler, worker, f"import sys, dask; {change}")
        line = refusal(*certify, "--scheduler", scheduler.address)
        assert line.startswith(
            f"winnable: the scheduler at {scheduler.address} lacks Winnable; "
            f"worker {worker.address} {fault}"
        )
        assert line.endswith(f": {roster.CURE}\n")


def test_late_workers_are_checked_and_the_run_resumes(machines, refusal, tmp_path):
    scheduler = machines.scheduler()
    first = machines.worker(scheduler)
    local, remote = tmp_path / "local", tmp_path / "remote"
    expected = api.survey("penguin", 1000, csv=local)
    late = []

    def survey():
        return api.survey("penguin", 1000, csv=remote, scheduler=scheduler.address)

    def join(*, bare):
        late.append(machines.worker(scheduler, bare=bare))
        return f"worker {late[-1].address} lacks Winnable: {roster.CURE}"

    endless = ("survey", "penguin", "--deals", 10**8, "--checkpoint", tmp_path / "endless")
    with doing(lambda: join(bare=True), at_deal=20) as faults:
        line = refusal(*endless, "--scheduler", scheduler.address)
    assert line == f"winnable: {faults[0]}\n"
    assert (tmp_path / "endless").exists()
    # A task would have shut it down.
    assert late[-1].poll() is None
    late[-1].kill()
    wait_for(lambda: "Remove worker" in scheduler.log.read_text())

    with (
        killing(first, at_deal=20),
        on_note(lambda _: faults.append(join(bare=True))) as notes,
        pytest.raises(WinnableError) as raised,
    ):
        survey()
    assert (notes, str(raised.value)) == ([NO_WORKERS], faults[1])
    assert remote.with_suffix(".checkpoint").exists()
    late[-1].kill()
    wait_for(lambda: scheduler.log.read_text().count("Remove worker") == 3)

    with on_note(lambda _: join(bare=False)) as notes:
        assert survey() == expected
    assert notes == [NO_WORKERS]
    assert decisions(remote) == decisions(local)


@needs_signals
def test_frozen_machines_do_not_hang_a_run(machines, winnable, refusal, tmp_path, monkeypatch):
    scheduler = machines.scheduler()
    worker = machines.worker(scheduler)
    local, remote = tmp_path / "local", tmp_path / "remote"
    expected = api.survey("penguin", 1000, csv=local)
    survey = (*SURVEY, "--csv", remote, "--scheduler", scheduler.address)

    with monkeypatch.context() as patch:

        def freeze():
            patch.setattr(roster, "_SCHEDULER_SECONDS", 0.5)
            # A roll call that has begun would keep the full wait.
            time.sleep(0.2)
            scheduler.send_signal(signal.SIGSTOP)

        with doing(freeze, at_deal=20):
            assert refusal(*survey) == lost(scheduler)
        patch.setattr(cluster, "_CONNECT_SECONDS", 0.3)
        assert f"cannot reach a Dask scheduler at {scheduler.address}" in refusal(*survey)
    scheduler.send_signal(signal.SIGCONT)

    def thaw(_):
        monkeypatch.setattr(roster, "_WORKER_SECONDS", 120)
        worker.send_signal(signal.SIGCONT)

    worker.send_signal(signal.SIGSTOP)
    monkeypatch.setattr(roster, "_WORKER_SECONDS", 0.3)
    with on_note(thaw) as notes:
        assert api.survey("penguin", 1000, csv=remote, scheduler=scheduler.address) == expected
    assert notes[0].startswith(f"no answer from worker {worker.address};")
    assert decisions(remote) == decisions(local)


@needs_signals
def test_a_waiting_command_ends_in_one_line(machines):
    """Only a process of its own shows what Dask would log, or would print at exit."""
    scheduler = machines.scheduler()
    command = ("-m", "winnable", *SURVEY, "--scheduler", scheduler.address, "--csv")
    runs = [machines.python(*command, name, stderr=subprocess.PIPE) for name in "ab"]
    for run in runs:
        assert run.stderr.readline() == f"winnable: {NO_WORKERS}\n"
    runs[0].send_signal(signal.SIGINT)
    assert (runs[0].wait(120), runs[0].stderr.read()) == (130, "winnable: interrupted\n")
    scheduler.terminate()
    assert (runs[1].wait(120), runs[1].stderr.read()) == (2, lost(scheduler))


def test_many_unfit_workers_make_a_short_message():
    faults = {f"tcp://host{h}:{port}": "lacks Winnable" for h in range(50) for port in range(1, 9)}
    named = [f"worker tcp://host{host}:1 lacks Winnable" for host in range(3)]
    assert roster._describe(faults, set(faults)) == "; ".join([*named, "397 more failed the check"])


def test_the_fingerprint_follows_the_code_but_not_the_system(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "copy", ignore=shutil.ignore_patterns("*.[ch]"))
    source, built = copy / "engine" / "shuffle.py", copy / "solver" / "_built"
    source.write_text(source.read_text("utf-8"), "utf-8", newline="\r\n")
    (built / "kernel.so").write_text("for another processor")
    seen = [fingerprint_of(copy)]
    assert seen == [FINGERPRINT]
    for file in (source, built / "source.sha256", next(copy.rglob("*.weights"))):
        file.write_bytes(file.read_bytes() + b"#")
        seen.append(fingerprint_of(copy))
    assert len(set(seen)) == 4


@pytest.mark.parametrize("threads", [2, 64, 500])
@pytest.mark.parametrize("seconds", [30e-6, 400e-6, 1])
def test_batches_are_few_enough_for_dask_and_small_enough_for_memory(threads, seconds):
    size = cluster._batch_size(10**7, 10**7 * seconds, threads)
    assert threads / (size * seconds) < 250 or size >= 4000
    assert size * seconds <= 5
    assert size * threads * cluster._BATCHES_PER_THREAD <= cluster._DEALS_AHEAD / 2
    assert cluster._batch_size(1, 1e-6, 500) == 1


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
    with pytest.raises(WinnableError, match=f"has Winnable build {FINGERPRINT} instead of f00"):
        cluster._run_batch("f00", str, range(1, 2))
