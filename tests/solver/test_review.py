"""The judging of moves: what it may know, what adds up, and whom it blames."""

import random
import threading

import pytest

import winnable
from tests.app.lost_games import COIN_TOSS, LOST_GAMES
from tests.solver.test_fair_player import open_endings
from winnable.coach.fair_player import FairPlayer
from winnable.coach.judging import LEAST_MISTAKE
from winnable.engine.cards import NAMES
from winnable.engine.shuffle import shuffle
from winnable.formats.views import parse_view
from winnable.games.registry import rules_of
from winnable.solver.fair import advise
from winnable.solver.work import do_work, finish

LIGHT = 0.03
each_mode = pytest.mark.parametrize("game", ["klondike1", "klondike3", "canfield"])


def careless(game, deal, length=50):
    position, luck = winnable.deal(game, deal), random.Random(deal)
    for _ in range(length):
        position = position.play(luck.choice(position.legal_moves()))
    return position


def mistakes(position):
    return sum(step.judgement == "mistake" for step in position.review(effort=LIGHT).steps)


def test_a_coin_toss_is_no_mistake_whichever_way_it_falls():
    game, deal, moves = COIN_TOSS
    lost, kept = (
        winnable.deal(game, deal).play(moves[:2], move).review().steps[-1]
        for move in ("KH-1", "KS-1")
    )
    assert (lost.verdict, lost.judgement, lost.better) == ("unwinnable", "unlucky", None)
    assert (kept.verdict, kept.judgement, kept.chance) == ("winnable", "good", lost.chance)


@each_mode
def test_chances_and_costs_depend_on_no_unseen_card(game):
    def fair_part(position):
        return [(s.chance, s.cost, s.better) for s in position.review(effort=LIGHT).steps]

    position = careless(game, 1, 30)
    unseen = list(position.view().unseen)
    swap = dict(zip(unseen, random.Random(1).sample(unseen, len(unseen)), strict=True))
    deck = "".join(swap.get(NAMES[card], NAMES[card]) for card in shuffle(1))
    assert fair_part(winnable.read(game, deck).play(position.moves)) == fair_part(position)


@pytest.mark.parametrize("game", LOST_GAMES)
def test_every_step_holds_and_the_whole_adds_up(game):
    deal, moves, _ = LOST_GAMES[game]
    start = winnable.deal(game, deal)
    for end in (start.play(moves), start.play(winnable.catalog(game)[deal].moves)):
        review, position = end.review(effort=LIGHT), start
        for step in review.steps:
            was_winnable, after = bool(position.solve()), position.play(step.move)
            assert step.verdict == after.solve().verdict
            assert 0 <= step.cost <= step.chance <= 1
            lost_it = was_winnable and step.verdict == "unwinnable"
            expected = "mistake" if step.cost >= LEAST_MISTAKE else "unlucky" if lost_it else "good"
            assert (step.judgement, bool(step.better)) == (expected, expected == "mistake")
            assert (
                not step.better
                or position.play(step.better).moves[len(position.moves)] != step.move
            )
            position = after
        assert review.chance == pytest.approx(review.steps[0].chance + review.luck - review.cost)
        assert (review.chance == 1) == end.won
        assert (review.luck == 0) == (game in ("penguin", "freecell"))


# Draw 1 forgives more.
@pytest.mark.parametrize(
    ("game", "careless_games"), [("klondike1", 14), ("klondike3", 6), ("canfield", 10)]
)
def test_good_play_has_almost_no_mistakes_and_careless_play_many(game, careless_games):
    deals = range(1, 15)
    # At the review's own effort the fair player would agree with it by design.
    games = [winnable.deal(game, deal).autoplay(effort=3 * LIGHT) for deal in deals]
    assert sum(mistakes(each.position.play(each.moves)) for each in games) <= 2
    assert sum(mistakes(careless(game, deal)) for deal in deals[:careless_games]) >= 8


@each_mode
@pytest.mark.parametrize("deal", [3, 4])
def test_going_round_the_stock_costs_nothing(game, deal):
    review = winnable.deal(game, deal).play(["draw"] * 30).review(effort=LIGHT)
    assert review.cost == 0


def test_drawing_past_a_card_that_will_not_come_round_can_cost():
    reviews = [careless("klondike3", deal).review(effort=LIGHT) for deal in range(1, 7)]
    steps = [step for review in reviews for step in review.steps]
    assert any(step.move == "draw" and step.judgement == "mistake" for step in steps)


@pytest.mark.parametrize("game", ["klondike1", "klondike3"])
def test_a_draw_before_a_safe_reveal_weighs_the_same_as_the_reveal(game):
    job = {"kind": "advise", "game": game, "view": winnable.deal(game, 3).view().line}
    drawn, revealed = (
        do_work(job | {"line": line, "budget": 50_000})["chance"] for line in ("draw", "AD-h AH-h")
    )
    assert 0 < drawn == revealed < 1


def test_only_a_finished_game_with_little_lost_is_praised():
    game = winnable.deal("klondike1", 3).autoplay(effort=LIGHT)
    assert game.position.play(game.moves).review(effort=LIGHT).summary.startswith("You played well")
    reviews = [careless("klondike1", deal).review(effort=LIGHT) for deal in range(1, 7)]
    assert not any("played well" in review.summary for review in reviews)
    assert any("small slips" in review.summary for review in reviews)


def test_weighing_a_reveal_gives_the_exact_chance_when_few_cards_are_unseen():
    chances = []
    for view in [*open_endings("klondike3"), *open_endings("canfield")]:
        advice = advise(view)
        job = {"kind": "advise", "game": view.rules.name, "view": view.line(), "budget": 10**6}
        for moves, chance in [(advice.moves, advice.chance)] if advice.moves else []:
            weighed = do_work(job | {"line": " ".join(moves)})["chance"]
            assert weighed == pytest.approx(chance, abs=1e-6)
            chances.append(chance)
    assert any(0 < chance < 1 for chance in chances)


def test_a_plan_is_kept_to_its_end_without_asking_again():
    position = winnable.deal("klondike1", 3).play("draw " * 24)
    while len(moves := position.advise().moves) < 3:
        position = position.play(moves)
    player, rules = FairPlayer(rules_of("klondike1")), rules_of("klondike1")
    assert finish(player.plan(parse_view(rules, position.view().line))).moves == list(moves)
    with pytest.raises(StopIteration) as stop:
        next(player.plan(parse_view(rules, position.play(moves[0]).view().line)))
    assert stop.value.value.moves == list(moves[1:])


def test_a_review_can_be_cancelled():
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(winnable.WinnableError, match="cancelled"):
        careless("klondike1", 1).review(cancel=cancel)
