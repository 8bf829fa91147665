import pytest
from playwright.sync_api import expect

from tests.engine.tables import klondike, session_at
from winnable.app import saves
from winnable.app.attempt import Attempt
from winnable.catalogs.catalog import shipped
from winnable.engine.record import numbered_deal
from winnable.engine.session import Session
from winnable.games.registry import rules_of


def nearly_won(player):
    """Open a game that the player has taken from its deal to where auto-finish is offered."""
    entry = shipped().entries("klondike3")[0]
    session = Session(numbered_deal(rules_of("klondike3"), entry.deal))
    attempt = Attempt("1-1", session)
    for move in entry.moves:
        if not session.rules.can_finish(session.position):
            session.play(move)
            session.wait(1000)
    player.page.goto(player.site + "notices.txt")
    player.page.evaluate("(save) => localStorage['winnable.save.1-1'] = save", saves.dump(attempt))
    return player.open("klondike3")


def test_auto_finish_is_offered_only_when_the_needed_card_can_be_reached(player):
    for draw in (3, 1):
        position = klondike(stock="JS QS KS", home="KC KD KH TS", draw=draw)
        player.open(position.rules.name, position.line())
        expect(player.button("Auto-finish")).to_have_count(1 if draw == 1 else 0)
        player.page.keyboard.press("a")
        assert player.state == ("won" if draw == 1 else "playing")


@pytest.mark.parametrize("interruption", ["rotate", "tap", "reload"])
def test_an_interrupted_celebration_counts_the_win_once(new_player, interruption):
    player = nearly_won(new_player((390, 844), reduced_motion="no-preference", has_touch=True))
    player.press("Auto-finish")
    assert player.state == "won"
    for size in ({"width": 844, "height": 390}, {"width": 390, "height": 844}):
        if interruption == "rotate":
            player.page.set_viewport_size(size)
        elif interruption == "reload":
            player.reload()
        player.page.touchscreen.tap(20, 200)
    expect(player.page.locator("#victory")).to_contain_text("time bonus")
    expect(player.page.get_by_text("New record")).to_have_count(3)
    assert sum(pile.startswith("home") for pile in player.cards().values()) == 52
    assert player.played_and_won() == (1, 1)


def test_shuttling_and_undoing_earn_no_points_without_end(player):
    position = klondike("KSQH", stock="KH", home="KC KD JH QS")
    player.open("klondike1", position.line())
    player.play("QH-h")
    scores = []
    for _ in range(3):
        player.play("QH-1", "QH-h")
        player.press("Undo", "Redo")
        scores.append(int(player.stat("score")))
    assert player.stat("moves") == "13"
    assert 0 < max(scores) <= session_at(position, "QH-h").score
