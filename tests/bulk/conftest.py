import json

import pytest

from winnable.cli import main


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    """Keep checkpoints out of the user's cache."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def winnable(capsys):
    """Run a command, and return its status, output and errors."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def answer(winnable):
    """Run a command that must succeed, and return the objects that `--json` prints."""

    def run(*arguments):
        status, out, err = winnable(*arguments, "--json")
        assert status == 0, err
        return [json.loads(line) for line in out.splitlines()]

    return run


@pytest.fixture
def refusal(winnable):
    """Run a command that must be refused as bad input, and return its one line."""

    def run(*arguments):
        status, out, err = winnable(*arguments)
        assert (status, out, err.count("\n")) == (2, "", 1), err
        return err

    return run
