import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tools.build_hook import platform_tag
from tools.build_modules import can_compile

ROOT = Path(__file__).parents[1]


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


def skip_optimising(tools):
    """Optimising is most of a build, and every other test runs what the same hook optimised."""
    for script in (tools / "build_kernel.py", tools / "build_modules.py"):
        # Zig's own -O0 would bring in its debugging runtime.
        text = re.sub(r'"-O\d"', r'\g<0>, "-Xclang", "-O0"', script.read_text(encoding="utf-8"))
        script.write_text(text, encoding="utf-8")


def test_a_wheel_gives_a_working_command_outside_the_checkout(tmp_path):
    uv = os.environ.get("UV") or shutil.which("uv")
    assert uv, "run the tests with `python3 run.py test`"
    # Building in a copy leaves the files that other tests are using alone.
    source = tmp_path / "source"
    left_out = shutil.ignore_patterns(
        ".git", ".venv", ".tools", "*_cache", "_built", "node_modules"
    )
    shutil.copytree(ROOT, source, ignore=left_out)
    skip_optimising(source / "tools")
    run(uv, "build", "--wheel", "--out-dir", tmp_path, folder=source)
    shutil.rmtree(source)

    [wheel] = tmp_path.glob("*.whl")
    winnable = [uv, "run", "--isolated", "--no-project", "--with", wheel, "winnable"]
    answer = run(*winnable, "solve", "penguin", "1", "--json", folder=tmp_path)
    assert json.loads(answer)["verdict"] == "winnable"
    advice = run(*winnable, "advise", "klondike3", "1", "--json", folder=tmp_path)
    assert 0 < json.loads(advice)["chance"] < 1
    code = "import winnable.engine.table as table; print(table.__file__)"
    assert ("_built" in run(*winnable[:-1], "python", "-c", code, folder=tmp_path)) == can_compile()
    assert ("-py3-none-" in wheel.name) != can_compile()
    run(*winnable, "build", "site", folder=tmp_path)
    assert "MicroPython" in (tmp_path / "site" / "notices.txt").read_text()
    assert list((tmp_path / "site").glob("release-*/kernel.wasm"))


@pytest.mark.parametrize(
    ("release", "machine", "tag"),
    [
        # From macOS 11 the minor version of a tag is 0, and the kernel is built for one processor.
        ("14.5", "arm64", "macosx_14_0_arm64"),
        ("26.1", "x86_64", "macosx_26_0_x86_64"),
        ("10.15.7", "x86_64", "macosx_10_15_x86_64"),
    ],
)
def test_a_mac_gets_a_tag_that_installers_accept(release, machine, tag, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    monkeypatch.setattr("platform.mac_ver", lambda: (release, ("", "", ""), machine))
    assert platform_tag() == tag
