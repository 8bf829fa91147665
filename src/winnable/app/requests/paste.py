"""The requests that open a player's own deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.attempt import PASTED
from winnable.app.kept_games import earlier_attempt
from winnable.app.replies import reply_with_game
from winnable.app.side.real_table import open_view
from winnable.engine.errors import NotationError, WinnableError
from winnable.formats.numbered import deal_name
from winnable.formats.pasted import Pasted
from winnable.formats.reading import NO_DEAL, other_games
from winnable.formats.views import ViewRecord
from winnable.games.registry import rules_of
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.tab import Tab
    from winnable.formats.entry import Entry
    from winnable.formats.views import Reading
    from winnable.locales.message import Message
    from winnable.protocol.replies import PastedEntry, Reply
    from winnable.protocol.requests import ChoosePasted, PasteDeal

MOST_LISTED = 50


def serve(tab: Tab, request: PasteDeal | ChoosePasted) -> Reply:
    """Open a deal or a view in any format that the command line reads, keeping this attempt."""
    pasted = Pasted(rules_of(request["game"]), request["text"])
    if request["do"] == "choose":
        return _open(tab, _on_line(pasted, request["line"]))
    try:
        reading = pasted.only_deal()
    except WinnableError as error:
        return _choices(pasted, error)
    tab.profile.store.notices += [message("format.notice", note=note) for note in pasted.notes]
    return _open(tab, reading)


def _on_line(pasted: Pasted, line: int) -> Reading:
    for entry in pasted.entries():
        if entry.number == line:
            return pasted.read(entry)
    raise NotationError(NO_DEAL)


def _open(tab: Tab, reading: Reading) -> Reply:
    if isinstance(reading, ViewRecord):
        return open_view(tab, reading.view)
    tab.save_clock()
    tab.open(tab.profile.attempt_at(reading, PASTED))
    reply = reply_with_game(tab)
    reply["offer"] = earlier_attempt(tab)
    return reply


def _choices(pasted: Pasted, error: WinnableError) -> Reply:
    """Refuse a text, and list what can be opened from it all the same, with its other faults."""
    listed: list[PastedEntry] = []
    for count, entry in enumerate(pasted.entries()):
        if count == MOST_LISTED:
            listed.append(_row(message("format.choose.no-more", count=MOST_LISTED), "", entry))
            break
        try:
            listed.append(_row(_label(pasted.read(entry), entry), pasted.rules.name, entry))
        except WinnableError as fault:
            if fault.message != error.message:
                listed.append(_row(fault.message, "", entry))
            for game in other_games(pasted.rules, entry):
                offer = message("format.choose.in-game", title=game.title)
                listed.append(_row(offer, game.name, entry))
    can_open = any(row["game"] for row in listed)
    return {"refused": error.message, "pasted": listed if can_open else []}


def _row(label: Message | str, game: str, entry: Entry) -> PastedEntry:
    return {"label": label, "game": game, "line": entry.number}


def _label(reading: Reading, entry: Entry) -> Message:
    name = deal_name(reading)
    if name:
        return message("format.choose.numbered", deal=name, number=entry.number)
    return message("format.choose.on-line", number=entry.number)
