"""Win a deal of each game in Firefox and in WebKit, with the mouse, a reload and a hint.

docs/browsers.md says what to install.

uv run python -m tools.other_browsers [--screenshots DIR] [firefox] [webkit]
"""

import argparse
import time
from pathlib import Path

from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from tools import webdrivers
from tools.driving import serving, stroke
from winnable.catalogs.catalog import shipped
from winnable.games.registry import FAMILIES, GAMES
from winnable.locales.english import in_english
from winnable.site.build import site_files

BROWSERS = {"firefox": webdrivers.firefox, "webkit": webdrivers.webkit}
PATIENCE_SECONDS = 60


def wait_for(driver: WebDriver, condition: str) -> None:
    """Wait until a JavaScript expression holds."""
    WebDriverWait(driver, PATIENCE_SECONDS, poll_frequency=0.05).until(
        lambda _: driver.execute_script(f"return Boolean({condition})"),
        f"never came true: {condition}",
    )


def drag(driver: WebDriver, move: str) -> None:
    """Make a move with the mouse."""
    grip, drop = driver.execute_script(f"return {stroke(move)}")
    actions = ActionBuilder(driver, duration=0)
    actions.pointer_action.move_to_location(*grip).pointer_down()
    actions.pointer_action.move_to_location(*drop).pointer_up()
    actions.perform()


def win(driver: WebDriver, site: str, game: str, picture: Path | None) -> int:
    """Play a catalog deal through, and return the number of moves."""
    entry = shipped().entries(game)[0]
    for made, move in enumerate(entry.moves):
        if made in (0, len(entry.moves) // 2):
            # After the first move the address holds no link, and to visit it is to reload.
            driver.get(site if made else f"{site}?game={game}&deal={entry.deal}")
            wait_for(driver, "document.body.dataset.state === 'playing'")
            ActionChains(driver).send_keys("h").perform()
            wait_for(driver, "document.querySelector('[data-hint]')")
            keep_picture(driver, picture)
        wait_for(driver, f"document.querySelector('[data-stat=moves]').textContent === '{made}'")
        drag(driver, move)
    wait_for(driver, "document.body.dataset.state === 'won'")
    wait_for(driver, "!document.querySelector('#victory').hidden")
    return len(entry.moves)


def keep_picture(driver: WebDriver, path: Path | None) -> None:
    """Save a screenshot, if there is a path for it."""
    if path:
        # The document changes before the screen does, and notes fade in.
        time.sleep(1)
        path.write_bytes(driver.get_screenshot_as_png())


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
            for family in FAMILIES:
                driver.get(server.url + family.guide)
                driver.execute_script("document.querySelector('figure').scrollIntoView()")
                keep_picture(driver, folder and folder / f"{name}-{family.name}-guide.png")


if __name__ == "__main__":
    main()
