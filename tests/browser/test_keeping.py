"""Links, tabs, storage and backups: nothing that the player has is lost."""

import json

import pytest
from playwright.sync_api import expect

from tests.app.test_keeping import VERSION_1
from tools.lifetime import lifetime, version_1_backup, version_1_entries

DENY_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""
FILL_STORAGE = """for (let size = 1 << 22, n = 0; size >= 1; size >>= 1) {
  try { for (;;) localStorage["filler" + n++] = "x".repeat(size); } catch {}
}"""
# Notes the cards on the table at the first frame, before the interpreter can have started.
WATCH_FIRST_FRAME = """requestAnimationFrame(() => {
  window.firstFrame = Array.from(document.querySelectorAll("[data-card]"), (it) => it.dataset.card);
})"""


def notices(player):
    return player.page.locator("#notices")


def test_reloading_a_link_continues_and_a_new_game_leaves_it_behind(player):
    player.open("klondike3", 1, ["draw"])
    player.play("7D-7")
    player.reload()
    assert (player.cards()["7D"], player.stat("moves")) == ("7", "2")
    player.press("New game", "Keep playing")
    assert player.stat("moves") == "2"
    player.press("New game", "Deal new cards")
    cards = player.cards()
    assert player.page.url == player.site
    assert player.reload().cards() == cards


def test_a_link_keeps_the_game_in_progress(player):
    player.open().play("draw")
    cards = player.cards()
    player.open("klondike1", 1)
    player.press("Back to it")
    assert player.cards() == cards


@pytest.mark.parametrize("moves", [[], ["draw"]])
def test_following_a_link_again_shows_its_position_and_offers_the_attempt(player, moves):
    opened = player.open("klondike3", 1, moves).cards()
    player.play("7D-7")
    played = player.cards()
    assert player.open("klondike3", 1, moves).cards() == opened
    player.press("Back to it")
    assert player.cards() == player.reload().cards() == played
    player.press("Menu", "Restart this deal", "Restart")
    assert player.cards() == opened


def test_a_kept_game_is_removed_after_a_question(player):
    player.open().play("draw")
    player.open("klondike1", 1).press("Menu", "Remove", "Keep it", "Menu", "Remove", "Remove")
    expect(player.page.get_by_role("dialog", name="Winnable")).to_be_visible()
    expect(player.button("Remove")).to_have_count(0)
    player.press("Close")
    assert player.played_and_won() == (1, 0)


def test_a_new_game_in_one_tab_is_the_game_in_the_other(player):
    player.open().play("draw")
    other = player.another_tab().open()
    other.press("New game", "Deal new cards")
    expect(notices(player)).to_contain_text("ended in another tab")
    assert player.cards() == other.cards()


def test_a_bad_link_is_shown_as_text(player):
    player.open("<img src=x>", 1)
    expect(notices(player)).to_contain_text("unknown game '<img src=x>'")
    assert player.page.locator("img").count() == 0
    assert player.state == "playing"


def test_the_saved_cards_are_in_the_first_frame(player):
    player.open().play("draw")
    cards = player.cards()
    player.page.add_init_script(WATCH_FIRST_FRAME)
    player.page.route("**/micropython.wasm", lambda route: None)
    player.page.reload(wait_until="commit")
    first_frame = player.page.wait_for_function("() => window.firstFrame").json_value()
    assert sorted(first_frame) == sorted(cards)
    assert player.state == "loading"


def test_two_tabs_follow_one_game_and_keep_each_others_records(player):
    player.open().play("draw")
    other = player.another_tab().open()
    other.play("draw")
    expect(player.page.locator('[data-stat="moves"]')).to_have_text("2")
    other.open("klondike1", 1).play("draw")
    for tab in (player, other):
        tab.press("New game", "Deal new cards")
    assert player.played_and_won() == other.played_and_won() == (2, 0)


def test_a_question_goes_when_another_tab_leaves_its_game(player):
    player.open().play("draw")
    other = player.another_tab().open()
    player.press("New game")
    expect(player.button("Deal new cards")).to_be_visible()
    other.press("New game", "Deal new cards")
    expect(player.button("Deal new cards")).to_be_hidden()


