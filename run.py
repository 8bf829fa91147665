"""Set Winnable up inside this checkout and run it. Needs only Python 3.11 or later.

python3 run.py               opens the game
python3 run.py test [ARGS]   runs every test; ARGS go to pytest
python3 run.py lint          runs the linters and type checkers
python3 run.py COMMAND ...   runs any other `winnable` command
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
UV = "uv==0.13.15"


def find_uv() -> str:
    """Return the path of uv, installing it into the checkout on first use."""
    folders = os.pathsep.join(str(TOOLS / name) for name in ("bin", "Scripts"))
    if not shutil.which("uv", path=folders):
        print("Setting up. The first run takes a minute or so.", file=sys.stderr)
        install_uv()
    return shutil.which("uv", path=folders) or sys.exit(f"run.py: could not install {UV}")


def install_uv() -> None:
    """Install uv with a new environment's pip, or else with this Python's own."""
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", UV]
    if subprocess.run([sys.executable, "-m", "venv", TOOLS], capture_output=True).returncode == 0:
        subprocess.run([TOOLS / ("Scripts" if os.name == "nt" else "bin") / "python", *install])
        return
    shutil.rmtree(TOOLS, ignore_errors=True)
    if subprocess.run([sys.executable, *install, "--target", TOOLS]).returncode != 0:
        sys.exit("run.py: this Python has neither venv nor pip (Debian: apt install python3-venv)")


def main(arguments: list[str]) -> int:
    """Run what the arguments ask for in the project's locked environment."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("run.py: Winnable needs Python 3.11 or later")
    command = [find_uv(), "run", "--frozen", "--project", str(ROOT), "--python", sys.executable]
    if not (ROOT / "src" / "winnable" / "solver" / "_built").exists():
        # After `git clean`, uv's cache still takes the package for built.
        command += ["--reinstall-package", "winnable"]
    if arguments[:1] in (["test"], ["lint"]):
        command += ["--directory", str(ROOT), "python", "-m", "tools.check", *arguments]
    else:
        command += ["--no-dev", "winnable", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Ctrl-C reaches the command too, and it decides how to stop.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
