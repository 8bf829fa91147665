"""Win a deal of each game in Firefox and in WebKit, with the mouse, a reload and a hint.

apt-get install firefox-esr webkit2gtk-driver xvfb xauth
uv run python -m tools.other_browsers [--screenshots DIR] [firefox] [webkit]
"""

import argparse
import base64
import time
from pathlib import Path

from tools import webdrivers
from tools.driving import serving, stroke
from tools.webdrivers import Driver
from winnable.catalogs.catalog import shipped
from winnable.games.registry import GAMES
from winnable.locales.english import in_english
from winnable.site.build import site_files

BROWSERS = {"firefox": webdrivers.firefox, "webkit": webdrivers.webkit}
PATIENCE_SECONDS = 60


def wait_for(driver: Driver, condition: str) -> None:
    """Wait until a JavaScript expression holds, or end the program."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not driver.evaluate(f"Boolean({condition})"):
        if time.monotonic() > deadline:
            raise SystemExit(f"never came true: {condition}")
        time.sleep(0.05)


def drag(driver: Driver, move: str) -> None:
    """Make a move with the mouse."""
    grip, drop = (
        {"type": "pointerMove", "x": x, "y": y, "duration": 0}
        for x, y in driver.evaluate(stroke(move))
    )
    down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
    driver.act([{"type": "pointer", "id": "mouse", "actions": [grip, down, drop, up]}])


def press(driver: Driver, key: str) -> None:
    """Type one key."""
    strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
    driver.act([{"type": "key", "id": "keyboard", "actions": strokes}])


def win(driver: Driver, site: str, game: str, picture: Path | None) -> int:
    """Play a catalog deal through, and return the number of moves."""
    entry = shipped().entries(game)[0]
    for made, move in enumerate(entry.moves):
        if made in (0, len(entry.moves) // 2):
            # After the first move the address holds no link, and to visit it is to reload.
            driver.visit(site if made else f"{site}?game={game}&deal={entry.deal}")
            wait_for(driver, "document.body.dataset.state === 'playing'")
            press(driver, "h")
            wait_for(driver, "document.querySelector('[data-hint]')")
            keep_picture(driver, picture)
        wait_for(driver, f"document.querySelector('[data-stat=moves]').textContent === '{made}'")
        drag(driver, move)
    wait_for(driver, "document.body.dataset.state === 'won'")
    wait_for(driver, "!document.querySelector('#victory').hidden")
    return len(entry.moves)


def keep_picture(driver: Driver, path: Path | None) -> None:
    """Save a screenshot, if there is a path for it."""
    if path:
        # The document changes before the screen does, and notes fade in.
        time.sleep(1)
        path.write_bytes(base64.b64decode(driver.screenshot()))


def main() -> None:
    """Play every game in each browser that is named, or in both."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("browsers", nargs="*", default=list(BROWSERS))
    parser.add_argument("--screenshots", type=Path, metavar="DIR")
    options = parser.parse_args()
    folder = options.screenshots
    for name in options.browsers:
        with serving(site_files()) as server, BROWSERS[name]() as driver:
            for rules in GAMES:
                picture = folder and folder / f"{name}-{rules.name}.png"
                moves = win(driver, server.url, rules.name, picture)
                print(f"{name}: won {in_english(rules.title)} in {moves} moves", flush=True)
            driver.visit(server.url + "penguin.html")
            driver.evaluate("document.querySelector('figure').scrollIntoView()")
            keep_picture(driver, folder and folder / f"{name}-guide.png")


if __name__ == "__main__":
    main()
