"""Starts Firefox or WebKit under Selenium."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver
from xvfbwrapper import Xvfb


@contextmanager
def firefox() -> Iterator[WebDriver]:
    """Start Debian's `firefox-esr` with an empty profile and no window."""
    options = webdriver.FirefoxOptions()
    options.binary_location = _installed("firefox-esr")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(_installed("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    """Start Debian's `webkit2gtk-driver` on a screen of its own."""
    service = webdriver.WebKitGTKService(_installed("WebKitWebDriver"))
    with Xvfb(width=1280, height=1024), webdriver.WebKitGTK(service=service) as driver:
        yield driver


def _installed(program: str) -> str:
    # Given no path, Selenium would download a driver and send usage statistics.
    path = shutil.which(program)
    if path is None:
        raise SystemExit(f"{program} is not on PATH: see docs/browsers.md")
    return path
