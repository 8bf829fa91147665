"""Play each game, and try the settings on a configured site, in Firefox and in WebKit.

docs/browsers.md says what to install.

uv run python -m tools.other_browsers [--screenshots DIR] [firefox] [webkit]
"""

import argparse
import time
from itertools import cycle
from pathlib import Path

from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from tools import webdrivers
from tools.build_page import MODULES, install_packages
from tools.driving import serving, stroke
from winnable.art import icon_svg
from winnable.catalogs.catalog import shipped
from winnable.games.registry import FAMILIES, GAMES
from winnable.locales import LANGUAGES
from winnable.locales.english import in_english
from winnable.site.build import site_files
from winnable.site.server import SiteServer
from winnable.site.site import Logo, Site

BROWSERS = {"firefox": webdrivers.firefox, "webkit": webdrivers.webkit}
PATIENCE_SECONDS = 60
CLUB = Site(
    name="Card Club",
    games=GAMES[:1],
    language="ja",
    table_colour="#c9b98f",
    logo=Logo(icon_svg().encode(), ".svg", "image/svg+xml"),
    own_saves=True,
)
# Neither browser's window can be made as small as a phone, but a frame can.
PHONE = f'<iframe src="{GAMES[0].name}/?deal=6" width="320" height="568"></iframe>'.encode()
SENT_HOME = "document.querySelector('[data-card=AH][data-in=home-H]')"
PLAYING = "document.body?.dataset.state === 'playing'"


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


def win(driver: WebDriver, site: str, game: str, language: str, picture: Path | None) -> int:
    """Play a catalog deal through, with a reload and hints, and return the number of moves."""
    entry = shipped().entries(game)[0]
    for made, move in enumerate(entry.moves):
        if made in (0, len(entry.moves) // 2):
            # After the first move the address holds no link, and to visit it is to reload.
            driver.get(
                driver.current_url if made else f"{site}{game}/?deal={entry.deal}&lang={language}"
            )
            wait_for(driver, f"{PLAYING} && document.documentElement.lang === '{language}'")
            ActionChains(driver).send_keys("h").perform()
            wait_for(driver, "document.querySelector('[data-hint]')")
            keep_picture(driver, picture)
        wait_for(driver, f"document.querySelector('[data-stat=moves]').textContent === '{made}'")
        drag(driver, move)
    wait_for(driver, "document.body.dataset.state === 'won'")
    wait_for(driver, "!document.querySelector('#victory').hidden")
    return len(entry.moves)


def click(driver: WebDriver, *selectors: str) -> None:
    """Click each element, once it shows."""
    for selector in selectors:
        wait_for(driver, f"document.querySelector('{selector}').offsetWidth")
        element = driver.find_element(By.CSS_SELECTOR, selector)
        driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
        element.click()


def check_with_axe(driver: WebDriver) -> None:
    """Stop if axe finds a fault in the page as it stands."""
    # What is still fading in has too little contrast.
    time.sleep(1)
    driver.execute_script((MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    found = driver.execute_script("return axe.run({ preload: false }).then((it) => it.violations)")
    if found:
        raise SystemExit(f"axe found {found}")


def try_settings(driver: WebDriver, server: SiteServer, picture: Path | None) -> None:
    """On the club's site in a phone-sized frame, choose a look, use each habit, and go offline."""
    driver.get(server.url + "club/phone.html")
    driver.switch_to.frame(0)
    wait_for(driver, f"{PLAYING} && document.documentElement.lang === 'ja'")
    check_with_axe(driver)
    click(driver, "#open-menu", '#menu [data-opens="settings"]')
    click(driver, *(f'#settings [value="{value}"]' for value in ("waves", "right", "de")))
    click(driver, *(f'[name="{name}"]' for name in ("largePrint", "sounds", "tapColumn")))
    wait_for(driver, "document.documentElement.lang === 'de'")
    check_with_axe(driver)
    click(driver, "#settings [data-closes]")
    home = driver.find_element(By.CSS_SELECTOR, '[data-pile="home-S"]')
    # WebKit's driver never lets go of the right button, so that comes last.
    for send in (
        ActionChains(driver).click_and_hold(home).pause(1).release(),
        ActionChains(driver).send_keys("s"),
        ActionChains(driver).context_click(home),
    ):
        ActionChains(driver).send_keys("z").perform()
        wait_for(driver, f"!({SENT_HOME})")
        send.perform()
        wait_for(driver, SENT_HOME)
    ActionChains(driver).send_keys("h").perform()
    wait_for(driver, "document.querySelector('[data-hint]') && navigator.serviceWorker.controller")
    check_with_axe(driver)
    keep_picture(driver, picture)
    driver.switch_to.default_content()
    server.files = {}
    driver.get(f"{server.url}club/{GAMES[0].name}/?lang=fr")
    wait_for(driver, f"{PLAYING} && document.documentElement.lang === 'fr'")
    wait_for(driver, SENT_HOME)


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
    install_packages(dev=True)
    club = site_files(CLUB) | {"phone.html": PHONE}
    files = site_files() | {f"club/{name}": content for name, content in club.items()}
    for name in options.browsers:
        with serving(files) as server, BROWSERS[name]() as driver:
            for rules, language in zip(GAMES, cycle(LANGUAGES)):
                picture = folder and folder / f"{name}-{rules.name}.png"
                moves = win(driver, server.url, rules.name, language, picture)
                print(
                    f"{name}: won {in_english(rules.title)} in {moves} moves ({language})",
                    flush=True,
                )
            for family in FAMILIES:
                driver.get(server.url + family.guide)
                driver.execute_script("document.querySelector('figure').scrollIntoView()")
                keep_picture(driver, folder and folder / f"{name}-{family.name}-guide.png")
            try_settings(driver, server, folder and folder / f"{name}-settings.png")
            print(f"{name}: the settings work in a frame, and the site offline", flush=True)


if __name__ == "__main__":
    main()
