import pytest
from playwright.sync_api import expect

from tests.browser.player import face_up
from winnable.catalogs.catalog import shipped
from winnable.engine.record import numbered_deal, replay
from winnable.games.registry import FAMILIES
from winnable.locales.english import in_english


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_a_dealt_game_is_won_with_the_mouse_across_a_reload(player, family):
    # A game's modes share their table.
    rules = family.games[-1]
    player.open()
    player.press("Menu", in_english(rules.title))
    deal = int(player.page.text_content("#deal-name").split()[1])
    line = shipped().find(rules.name, deal).moves
    half = len(line) // 2

    player.play(*line[:half])
    player.reload()
    assert player.cards() == face_up(replay(numbered_deal(rules, deal).start, line[:half]))
    assert player.stat("moves") == str(half)

    player.play(*line[half:])
    assert player.state == "won"
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()
