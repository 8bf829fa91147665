"""Configured sites in the browser: beside each other, offline and in a frame."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.app.test_keeping import VERSION_1
from tests.browser.conftest import SUB_PATH
from tests.browser.player import Player
from tests.browser.test_keeping import FILL_STORAGE, import_file, notices
from tests.browser.test_offline import installed
from tests.site.test_own_site import LOGO, NAME
from winnable.games.registry import rules_of
from winnable.site.build import site_files
from winnable.site.site import Logo, Site

CLUB = Site(
    name=NAME,
    games=(rules_of("penguin"), rules_of("freecell")),
    table_colour="#f3e2b3",
    logo=Logo(LOGO.encode(), ".svg", "image/svg+xml"),
    stylesheet=b"#game-title, #advice { font-size: 13px }",
    own_saves=True,
)


@pytest.fixture(scope="module")
def club_files():
    return site_files(CLUB)


@pytest.fixture
def server(server, club_files):
    """The whole site, with a club's in each of two folders below it."""
    for folder in ("club/", "other/"):
        server.files |= {SUB_PATH + folder + name: data for name, data in club_files.items()}
    return server


def at(player, folder):
    return Player(player.page, player.site + folder)


def exported(player):
    player.press("Menu", "Statistics")
    with player.page.expect_download() as download:
        player.press("Export everything")
    player.page.keyboard.press("Escape")
    return json.loads(download.value.path().read_bytes())["entries"]


def test_a_games_page_opens_it_with_the_hosts_looks_and_only_the_hosts_games(player):
    club, page = at(player, "club/"), player.page
    club.visit("freecell/?deal=1").play("6S-a")
    club.press("Hint")
    expect(page.locator("[data-hint]")).to_be_visible()
    assert page.title() == f"FreeCell · {NAME}"
    assert page.locator("#logo").evaluate("(logo) => logo.naturalWidth") > 0
    expect(page.locator("#felt")).to_have_css("background-image", re.compile("243, 226, 179"))
    expect(page.locator("#advice")).to_have_css("font-size", "13px")
    assert club.violations() == []
    assert club.reload().cards()["6S"] == "a"

    club.press("Menu")
    expect(page.locator("[data-game]")).to_have_text(["Penguin", "FreeCell"])
    club.press("Penguin")
    expect(page).to_have_url(club.site + "penguin/")
    club.press("Menu", "Share")
    link = page.locator("#deal-link")
    expect(link).to_have_value(re.compile(re.escape(club.site + "penguin/?game=penguin&deal=")))
    club.press("Close", "Menu", "Play or check your own deal")
    club.page.get_by_role("dialog").get_by_label("FreeCell").check()
    page.fill("#paste-text", "kpat:2")
    club.press("Play and check")
    expect(page.locator("#deal-name")).to_contain_text("Deal 2")
    club.press("Menu", "Help")
    page.get_by_role("link", name="The full guide").click()
    expect(page).to_have_url(club.site + "freecell.html")

    club.open("klondike3", 1)
    expect(notices(club)).to_contain_text("'klondike3' (choose from penguin, freecell)")


def test_sites_on_one_host_inherit_its_saves_and_then_keep_to_their_own(new_player, server):
    player = new_player(service_workers="allow")
    club, other = at(player, "club/"), at(player, "other/")
    installed(player.open("klondike3", 1)).play("draw")
    player.open("penguin", 1).play("8C-h")
    began = player.cards()
    for site, move in ((club, "4C-a"), (other, "4C-b")):
        assert site.open().cards() == began
        site.page.wait_for_function(
            "(site) => navigator.serviceWorker.controller.scriptURL.startsWith(site)", arg=site.site
        )
        site.play(move)
        expect(notices(site)).to_be_empty()

    server.files = {}
    player.page.context.set_offline(True)
    assert club.visit("penguin/").cards() == began | {"4C": "a"}
    assert other.open().cards() == began | {"4C": "b"}
    assert player.open().cards() == began
    assert player.open("klondike3").stat("moves") == "1"


def test_what_is_stored_of_games_left_out_is_kept(player):
    club = at(player, "club/").open()
    backup = json.loads(VERSION_1.read_bytes())
    import_file(club, VERSION_1.read_bytes())
    expect(notices(club)).to_contain_text("this site does not have")
    kept = exported(club.reload())
    saves = {name: text for name, text in backup["entries"].items() if "klondike" in text}
    assert {name for name in saves if name.startswith("save.")} <= set(kept)
    assert any(name.startswith("archive.klondike") for name in kept)
    assert not any(name.startswith("aside.") for name in kept)


def test_with_no_room_for_a_copy_a_site_goes_on_with_the_hosts_saves(player):
    player.open("klondike3", 1).play("draw")
    player.open("penguin", 1).play("8C-h")
    player.page.evaluate(FILL_STORAGE)
    assert at(player, "club/").open().stat("moves") == "1"
    assert player.open("klondike3").stat("moves") == "1"


def test_it_plays_in_a_frame_by_mouse_and_keys(player, server):
    frame = '<iframe src="club/freecell/?deal=1" width="900" height="700"></iframe>'
    server.files[SUB_PATH + "blog.html"] = f'{frame}<p style="height:200vh">'.encode()
    player.page.goto(player.site + "blog.html")
    inside = player.page.frame_locator("iframe")
    expect(inside.locator("body")).to_have_attribute("data-state", "playing")
    inside.locator('[data-card="6S"]').click()
    expect(inside.locator('[data-card="6S"]')).to_have_attribute("data-in", "a")
    player.page.keyboard.press("z")
    expect(inside.locator('[data-card="6S"]')).to_have_attribute("data-in", "1")
    assert player.page.evaluate("scrollY") == 0
