"""Every reason that a hint gives is checked against the engine, along lines that hints follow."""

from collections import Counter

import pytest

from tests.app.english import caption
from winnable.catalogs.catalog import shipped
from winnable.coach.history import History
from winnable.coach.wording import advise
from winnable.engine.cards import NAMES, parse_card
from winnable.engine.record import numbered_deal
from winnable.engine.session import Session
from winnable.games.registry import GAMES
from winnable.locales.english import catalog, in_english


def cards_in(value):
    if isinstance(value, dict):
        yield from [value["card"]] if "card" in value else ()
        for inner in value.get("values", {}).values():
            yield from cards_in(inner)


def lifted(position):
    return {NAMES[card] for card, _ in position.rules.lifts(position)}


def drawable(position):
    tops = set()
    for _ in range(50):
        tops.update(NAMES[card] for card in position.cards_in("waste")[-1:])
        position = position.play("draw") if "draw" in position.legal_moves() else position
    return tops


def first_illegal(position, line):
    for move in line:
        if move not in position.legal_moves():
            return move
        position = position.play(move)
    return None


def goes(position, move, where):
    pile = position.rules.piles[position.rules.decode(move)[1]]
    return in_english(where) == ("home" if pile.role == "home" else "to " + in_english(pile.label))


def is_true_of_a_move(before, unseen, line, kind, values):
    rules, after = before.rules, before.play(line[0])
    card, target = rules.decode(line[0])
    source = before.pile_of(card)
    name = values.get("card", {}).get("card")
    named = parse_card(name) if name else None
    is_source, is_target = (values.get("pile") == rules.piles[at].label for at in (source, target))
    is_used = any(move[:2] == name for move in line[1:])
    blocked = first_illegal(before, line[1:]) if kind.startswith("prepare") else None
    return {
        "win": lambda: after.won,
        "uncover": lambda: is_source and after.hidden[source] < before.hidden[source],
        "empty-column": lambda: is_source and not after.piles[source],
        "refill": lambda: (
            is_source and after.piles[source] == before.cards_in("reserve")[-1:] == (named,)
        ),
        "turn-reserve": lambda: card in before.cards_in("reserve") and after.buried < before.buried,
        "end-reserve": lambda: before.cards_in("reserve") == (card,),
        "free-cell": lambda: is_source and not after.piles[source],
        "follow": lambda: f"{name}-h" in set(after.legal_moves()) - set(before.legal_moves()),
        "place": lambda: any(
            f"{name}-{rules.piles[pile].target}" in line
            and named in rules.takes(after, pile)
            and named not in rules.takes(before, pile)
            for pile in (source, target)
        ),
        "free-card": lambda: is_used and after.piles[source][-1] == named and name in lifted(after),
        "dig": lambda: is_used and named in after.piles[source][:-1],
        "reach": lambda: is_used and name in drawable(after) - drawable(before),
        "build-home": lambda: is_target and target in rules.homes,
        "build": lambda: is_target and target in rules.columns and bool(before.piles[target]),
        "into-play": lambda: rules.piles[source].role == "waste" and target in rules.columns,
        "prepare": lambda: blocked[:2] == name and goes(before, blocked, values["where"]),
        "prepare-unseen": lambda: parse_card(blocked[:2]) in unseen,
    }[kind]()


def is_true_of_draws(position, unseen, line, kind, values):
    taps = next((at for at, move in enumerate(line) if move != "draw"), len(line))
    action = in_english(values["action"])
    counted = (
        1
        if "once" in action
        else 2
        if "twice" in action
        else int("".join(filter(str.isdigit, action)) or 0)
    )
    if counted + action.startswith("turn") != taps:
        return False
    for _ in range(taps):
        position = position.play("draw")
    if kind == "to-look":
        return taps == len(line) and not unseen.isdisjoint(position.cards_in("waste"))
    card, target = position.rules.decode(line[taps])
    is_top = position.cards_in("waste")[-1:] == (card,)
    return {
        "for-card": lambda: is_top and values["card"]["card"] == NAMES[card],
        "for-home": lambda: is_top and target in position.rules.homes,
        "for-pile": lambda: is_top and values["pile"] == position.rules.piles[target].label,
        "before": lambda: (
            values["card"]["card"] == NAMES[card] and goes(position, line[taps], values["where"])
        ),
    }[kind]()


def hints(rules, entry):
    """Yield what is hinted along the proof, and along each of the fair player's plans."""
    for moves in filter(None, (entry.moves, entry.fair)):
        session = Session(numbered_deal(rules, entry.deal).with_moves(moves))
        game = History(session.positions, session.moves)
        for index in range(game.end):
            unseen, end = game.unseen(index), game.end
            if moves != entry.moves and unseen:
                end = next(at for at in range(index, end + 1) if game.unseen(at) != unseen)
            yield game.positions[index], unseen, game.moves[index:end]


@pytest.fixture(scope="module")
def reasons():
    found = []
    for rules in GAMES:
        for entry in shipped().entries(rules.name)[:24]:
            found += [(*hint, advise(*hint)) for hint in hints(rules, entry)]
    return found


def test_every_reason_is_true(reasons):
    kinds = Counter()
    for position, unseen, line, text in reasons:
        reason = text["values"].get("purpose", text)
        check = is_true_of_draws if line[0] == "draw" else is_true_of_a_move
        kind = reason["id"].split(".")[-1]
        assert check(position, unseen, line, kind, reason["values"]), (position, caption(text))
        kinds[reason["id"]] += 1
    every = {
        key for key in catalog()["texts"] if key.startswith(("coach.purpose.", "coach.draws."))
    }
    # These are for moves that lines this good seldom have.
    assert every - set(kinds) <= {
        "coach.purpose.build",
        "coach.purpose.prepare-unseen",
        "coach.draws.before",
    }


def test_no_hint_names_a_card_that_the_player_has_not_seen(reasons):
    named = [
        (parse_card(card), unseen) for _, unseen, _, text in reasons for card in cards_in(text)
    ]
    assert len(named) > 5000
    assert not any(card in unseen for card, unseen in named)
