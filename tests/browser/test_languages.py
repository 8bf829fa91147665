"""Which language the page is in, and that all of it is."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import SUB_PATH
from tests.browser.screens import SPILLS, walk
from tests.browser.test_keeping import notices
from tests.browser.test_offline import installed
from winnable.locales.message import message
from winnable.locales.wording import catalog_of, in_language

# All text and labels, shown or not, and the title.
WORDS = """() => {
  const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [document.title];
  while (nodes.nextNode()) {
    const skipped = "script, noscript, kbd, label[lang], .named";
    if (!nodes.currentNode.parentElement.closest(skipped)) found.push(nodes.currentNode.data);
  }
  for (const name of ["aria-label", "aria-valuetext", "title"]) {
    document.querySelectorAll(`[${name}]`).forEach((it) => found.push(it.getAttribute(name)));
  }
  return found.join(" ");
}"""


def said(language, key, /, **values):
    return in_language(message(key, **values), language)


def speaks(player, language):
    expect(player.page.locator("html")).to_have_attribute("lang", language)
    expect(player.page.locator("#undo")).to_have_text(said(language, "html.undo"))


def choose(player, name):
    player.page.click("#open-menu")
    player.page.click('#menu [data-opens="settings"]')
    player.page.get_by_label(name).click()
    player.page.keyboard.press("Escape")


def latin_words(text):
    return set(re.findall("[A-Za-z]{3,}", text))


def test_every_word_of_every_screen_comes_from_the_catalog(new_player):
    player, seen = new_player(size=(320, 568)), set()
    for _ in walk(player, "ja"):
        seen |= latin_words(player.page.evaluate(WORDS))
    texts = re.sub(r"\{.*?\}", "", str(list(catalog_of("ja")["texts"].values())))
    # Names and notation that Japanese keeps.
    assert len(latin_words(texts)) < 70
    assert seen <= latin_words(texts)


def test_the_longest_language_fits_every_screen_of_a_small_phone(new_player):
    player = new_player(size=(320, 568))
    spills = {name: player.page.evaluate(SPILLS) for name in walk(player, "de")}
    assert {name: words for name, words in spills.items() if words} == {}


def test_the_link_outranks_the_setting_and_that_the_browser(new_player):
    player = new_player(locale="fr-CA").visit("?game=freecell&deal=1&lang=tlh")
    speaks(player, "fr")
    expect(notices(player)).to_contain_text(said("fr", "page.no-language", language="tlh"))
    choose(player, "Deutsch")
    speaks(player, "de")
    speaks(player.reload(), "de")

    player.visit("?game=freecell&deal=1&lang=ES").play("6S-a")
    speaks(player.reload(), "es")
    player.page.click("#open-menu")
    player.page.click("#guide")
    player.page.get_by_role("link", name="Penguin").first.click()
    player.page.get_by_role("link", name="Back to the table").click()
    speaks(player.ready(), "es")
    assert player.stat("moves") == "1"
    choose(player, "Deutsch")
    speaks(player, "de")
    speaks(player.reload(), "de")


def test_a_hosts_language_outranks_the_browsers(new_player, server):
    index = SUB_PATH + "index.html"
    server.files[index] = server.files[index].replace(b"<html ", b'<html data-language="es" ')
    speaks(new_player(locale="de").open(), "es")


def test_a_change_of_language_rewords_all_that_is_on_show_even_offline(new_player, server):
    player = installed(new_player(service_workers="allow").open("canfield", 2))
    page = player.page
    player.press("Hint")
    expect(page.locator("[data-hint]")).to_be_visible()
    server.files = {}
    page.context.set_offline(True)
    choose(player, "日本語")
    speaks(player, "ja")
    expect(page.locator("[data-hint]")).not_to_contain_text(re.compile("[a-z]"))
    page.evaluate("document.querySelector('#speech').replaceChildren()")
    assert latin_words(page.evaluate(WORDS)) <= latin_words(str(catalog_of("ja")["texts"].values()))
    assert player.violations() == []
    page.keyboard.press("d")
    expect(page.locator("#speech")).to_contain_text(said("ja", "pile.stock"))


def test_dates_and_numbers_are_the_languages_own(player):
    page = player.page
    page.clock.set_fixed_time("2027-03-10T12:00:00")
    for language, month, first_day, blanks in (
        ("de", "März 2027", "M", 0),
        ("ja", "2027年3月", "日", 1),
    ):
        player.visit(f"?lang={language}")
        page.click("#open-menu")
        page.click('#menu [data-opens="daily"]')
        expect(page.locator("#month")).to_have_text(month)
        expect(page.locator("#weekdays span").first).to_have_text(first_day)
        expect(page.locator("#days span")).to_have_count(blanks)
    player.visit("?game=freecell&lang=de&deal=" + "1" * 50_001)
    expect(notices(player)).to_contain_text("50.000")


def test_words_that_do_not_arrive_leave_the_page_as_it_was(player):
    player.page.route("**/*words-de.json", lambda route: route.abort())
    choose(player.open(), "Deutsch")
    expect(notices(player)).to_contain_text("Check your connection")
    speaks(player, "en")
    player.press("Hint")
    expect(player.page.locator("[data-hint]")).to_be_visible()
    player.page.unroute_all()
    choose(player, "Deutsch")
    speaks(player, "de")


def test_a_stored_language_of_the_wrong_kind_is_passed_over(player):
    player.page.add_init_script(
        """localStorage["winnable.settings"] = '{"version":1,"language":5}'"""
    )
    speaks(player.open(), "en")
