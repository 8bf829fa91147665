"""What differs between browsers: starting at all, and keeping what is stored."""

import pytest
from playwright.sync_api import expect

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
ANDROID = "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) {WEBKIT}"
AGENTS = {
    "WebView": f"{ANDROID} Version/4.0 Chrome/130.0 Mobile Safari/537.36",
    "Safari": f"{IPHONE} Version/17.5 Mobile/15E148 Safari/604.1",
    "Chrome on iOS": f"{IPHONE} CriOS/130.0 Mobile/15E148 Safari/604.1",
    "Firefox": "Mozilla/5.0 (X11; Linux x86_64; rv:115.0) Gecko/20100101 Firefox/115.0",
}
REFUSE_TO_PERSIST = "navigator.storage.persist = async () => !(window.asked = true)"
INSTALLED = """const { matchMedia: ask } = window;
window.matchMedia = (query) => (query.includes("standalone") ? { matches: true } : ask(query))"""


@pytest.mark.parametrize(
    ("agent", "installed", "warned"),
    [
        ("WebView", False, False),
        ("Firefox", False, False),
        ("Safari", False, True),
        ("Chrome on iOS", False, True),
        ("Safari", True, False),
    ],
)
def test_the_game_starts_and_its_first_move_asks_for_lasting_storage(
    new_player, agent, installed, warned
):
    player = new_player(user_agent=AGENTS[agent])
    page = player.page
    page.add_init_script(f"{REFUSE_TO_PERSIST};{INSTALLED if installed else ''}")
    player.open().press("New game")
    assert page.evaluate("window.asked") is None
    player.play("draw")
    page.wait_for_function("() => window.asked")
    expect(page.locator("#notices").get_by_text("seven days")).to_have_count(int(warned))

    player.reload().press("Menu", "Statistics")
    expect(page.get_by_role("dialog", name="Statistics")).to_be_visible()
    expect(page.locator("p:visible, .notice", has_text="seven days")).to_have_count(int(warned))
    assert page.evaluate("window.asked") is None
