"""Drives the page as a person would, through its public hooks."""

from pathlib import Path

from playwright.sync_api import expect

from tools.driving import stroke
from winnable.engine.cards import NAMES

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

expect.set_options(timeout=20_000)


class Player:
    def __init__(self, page, site):
        self.page = page
        self.site = site

    def open(self, game=None, deal=None, moves=()):
        link = {"game": game, "deal": deal, "moves": ",".join(moves)}
        query = "&".join(f"{name}={value}" for name, value in link.items() if value)
        return self.visit("?" + query if query else "")

    def visit(self, address):
        self.page.goto(self.site + address)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        expect(self.page.locator("body")).not_to_have_attribute("data-state", "loading")
        return self

    def another_tab(self):
        return Player(self.page.context.new_page(), self.site)

    @property
    def state(self):
        return self.page.get_attribute("body", "data-state")

    def stat(self, name):
        return self.page.text_content(f'[data-stat="{name}"]')

    def cards(self):
        """Maps each face-up card to its pile."""
        pairs = "cards => cards.map((card) => [card.dataset.card, card.dataset.in])"
        return dict(self.page.locator("[data-card]").evaluate_all(pairs))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def play(self, *moves):
        """Makes moves with the mouse: a click on the stock, or a drag."""
        for move in moves:
            grip, drop = self.page.evaluate(stroke(move))
            self.page.mouse.move(*grip)
            self.page.mouse.down()
            self.page.mouse.move(*drop)
            self.page.mouse.up()

    def played_and_won(self):
        """Reads the present game's statistics."""
        self.press("Menu", "Statistics")
        expect(self.page.get_by_role("dialog", name="Statistics")).to_be_visible()
        figures = self.page.locator("#figures dd").all_text_contents()
        self.page.keyboard.press("Escape")
        return int(figures[0]), int(figures[1])

    def violations(self):
        """Lists what axe-core finds wrong with the page as it stands."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        # Describing all that passed would take most of the time.
        options = {"preload": False, "reporter": "no-passes"}
        found = self.page.evaluate("(options) => axe.run(options)", options)["violations"]
        return [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found]


def face_up(position):
    """Maps each face-up card of an engine position to its pile, as `Player.cards` does."""
    return {
        NAMES[card]: pile.name
        for index, pile in enumerate(position.rules.piles)
        for card in position.piles[index][position.face_down(index) :]
    }
