"""The example in docs/adding-a-game.md plays through the session and the view unchanged."""

import re
from pathlib import Path

from winnable.app.speech import describe_move
from winnable.app.view import table_view
from winnable.engine.gestures import tap
from winnable.engine.record import numbered_deal
from winnable.engine.session import Session

PAGE = Path(__file__).parents[2] / "docs" / "adding-a-game.md"


def test_a_new_game_is_one_class():
    example = {}
    exec(re.search(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)[1], example)
    session = Session(numbered_deal(example["FreeCell"](), 1))
    move = tap(session.position, session.position.piles[7][-1])
    session.play(move)

    said = describe_move(session.positions[0], move, session.position)
    assert said.startswith("10 of clubs to free cell a.")
    roles = [pile["role"] for pile in table_view(session.position)["piles"]]
    assert roles == ["column"] * 8 + ["home"] * 4 + ["cell"] * 4
