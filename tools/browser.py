"""Finds or gets the Chromium that the tests and benchmarks drive."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

SETTING = "WINNABLE_CHROMIUM"
# The headless shell opens a tab several times sooner than the whole browser.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


def launch_chromium(playwright: Playwright, flags: Sequence[str] = ()) -> Browser:
    """Start the browser that the setting names, else one on PATH, else Playwright's own."""
    path = os.environ.get(SETTING) or next(filter(None, map(shutil.which, _NAMES)), None)
    return playwright.chromium.launch(executable_path=path, args=flags)


def provide_chromium() -> None:
    """Make sure that `launch_chromium` works, or end the program saying what to do."""
    apt = ["apt-get"] if hasattr(os, "geteuid") and os.geteuid() == 0 else ["sudo", "apt-get"]
    # What Debian recommends with a browser takes in a print server. Only the font is wanted.
    install = [*apt, "install", "--yes", "--no-install-recommends", "fonts-liberation"]
    ways = [
        [[sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]],
        [[*apt, "update"], [*install, "chromium-headless-shell"]],
        [[*install, "chromium"]],
    ]
    while fault := _launch_fault():
        if not ways or SETTING in os.environ:
            sys.exit(f"No Chromium starts ({fault}). Install one, or name it in {SETTING}.")
        for command in ways.pop(0):
            print("Getting a browser:", *command, file=sys.stderr)
            if shutil.which(command[0]):
                subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})


def _launch_fault() -> str:
    try:
        with sync_playwright() as playwright:
            launch_chromium(playwright).close()
    except Error as error:
        return error.message.splitlines()[0]
    return ""