@pytest.mark.parametrize("script", [DENY_STORAGE, FILL_STORAGE], ids=["denied", "full"])
def test_play_goes_on_without_storage(player, script):
    player.page.add_init_script(script)
    player.open().play("draw", "draw")
    expect(notices(player)).to_contain_text("Storage is full or turned off")
    player.press("Undo", "New game", "Deal new cards")
    assert player.played_and_won() == (1, 0)


def test_damaged_storage_is_set_aside_and_the_player_told(player):
    player.open().play("draw")
    player.page.goto(player.site + "notices.txt")
    player.page.evaluate("for (const key of Object.keys(localStorage)) localStorage[key] = '{]'")
    player.open().play("draw")
    expect(notices(player)).to_contain_text("A saved game is damaged")
    assert player.stat("moves") == "1"


def import_file(player, content, name="a.json"):
    player.press("Menu", "Statistics")
    with player.page.expect_file_chooser() as chooser:
        player.press("Import a file")
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": content})


def test_a_file_past_the_limits_is_refused(player, tmp_path):
    player.open()
    import_file(player, b'{"entries":' * 200_000 + b"1" + b"}" * 200_000)
    expect(notices(player)).to_contain_text("Nothing has changed")
    with (tmp_path / "big.json").open("wb") as big:
        big.truncate(50_000_001)
    player.page.set_input_files("#import-file", big.name)
    expect(notices(player)).to_contain_text("larger than 50 MB")


def test_a_backup_carries_everything_to_another_browser(new_player):
    first, second = new_player().open(), new_player().open()
    import_file(first, VERSION_1.read_text(encoding="utf-8").encode("utf-16"))
    expect(notices(first)).to_contain_text("Imported 2 new results")
    first.press("Menu", "Statistics")
    with first.page.expect_download() as download:
        first.press("Export everything")
    exported = download.value.path().read_bytes()

    for content, fault in [(exported[:-2], "not a JSON file"), (b"null", "not a Winnable")]:
        import_file(second, content)
        expect(notices(second)).to_contain_text(fault)
    import_file(second, exported)
    expect(notices(second)).to_contain_text("Imported 2 new results")
    assert second.cards() == first.cards()
    assert second.cards()["6C"] == "7"
    second.press("Menu", "Klondike Draw 1")
    assert second.played_and_won() == (2, 1)


def stored(player):
    return player.page.evaluate("({ ...localStorage, 'winnable.glimpse': 0 })")


def test_with_little_room_an_import_takes_nothing_and_says_so(player):
    backup = json.dumps(version_1_backup(lifetime(2500))).encode()
    player.open()
    import_file(player, json.dumps(version_1_backup(lifetime(30, seed=2))).encode())
    expect(notices(player)).to_contain_text("Imported 30 new results")
    player.page.evaluate("localStorage.spare = 'x'.repeat(50_000);" + FILL_STORAGE)
    player.page.evaluate("delete localStorage.spare")
    before = stored(player)
    import_file(player, backup)
    expect(notices(player)).to_contain_text("no room for all of it. Nothing has changed.")
    assert stored(player) == before

    player.page.evaluate("delete localStorage.filler0")
    import_file(player, backup)
    expect(notices(player)).to_contain_text("Imported 2500 new results")
    assert player.reload().played_and_won()[0] == 2530


def test_one_bad_result_late_in_a_long_backup_is_named(player):
    backup = version_1_backup(lifetime(1100))
    player.open()
    for text, fault in [
        ('{"version": 1, "game": "penguin"}', "its field 'deal' is missing or wrong"),
        ('{"version": 2}', "it has format version 2"),
        ('{"version": 1, "game": "pen', "it is not a JSON object"),
        ("null", "it is not a JSON object"),
    ]:
        backup["entries"]["result.bad"] = text
        import_file(player, json.dumps(backup).encode())
        expect(notices(player)).to_contain_text(f"bad', {fault}")
        player.press("Dismiss")
    assert player.played_and_won() == (0, 0)


def test_version_1_results_that_fill_the_storage_are_all_kept_and_make_room(player):
    player.page.goto(player.site + "notices.txt")
    results = lifetime(600)
    entries = {"winnable." + name: text for name, text in version_1_entries(results).items()}
    player.page.evaluate("(entries) => void Object.assign(localStorage, entries)", entries)
    player.page.evaluate(FILL_STORAGE)
    player.open().play("draw")
    assert player.reload().stat("moves") == "1"
    assert player.played_and_won() == (600, sum(result["won"] for result in results))
    expect(notices(player)).to_be_empty()
