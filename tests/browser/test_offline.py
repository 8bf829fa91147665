import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SUB_PATH
from tests.browser.test_keeping import import_file

WATCH_CACHES = "setInterval(async () => { window.kept = await caches.keys(); }, 50)"


def installed(player):
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    return player


def release_of(player):
    return player.page.get_attribute("html", "data-release")


def test_after_one_visit_it_is_installable_and_deals_with_no_server(new_player, server):
    player = installed(new_player(service_workers="allow").open())
    manifest = player.page.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["display"] == "kStandalone"

    server.files = {}
    player.page.context.set_offline(True)
    first = player.open("penguin").cards()
    player.press("New game")
    assert player.cards() != first
    player.press("Menu", "Daily deal", "Play today’s deal")
    expect(player.page.locator("#deal-name")).to_contain_text("Daily")
    player.press("Menu", "Play or check your own deal")
    player.page.fill("#paste-text", "Deal 7")
    player.press("Play and check")
    expect(player.page.locator("#deal-name")).to_contain_text("Deal 7")


def test_a_new_release_takes_over_whole_and_leaves_the_game_alone(new_player, server):
    player = installed(new_player(service_workers="allow").open())
    player.play("draw")
    cards, old, new = player.cards(), release_of(player), "release-0123456789ab"
    server.files = {
        name.replace(old, new): content.replace(old.encode(), new.encode())
        for name, content in server.files.items()
    }
    assert SUB_PATH + old + "/core.json" not in server.files

    player.page.evaluate("navigator.serviceWorker.ready.then((worker) => { worker.update() })")
    expect(player.page.locator("#notices")).to_contain_text("A new release is ready")
    # The open page still gets the files of its own release, which the server no longer has.
    player.press("Menu", "Daily deal")
    expect(player.button("Play today’s deal")).to_be_visible()

    asked = []
    player.page.on("request", lambda sent: asked.extend(re.findall(r"release-\w+", sent.url)))
    player.reload()
    assert (release_of(player), set(asked), player.cards()) == (new, {new}, cards)
    player.page.evaluate(WATCH_CACHES)
    player.page.wait_for_function("() => window.kept?.length === 1")


CUT_SHORT = """async (ending) => {
  const cache = await caches.open((await caches.keys())[0]);
  const request = (await cache.keys()).find(({ url }) => url.endsWith(ending));
  const whole = await cache.match(request);
  const bytes = await whole.arrayBuffer();
  await cache.put(request, new Response(bytes.slice(0, bytes.byteLength / 2), whole));
}"""
NEEDED_TO_START = [SUB_PATH, "micropython.wasm", "micropython.js", "core.json"]


def test_damaged_files_in_the_offline_copy_are_fetched_afresh(new_player, server):
    player = installed(new_player(service_workers="allow").open())
    player.play("draw")
    for name in [*NEEDED_TO_START, "extras.json", "kernel.wasm"]:
        player.page.evaluate(CUT_SHORT, name)
    for _ in ("from the server", "from the mended copy"):
        assert player.reload().stat("moves") == "1"
        player.press("Hint")
        expect(player.page.locator("[data-hint]")).to_be_visible()
        server.files = {}


@pytest.mark.parametrize("name", NEEDED_TO_START)
def test_a_start_that_fails_says_so_plainly_and_offers_export(new_player, server, name):
    player = installed(new_player(service_workers="allow").open())
    player.play("draw")
    cards, files, server.files = player.cards(), server.files, {}
    player.page.evaluate(CUT_SHORT, name)
    player.page.reload()
    expect(player.page.get_by_role("heading", name="The game could not start")).to_be_visible()
    assert "Error" not in player.page.inner_text("body")
    with player.page.expect_download() as download:
        player.press("Export everything")

    server.files = files
    player.press("Try again")
    assert player.ready().cards() == cards
    elsewhere = new_player().open()
    import_file(elsewhere, download.value.path().read_bytes())
    expect(elsewhere.page.locator("#notices")).to_contain_text("1 saved game")
    assert elsewhere.cards() == cards


def test_offline_the_front_page_stands_in_for_a_games_page_that_is_cut_short(new_player, server):
    player = installed(new_player(service_workers="allow").open())
    server.files = {}
    player.page.evaluate(CUT_SHORT, "/penguin/")
    player.visit("penguin/?deal=1")
    expect(player.page.locator("#heading")).to_have_text(re.compile(r"Penguin\s+Deal 1 "))


def test_the_guides_open_on_a_host_that_redirects_html_addresses(new_player, server):
    class Tidying(server.RequestHandlerClass):
        def do_GET(self):  # noqa: N802
            if not self.path.endswith(".html"):
                self.path += ".html" if self.path[1:] + ".html" in server.files else ""
                return super().do_GET()
            self.send_response(308)
            self.send_header("Location", self.path.removesuffix(".html"))
            self.send_header("Content-Length", "0")
            return self.end_headers()

    server.RequestHandlerClass = Tidying
    player = installed(new_player(service_workers="allow").open())
    player.page.goto(player.site + "penguin.html")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("How to play Penguin")
