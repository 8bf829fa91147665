import pytest
from playwright.sync_api import sync_playwright

from tests.browser.player import Player
from tools.browser import launch_chromium
from tools.driving import serving
from winnable.site.build import site_files

SUB_PATH = "games/cards/"
# These change the page's speed, so the benchmarks go without.
THRIFT = [
    # Most pages close before optimising their interpreter has paid. A long search still earns it.
    "--js-flags=--wasm-tiering-budget=1000000000",
    # No room for tiles: all is laid out, painted and hit-tested, but screenshots have gaps.
    "--force-gpu-mem-available-mb=1",
]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright, THRIFT)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def files():
    return site_files()


@pytest.fixture
def server(files):
    """A server of the site below a sub-path. A test may change its `files`."""
    with serving({SUB_PATH + name: data for name, data in files.items()}) as server:
        yield server


@pytest.fixture
def site(server):
    return server.url + SUB_PATH


@pytest.fixture
def new_player(browser, site):
    """Makes players, each with a browser profile of their own. Options go to the context.

    A script error, a breach of the security policy or a request to another host fails the test.
    """
    contexts, faults = [], []

    def make(size=(1280, 800), **options):
        options = {"service_workers": "block", "reduced_motion": "reduce"} | options
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.set_default_timeout(20_000)
        context.on("weberror", lambda event: faults.append(str(event.error)))
        context.on(
            "console", lambda said: "Security Policy" in said.text and faults.append(said.text)
        )
        context.on("request", lambda sent: site not in sent.url and faults.append(sent.url))
        contexts.append(context)
        return Player(context.new_page(), site)

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def player(new_player):
    return new_player()
