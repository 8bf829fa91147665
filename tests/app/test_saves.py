import json

import pytest

from winnable.app import saves
from winnable.app.attempt import Attempt
from winnable.app.stored_json import NewerSaveError, SaveError
from winnable.engine.record import parse_record
from winnable.engine.session import Session
from winnable.games.registry import rules_of


def save(**changes):
    attempt = Attempt("key", Session(parse_record(rules_of("klondike3"), "1: draw 7D-7")))
    return json.dumps(json.loads(saves.dump(attempt)) | changes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (save()[:-9], "not a JSON object"),
        ("[]", "not a JSON object"),
        pytest.param("[" * 100_000, "not a JSON object", id="nested"),
        (save(version=0), "no format version 0"),
        (save(version=True), "'version' is missing or wrong"),
        (save(game="spider"), "unknown game"),
        (save(deal="0"), "no deal 0"),
        (save(moves="draw 7D-2"), "move 2 .7D-2. is illegal"),
        (save(undone="7D-2"), "7D-2. is illegal"),
        (save(times=[0]), "clock does not match"),
        (save(times=[5, 2], milliseconds=9000), "clock does not match"),
        (save(times=["0", 0]), "clock does not match"),
        (save(milliseconds=-1), "clock does not match"),
        (save(count=1), "counts fewer moves"),
        (save(automatic=[2]), "automatic moves are not among"),
        (save(assisted=None), "'assisted' is missing or wrong"),
    ],
    ids=lambda value: value if len(value) < 40 else "save",
)
def test_a_damaged_save_is_refused_with_its_cause(text, cause):
    with pytest.raises(SaveError, match=cause):
        saves.load(text)


def test_a_newer_save_is_told_from_a_damaged_one():
    with pytest.raises(NewerSaveError, match="version 2"):
        saves.load(save(version=2, moves=None))
