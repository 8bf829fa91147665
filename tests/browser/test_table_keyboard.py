"""Play with no pointer, and with no sight of the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table_setups import CHOICES
from winnable.catalogs.catalog import shipped
from winnable.engine.cards import named
from winnable.engine.moves import DRAW
from winnable.engine.record import numbered_deal
from winnable.games.registry import rules_of
from winnable.locales.english import in_english

# A screen reader: it says the name of whatever takes the focus, and what joins a live region.
LISTEN = """() => {
  window.heard = [];
  addEventListener("focusin", ({ target }) => heard.push(target.ariaLabel ?? ""));
  for (const region of document.querySelectorAll('[aria-live="polite"]')) {
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) for (const n of addedNodes) heard.push(n.textContent);
    }).observe(region, { childList: true });
  }
}"""
CARD = r"\w+ of (?:clubs|diamonds|hearts|spades)"


class Listener:
    """Presses keys, and learns only what is said in reply."""

    def __init__(self, player):
        self.page = player.page
        self.page.evaluate(LISTEN)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return " | ".join(self.page.evaluate("heard.splice(0)"))

    def seek(self, key, wanted, said=""):
        """Presses a key until what is said matches."""
        for _ in range(20):
            if re.search(wanted, said):
                return said
            said = self.press(key)
        raise AssertionError(f"{key} never led to {wanted}")

    def visit(self, label):
        """Goes to a pile, and returns what is said of it."""
        if label.startswith("column"):
            # The focus is silent if it is there already.
            said = self.press(label[-1]) or self.press("ArrowLeft", label[-1])
            return said.split(" | ")[-1]
        if label.endswith("foundation"):
            return self.seek("ArrowRight", "foundation", self.press("7"))
        return self.seek("ArrowLeft", label, self.press("1", "ArrowLeft"))


def quick_deal(game):
    entry = min(shipped().entries(game)[:100], key=lambda entry: len(entry.moves))
    return entry.deal, entry.moves


def assert_columns_are_heard(listener, position):
    for index in position.rules.columns:
        said = listener.visit(in_english(position.rules.piles[index].label))
        down = position.face_down(index)
        assert (
            re.findall(CARD, said)
            == [in_english(named(c)) for c in position.piles[index][down:]][::-1]
        )
        assert not down or re.search(f"{down} cards? face down", said)


def make_by_ear(listener, position, move):
    rules = position.rules
    card, target = rules.decode(move)
    name, place = in_english(named(card)), in_english(rules.piles[target].label)
    said = listener.visit(in_english(rules.piles[position.pile_of(card)].label))
    if "foundation" in said:
        said = listener.seek("ArrowRight", f"^{name}", said)
    listener.seek("ArrowUp", rf"(^|\| ){name}", said)
    # Most cards go home by the short cut.
    key = "Shift+Enter" if target in rules.homes and card % 4 else "Enter"
    if key == "Enter":
        assert re.search(f"Picked up {name}.* It can go to .*{place}", listener.press(key))
        listener.visit(place)
    assert re.search(f"{name}.* to {place}", listener.press(key))


@pytest.mark.parametrize("game", ["klondike3", "penguin"])
def test_a_game_is_won_by_keyboard_from_the_announcements_alone(player, game):
    deal, line = quick_deal(game)
    listener = Listener(player.open(game, deal))
    position = numbered_deal(rules_of(game), deal).start
    for number, move in enumerate(line):
        if number % 50 == 0:
            assert_columns_are_heard(listener, position)
        if move != DRAW:
            make_by_ear(listener, position, move)
            position = position.play(move)
            continue
        position = position.play(move)
        waste = position.piles[-1]
        assert (in_english(named(waste[-1])) if waste else "Turned the waste") in listener.press(
            "d"
        )
    assert player.state == "won"
    assert "You won!" in player.page.text_content("#speech")


def test_arrows_enter_space_and_escape(player):
    page = player.open("klondike3", CHOICES).page
    # The verdict on an untouched deal of one's own comes late, and would be heard with a key.
    expect(page.locator("#speech")).to_contain_text("This deal can be won")
    listener = Listener(player)
    assert listener.press("ArrowDown") == "stock, 24 cards"
    assert "Drew Ace of spades" in listener.press("Space")
    assert listener.press("ArrowRight") == "Ace of spades, waste, on 2 of spades, 3 of spades"
    assert "Ace of spades to spades foundation" in listener.press("Shift+Enter")

    assert listener.press("ArrowDown").startswith("7 of hearts, column 2")
    assert listener.press("Space") == "Picked up 7 of hearts. It can go to column 1, column 3."
    assert listener.press("4", "Enter").endswith("7 of hearts cannot go to column 4.")
    assert player.violations() == []
    assert listener.press("Escape").endswith("Put back 7 of hearts.")
    assert listener.press("4", "Enter").endswith("Jack of diamonds has nowhere to go.")

    # A card in hand is let go when the position changes under it.
    listener.press("2", "Enter", "z")
    assert listener.press("1", "Enter").endswith("8 of spades has nowhere to go.")
    assert player.cards()["7H"] == "2"


def test_the_table_is_one_tab_stop_and_keeps_the_focus_across_a_pause(player):
    listener = Listener(player.open("klondike3", CHOICES, ["draw"]))
    listener.press("7", "p")
    assert listener.press("p").count("Ace of hearts, column 7") == 1
    assert player.page.locator("#table [tabindex]").count() == 1
    listener.press("Shift+Tab")
    assert listener.press("Tab").startswith("Ace of hearts, column 7")


def test_a_screen_readers_own_clicks_pick_up_and_put_down(player):
    page = player.open("klondike3", CHOICES).page
    for name in ("7 of hearts", "8 of clubs"):
        page.get_by_role("button", name=name).evaluate("(card) => card.click()")
    assert player.cards()["7H"] == "3"
