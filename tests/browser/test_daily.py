import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.player import face_up
from tests.browser.test_keeping import import_file
from tools.lifetime import lifetime, version_1_backup
from winnable.catalogs.catalog import shipped
from winnable.catalogs.daily import schedule
from winnable.engine.record import numbered_deal
from winnable.games.registry import rules_of

DAY_20_000 = datetime(2024, 10, 4, 12, tzinfo=UTC)
DEALS = schedule("penguin")
FITS = "(box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth"


def visitor(new_player, size=(1280, 800)):
    player = new_player(size, timezone_id="UTC")
    player.page.clock.set_fixed_time(DAY_20_000)
    return player


def test_the_daily_deal_follows_the_local_date(new_player):
    # Late on day 20,000 in London is day 20,001 in Auckland.
    player = new_player(timezone_id="Pacific/Auckland")
    player.page.clock.set_fixed_time(datetime(2024, 10, 4, 22, tzinfo=UTC))
    player.open("penguin").press("Menu", "Daily deal", "Play today’s deal")
    deals = schedule("penguin")
    dealt = numbered_deal(rules_of("penguin"), deals[20_001 % len(deals)])
    assert player.cards() == face_up(dealt.start)
    expect(player.page.locator("#deal-name")).to_contain_text("Daily 5 Oct")


def test_the_daily_deal_won_from_a_link_marks_the_calendar(new_player):
    deal = DEALS[20_000 % len(DEALS)]
    player = visitor(new_player).open("penguin", deal)
    expect(player.page.locator("#deal-name")).to_contain_text("4 Oct")
    player.press("Skip")
    player.play(*shipped().find("penguin", deal).moves)
    player.press("Share result")
    expect(player.button("4 October 2024, won")).to_be_visible()
    assert player.page.input_value("#daily-text").endswith(f"?game=penguin&deal={deal}")


def test_a_past_days_result_is_shown_whole_and_its_link_opens_that_day(new_player):
    day = 20_000 - 70
    win = {"deal": str(DEALS[day % len(DEALS)]), "daily": day, "won": True, "seconds": 83}
    [result] = lifetime(1, game="penguin")
    player = visitor(new_player, (320, 568)).open("penguin")
    import_file(player, json.dumps(version_1_backup([result | win])).encode())
    expect(player.page.locator("#notices")).to_contain_text("Imported")
    player.press("Menu", "Daily deal", *["Previous month"] * 3, "26 July 2024, won")
    box = player.page.locator("#daily-text")
    expect(box).to_be_in_viewport(ratio=1)
    assert box.evaluate(FITS)
    heading, figures, link = box.input_value().split("\n")
    assert (heading[-12:], figures[:11]) == ("26 July 2024", "Won in 1:23")
    player.press("Play it again", "Menu", "Share")
    expect(player.page.locator("#deal-link")).to_have_value(link)

    friend = visitor(new_player).visit(link.removeprefix(player.site))
    expect(friend.page.locator("#deal-name")).to_contain_text("26 Jul")
    assert friend.cards() == player.cards()
