"""What holds in every position of every game, along seeded random play."""

import random

import pytest

from winnable.app import saves
from winnable.app.attempt import Attempt
from winnable.catalogs.catalog import shipped
from winnable.engine.cards import NAMES
from winnable.engine.errors import IllegalMoveError
from winnable.engine.position import parse_position
from winnable.engine.record import numbered_deal
from winnable.engine.session import Session
from winnable.games.registry import GAMES

EVERY_MOVE = ["draw"] + [f"{card}-{target}" for card in NAMES for target in "12345678habcdefg"]

every_game = pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)


def random_play(rules, games=12, steps=40):
    """Yields a session after each step. Games start part-way along a win, to reach endgames."""
    chance = random.Random(rules.name)
    for entry in shipped().entries(rules.name)[:games]:
        lead = entry.moves[: chance.randrange(len(entry.moves))]
        session = Session(numbered_deal(rules, entry.deal).with_moves(lead))
        for _ in range(steps):
            moves = session.position.legal_moves()
            if session.can_undo and (not moves or chance.random() < 0.15):
                session.undo()
            else:
                session.play(chance.choice(moves))
            if session.won:
                break
            session.wait(chance.randrange(7000))
            yield session


def accepts(position, move):
    try:
        position.play(move)
    except IllegalMoveError:
        return False
    return True


@every_game
def test_there_are_always_52_cards_and_the_position_line_holds_them(rules):
    for session in random_play(rules):
        position = session.position
        assert sorted(card for pile in position.piles for card in pile) == list(range(52))
        assert parse_position(rules, position.line()) == position


@every_game
def test_the_moves_offered_are_exactly_the_moves_accepted(rules):
    for session in random_play(rules, steps=12):
        position = session.position
        accepted = [move for move in EVERY_MOVE if accepts(position, move)]
        assert sorted(position.legal_moves()) == sorted(accepted)


@every_game
def test_a_move_and_its_undo_restore_the_position_and_gain_no_points(rules):
    for session in random_play(rules):
        position, score = session.position, session.score or 0
        for wait, move in enumerate(position.legal_moves()[:4]):
            if not position.play(move).won:
                session.play(move)
                session.wait(4000 * wait)
                session.undo()
                assert session.position == position
                assert 0 <= (session.score or 0) <= score


@every_game
def test_a_save_round_trips(rules):
    for session in random_play(rules, steps=15):
        text = saves.dump(Attempt("key", session))
        loaded = saves.load(text)
        assert saves.dump(loaded) == text
        for fact in ("positions", "score", "milliseconds", "count", "undone", "clock_runs"):
            assert getattr(loaded.session, fact) == getattr(session, fact)


@every_game
def test_a_refused_move_changes_nothing(rules):
    chance = random.Random(1)
    for session in random_play(rules, steps=10):
        attempt = Attempt("key", session)
        before = saves.dump(attempt)
        move = chance.choice(sorted(set(EVERY_MOVE) - set(session.position.legal_moves())))
        with pytest.raises(IllegalMoveError):
            session.play(move)
        assert saves.dump(attempt) == before
