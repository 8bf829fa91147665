"""Random endgames of any game, so cramped that many are unwinnable and most have few moves."""

import random
from contextlib import suppress

from winnable.engine.errors import NotationError
from winnable.engine.piles import CELL, COLUMN, HOME, RESERVE, STOCK
from winnable.engine.position import check_possible
from winnable.engine.rules import Position, Rules


def endgame(rules: Rules, seed: int) -> Position:
    """Return a position that the engine accepts, the same one for the same seed."""
    chance = random.Random(seed)
    while True:
        # The cards may not fit, or may break a rule that the piles' roles do not tell.
        with suppress(NotationError):
            return _Layout(rules.deal(chance.sample(range(52), 52)), chance).position()


class _Layout:
    """Sends most cards home, and lays the rest in piles like those of a deal."""

    def __init__(self, deal: Position, chance: random.Random) -> None:
        self.deal = deal
        self.rules = deal.rules
        self.chance = chance
        self.piles: list[list[int]] = [[] for _ in deal.piles]
        self.hidden = [0] * len(deal.hidden)
        # Those still to lay. The first go on top, and the last are buried deepest.
        self.cards: list[int] = []
        # An empty column that takes any card all but wins an endgame.
        self.any_opens = len(self.rules.openers(deal)) == 52
        # Making room matters only if no column is empty to begin with, which takes more cards.
        self.crowded = chance.random() < 0.3 or self.any_opens

    def position(self) -> Position:
        self._fill_homes()
        if self.deal.base is not None and self.deal.base in self.cards:
            self._place_base(self.deal.base)
        self._fill_side_piles()
        self._fill_columns()
        self._fill_reserve()
        piles = tuple(map(tuple, self.piles))
        return check_possible(Position(self.rules, piles, tuple(self.hidden), self.deal.base))

    def _fill_homes(self) -> None:
        first = self.rules.base_rank(self.deal)
        # Cells take cards out of the way, so a close game needs more cards.
        left = self.chance.randint(3, 5) + len(self.rules.with_role(CELL)) // 3
        left += 3 * self.crowded + self.any_opens
        useful = set() if self.any_opens else set(self.rules.openers(self.deal))
        for suit, home in enumerate(self.rules.homes):
            cards = [13 * suit + (first + step) % 13 for step in range(13)]
            dealt = len(self.deal.piles[home])
            height = max(13 - left + self.chance.randint(-1, 1), dealt)
            # A run can wrap only round a base card that is still in play.
            if cards[0] == self.deal.base and not dealt and self.chance.random() < 0.5:
                height = dealt
            self.piles[home] = cards[:height]
            self.cards += cards[height:]
            useful.add(cards[height])
        # Burying the cards that could go home or open a column is what makes a game close.
        spread = self.chance.choice((0.1, 0.3, 0.5))
        depths = {card: float(card in useful) for card in self.cards}
        if self.any_opens:
            # So is burying every other rank, which leaves no card a parent.
            odd = self.chance.randrange(2)
            depths = {card: depths[card] + (card % 13 + odd) % 2 / 2 for card in depths}
        self.cards.sort(key=lambda card: self.chance.gauss(depths[card], spread))

    def _place_base(self, base: int) -> None:
        """Put the base card in a cell, on a card that takes it, or where it is dealt."""
        self.cards.remove(base)
        cells = self.rules.with_role(CELL)
        parents = [card for card in self.cards if base in self.rules.children(card)]
        luck = self.chance.random()
        if luck < 0.1 and cells:
            self.piles[self.chance.choice(cells)] = [base]
        elif luck < 0.4 and parents:
            parent = self.chance.choice(parents)
            self.cards.remove(parent)
            self.piles[self.chance.choice(self.rules.columns)] = self._run([parent, base], 0.6)
        else:
            self.piles[self.deal.pile_of(base)] = self._run([base], 0.3)

    def _fill_side_piles(self) -> None:
        for index, pile in enumerate(self.rules.piles):
            if pile.role == CELL:
                self.piles[index] = self.piles[index] or self._take(self.chance.random() < 0.95)
            elif pile.role not in (COLUMN, HOME, RESERVE):
                self.piles[index] = self._take(self.chance.randint(0, 4))

    def _fill_columns(self) -> None:
        """Lay each column's top, then slide the other cards under a few of them."""
        dealt = [len(self.deal.piles[column]) for column in self.rules.columns]
        order = sorted(
            self.rules.columns,
            key=lambda column: (not self.piles[column], self.chance.gauss(-dealt[column], 1)),
        )
        places: list[tuple[int, int]] = []
        for column in order:
            if len(self.cards) > (0 if self.crowded else len(places)):
                self.piles[column] = self.piles[column] or self._run(self._take(1), 0.2)
                count = dealt[column] - 1 - self.chance.choice((0, 0, 1, 3))
                places += [(cover, column) for cover in range(count)]
        for _, column in sorted(places[: len(self.cards)]):
            pile = self.piles[column]
            # A base card that lies where it was dealt stays deepest.
            depth = int(pile[0] == self.deal.base)
            pile[depth:depth] = self._take(1)
            self.hidden[column] = min(self.hidden[column] + 1, self.deal.hidden[column])

    def _fill_reserve(self) -> None:
        """Where columns bury nothing, the cards left over go to the reserve or into the stock."""
        for reserve in self.rules.with_role(RESERVE):
            size = self.chance.choice((0, 1, 4, 7, 10, 13))
            stock = self.piles[self.rules.with_role(STOCK)[0]]
            for card in self._take(max(0, len(self.cards) - size)):
                stock.insert(self.chance.randint(0, len(stock)), card)
            self.piles[reserve] = self._take(size)[::-1]

    def _run(self, run: list[int], odds: float) -> list[int]:
        """Lengthen a run, with these odds of each further card."""
        while self.chance.random() < odds:
            children = [card for card in self.rules.children(run[-1]) if card in self.cards]
            if not children:
                break
            run.append(self.chance.choice(children))
            self.cards.remove(run[-1])
        return run

    def _take(self, count: int) -> list[int]:
        taken, self.cards = self.cards[:count], self.cards[count:]
        return taken
