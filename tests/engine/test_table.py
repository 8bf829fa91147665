"""A table gives what playing the moves one by one gives."""

from itertools import product

import pytest

from tests.engine.random_lines import lines, outcome
from tests.engine.tables import RUN, klondike, with_room
from winnable.engine import table
from winnable.engine.errors import IllegalMoveError
from winnable.engine.record import replay
from winnable.games.klondike.rules import STOCK_PILE, Klondike
from winnable.games.penguin.rules import Penguin
from winnable.games.registry import GAMES


class RunsNeedACell(Penguin):
    def run_start(self, position, source):
        start, top = super().run_start(position, source), len(position.piles[source]) - 1
        return max(start, top) if position.piles[-1] else start


class Refills(Klondike):
    def refill(self, piles, source):
        piles[source], piles[STOCK_PILE] = piles[STOCK_PILE][-1:], piles[STOCK_PILE][:-1]


class CellsFillInOrder(Penguin):
    def takes(self, position, target):
        waits = target > self.homes[-1] + 1 and not position.piles[target - 1]
        return () if waits else super().takes(position, target)


@pytest.mark.parametrize("rules", [*GAMES, RunsNeedACell(), Refills(3), CellsFillInOrder()])
def test_a_replay_ends_or_is_refused_as_play_is(rules):
    for start, line, strays in lines(rules, 60):
        for move in strays:
            moves = [*line, move]
            assert outcome(table.replay, start, moves) == outcome(replay, start, moves)


@pytest.mark.parametrize("rules", GAMES)
def test_a_table_asks_the_rules_about_a_move_only_until_it_has_a_precedent(rules, monkeypatch):
    start, line, _ = max(lines(rules, 5), key=lambda found: len(found[1]))
    end, asked = table.replay(start, line), []
    play = type(rules).play
    monkeypatch.setattr(type(rules), "play", lambda *given: asked.append(given) or play(*given))
    assert table.replay(start, line) == end
    # A run that was dealt may hold a pair that no move has made.
    assert len(asked) < len(line) / 10


def test_a_precedent_does_not_let_a_run_move_without_room():
    moves = ["QH-2", *(f"{card}-8" for card in RUN)]
    for move in moves:
        table.replay(with_room(4, 6), [move])
    # Land each card on the next, so that the table knows the whole run.
    table.replay(with_room(4, 6), [f"{card}-{to}" for card in RUN[1:] for to in (8, 1)])
    for free_cells, empty_columns, move in product(range(5), range(7), moves):
        start = with_room(free_cells, empty_columns)
        found = outcome(table.replay, start, [move])
        assert found == outcome(replay, start, [move])
        if empty_columns or move == "QH-2":
            room = (free_cells + 1) * 2 ** (empty_columns - (move != "QH-2"))
            assert ("room to move only" in str(found)) == (len(RUN) - RUN.index(move[:2]) > room)


def test_a_doubled_card_sets_no_precedent():
    table.replay(klondike("AS", stock="AS"), ["AS-h"])
    with pytest.raises(IllegalMoveError):
        table.replay(klondike(stock="AS"), ["AS-h"])
