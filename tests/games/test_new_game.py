"""Adds the game of docs/adding-a-game.md to a copy of the package, by the steps given there."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import winnable
from tools.build_messages import build_messages

ROOT = Path(__file__).parents[2]


def test_a_folder_a_registry_line_and_words_make_a_game_that_all_but_the_solver_takes(tmp_path):
    package = tmp_path / "winnable"
    unneeded = shutil.ignore_patterns("kernel", "data", "__pycache__")
    shutil.copytree(Path(winnable.__file__).parent, package, ignore=unneeded)
    page = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"```\w+ path=(\S+)\n(.*?)```", page, re.S):
        (package / name).parent.mkdir(exist_ok=True)
        with (package / name).open("a", encoding="utf-8") as file:
            file.write("\n" + text)
    registry = package / "games" / "registry.py"
    listed = "from winnable.games.bakers import BAKERS\nFAMILIES = (BAKERS, "
    registry.write_text(registry.read_text().replace("FAMILIES = (", listed))
    build_messages(package / "locales")

    played = subprocess.run(
        [sys.executable, "-m", "tests.games.play_new_game"],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert played.returncode == 0, played.stderr
