"""The fair player: what it may know, what it says, and that it ends."""

import ctypes
import itertools
import random
import threading
from functools import cache
from statistics import mean

import pytest

from tools.forecasts import decisions
from tools.soundness import careless_positions
from winnable.engine.errors import WinnableError
from winnable.engine.record import numbered_deal, replay
from winnable.engine.rules import Position
from winnable.engine.view import View, still_unseen, unseen_at_start, view_of
from winnable.games.registry import rules_of
from winnable.solver import solve
from winnable.solver.fair import advise, autoplay
from winnable.solver.native import Arena, Status, kernel
from winnable.solver.networks import network_of

HIDING = ("klondike1", "klondike3", "canfield")
LIGHT = 0.005


def start(game, deal):
    return numbered_deal(rules_of(game), deal).start


@cache
def played(game, deal):
    return autoplay(start(game, deal), unseen_at_start(start(game, deal)), effort=LIGHT)


def awkward_views(game, deals):
    """Careless positions, in which any cards that are not showing may be unseen."""
    for deal in deals:
        chance = random.Random(deal)
        for position in careless_positions(game, deal):
            piles, homes = enumerate(position.piles), position.rules.homes
            covered = [card for index, pile in piles if index not in homes for card in pile]
            unseen = frozenset(chance.sample(covered, len(covered) * chance.randint(2, 4) // 4))
            yield position, still_unseen(unseen, position)


def reshuffled(position, unseen, chance):
    return in_order(View(position, unseen), chance.sample(sorted(unseen), len(unseen)))


def until_shown(position, unseen, moves):
    for count, move in enumerate(moves, 1):
        position = position.play(move)
        if still_unseen(unseen, position) != unseen:
            return moves[:count]
    return moves


@pytest.mark.parametrize("game", HIDING)
def test_reshuffling_the_unseen_cards_changes_no_move_before_one_shows(game):
    chance = random.Random(1)
    for position, unseen in awkward_views(game, range(1, 6)):
        advice = advise(View(position, unseen), effort=LIGHT)
        other = reshuffled(position, unseen, chance)
        again = advise(View(other, unseen), effort=LIGHT)
        assert (again.moves, again.chance, again.options) == (
            advice.moves,
            advice.chance,
            advice.options,
        )
        # Autoplay has the real cards in its hands, and must pass none of them on.
        for deal in (position, other):
            moves = autoplay(deal, unseen, effort=LIGHT).moves
            assert until_shown(deal, unseen, moves) == advice.moves


@pytest.mark.parametrize("game", HIDING)
def test_advice_is_legal_and_ends_at_the_first_unseen_card(game):
    advised = 0
    for position, unseen in awkward_views(game, range(6, 26)):
        advice = advise(View(position, unseen), effort=LIGHT)
        chances = [advice.chance, *(option.chance for option in advice.options)]
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] <= 1
        lines = [advice.moves, *(option.moves for option in advice.options)]
        assert len(set(lines)) == len(lines)
        assert all(until_shown(position, unseen, line) == line for line in lines)
        end = replay(position, advice.moves)
        if advice.moves:
            advised += 1
            assert end.won or still_unseen(unseen, end) != unseen
        else:
            assert (advice.chance, advice.options) == (0, ())
            assert solve(position).verdict == "unwinnable"
    assert advised > 90


@pytest.mark.parametrize("game", HIDING)
def test_autoplay_makes_the_moves_that_are_advised(game):
    for deal in (1, 2, 3):
        views = decisions(start(game, deal), played(game, deal).moves)
        advised = [advise(view, effort=LIGHT).moves for view in views]
        assert tuple(itertools.chain(*advised)) == played(game, deal).moves


@pytest.mark.parametrize(
    ("game", "fewest"), [("klondike1", 68), ("klondike3", 44), ("canfield", 50)]
)
def test_even_at_a_small_effort_it_wins_most_of_what_can_be_won(game, fewest):
    games = {deal: played(game, deal) for deal in range(1, 101)}
    assert all(replay(start(game, deal), it.moves).won == it.won for deal, it in games.items())
    assert sum(it.won for it in games.values()) >= fewest


@pytest.mark.parametrize("game", [*HIDING, "penguin"])
def test_with_nothing_unseen_the_chance_is_the_exact_verdict(game):
    verdicts = set()
    for position in itertools.chain(*(careless_positions(game, deal) for deal in range(1, 13))):
        advice, verdict = advise(View(position, ()), effort=LIGHT), solve(position).verdict
        assert advice.chance == (verdict == "winnable")
        assert replay(position, advice.moves).won if advice.chance else not advice.moves
        verdicts.add(verdict)
    assert verdicts == {"winnable", "unwinnable"}


def test_a_won_game_needs_no_move():
    end = replay(start("penguin", 1), solve(start("penguin", 1)).moves)
    advice = advise(View(end, ()))
    assert (advice.moves, advice.chance, advice.options) == ((), 1, ())
    assert autoplay(end, frozenset())[:2] == (True, ())


def in_order(view, cards):
    """The position that a view stands for, if its unseen cards lie in this order."""
    position, cards = view.position, iter(cards)
    piles = tuple(tuple(next(cards) if c in view.unseen else c for c in p) for p in position.piles)
    return Position(position.rules, piles, position.hidden, position.base)


@cache
def open_endings(game):
    """Views with so few cards unseen that every order can be played, and some of each result."""
    views = (
        view
        for deal in range(1, 101)
        for view in decisions(start(game, deal), played(game, deal).moves)
    )
    # Canfield's endings have many more ways to play, and with four cards can outlast the effort.
    most = 3 if game == "canfield" else 4
    return [view for view in views if len(view.unseen) <= most and 0 < share_won(view, LIGHT) < 1]


def share_won(view, effort=1):
    deals = [in_order(view, cards) for cards in itertools.permutations(view.unseen)]
    return mean(autoplay(deal, view.unseen, effort=effort).won for deal in deals)


@pytest.mark.parametrize("game", ["klondike3", "canfield"])
def test_with_few_cards_unseen_the_chance_is_how_many_of_their_orders_it_wins(game):
    assert len(open_endings(game)) >= 3
    for view in open_endings(game):
        assert advise(view).chance == pytest.approx(share_won(view), abs=1e-4)


@pytest.mark.parametrize("game", ["klondike3", "canfield"])
def test_a_face_down_card_that_has_been_seen_is_counted_on(game):
    changes = []
    for view in open_endings(game):
        for card in view.unseen if len(view.unseen) > 2 else ():
            told = View(view.position, view.unseen - {card})
            assert advise(told).chance == pytest.approx(share_won(told), abs=1e-4)
            changes.append(abs(share_won(told) - share_won(view)))
    assert max(changes) > 0.2


def test_it_goes_through_the_stock_before_it_commits_itself():
    # Either King can go to the space, and only the stock can tell which is better.
    deal = start("klondike1", 12)
    view = view_of([deal, deal.play("QD-2"), replay(deal, ["QD-2", "JC-2"])])
    assert advise(view, effort=LIGHT).moves == ("draw",)


def test_a_cancelled_decision_gives_no_advice():
    stop = threading.Event()
    stop.set()
    deal = start("klondike3", 1)
    with pytest.raises(WinnableError, match="cancelled"):
        advise(View(deal, unseen_at_start(deal)), cancel=stop)


@pytest.mark.parametrize("effort", [0, -1, 1001, float("nan"), float("inf")])
def test_a_bad_effort_is_refused(effort):
    with pytest.raises(WinnableError, match="effort must be above 0"):
        advise(View(start("penguin", 1), ()), effort=effort)


@pytest.mark.parametrize("game", HIDING)
def test_advice_depends_on_neither_slices_nor_the_arena(game):
    network, arenas = network_of(rules_of(game)), (Arena(64), Arena(80))

    def answer(view, arena, filler, nodes):
        ctypes.memset(arena.address, filler, arena.size)
        texts = game.encode(), view.line().encode()
        status = kernel.wn_advise(
            arena.address, arena.size, *texts, network, len(network), 20_000, 1
        )
        while status == Status.RUNNING:
            status = kernel.wn_run(arena.address, nodes)
        options = [
            (kernel.wn_option(arena.address, i), kernel.wn_line(arena.address)) for i in range(9)
        ]
        return status, kernel.wn_nodes(arena.address), options

    for view in decisions(start(game, 1), played(game, 1).moves)[::6]:
        assert answer(view, arenas[0], 0, 10**9) == answer(view, arenas[1], 0xA7, 1)


@pytest.mark.parametrize(
    ("change", "spare"),
    [
        (lambda line: line, -1),
        (lambda line: line.replace("??", "", 1), 0),
        (lambda line: line.replace("??", "????", 1), 0),
        (lambda line: line.replace("??", "?", 1), 0),
        (lambda line: "??" + line[2:], 0),
    ],
)
def test_the_kernel_refuses_a_bad_view_or_network(change, spare):
    deal, arena = start("klondike3", 1), Arena(64)
    line = change(View(deal, unseen_at_start(deal)).line()).encode()
    network = network_of(deal.rules)
    texts = b"klondike3", line, network, len(network) + spare
    assert kernel.wn_advise(arena.address, arena.size, *texts, 1, 1) == Status.MALFORMED
    assert kernel.wn_option(arena.address, 0) == -1
