"""Help with a game that is played with real cards: the player says what turns up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app import links
from winnable.app.attempt import REAL_KEY
from winnable.app.side import real_saves
from winnable.app.side.real_game import RealGame
from winnable.app.side.real_saves import REAL
from winnable.app.side.table import SideTable
from winnable.app.speech import describe_move
from winnable.coach.advice import on_chance, on_hint, plain_advice, verdict_text
from winnable.coach.hints import Hint
from winnable.engine.cards import BY_NAME, NAMES, named
from winnable.engine.errors import IllegalMoveError, WinnableError
from winnable.engine.gestures import safe_moves
from winnable.engine.piles import COLUMN, RESERVE
from winnable.engine.told_game import blank_deal, unnamed
from winnable.engine.verdicts import UNKNOWN, UNWINNABLE, WINNABLE
from winnable.engine.view import hides_cards, is_settled
from winnable.formats.views import parse_view_record, view_after
from winnable.games.registry import rules_of
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.tab import Tab
    from winnable.coach.tasks import Task
    from winnable.engine.rules import Rules
    from winnable.engine.view import View
    from winnable.locales.message import Message
    from winnable.protocol.coach import Advice, Question
    from winnable.protocol.replies import Reply
    from winnable.protocol.requests import Link, Request


class RealTable(SideTable):
    """Advises after every move, and saves every entry."""

    mode = "real"

    def __init__(self, tab: Tab, key: str, game: RealGame) -> None:
        super().__init__(tab, game.start.rules, key)
        self._game = game
        start = real_saves.start_of(game)
        self.link = links.deal_query(self.rules.name, start) if start else ""

    @property
    def view(self) -> View:
        return self._game.view

    def progress(self) -> tuple[int, bool, bool]:
        return self._game.moves, bool(self._game.entries), bool(self._game.undone)

    def open(self) -> Reply:
        store = self.tab.profile.store
        for save in real_saves.summaries(store):
            if save.won or not (save.start or save.entries or save.undone):
                store.write(REAL + save.key, "")
        self._changed()
        return super().open()

    def serve(self, request: Request) -> Reply | None:
        if request["to"] == "side" and request["do"] == "name":
            self._passed_over = ""
            self.play(request["card"])
            return self.reply()
        if request["to"] == "records" and request["do"] == "share":
            whole = [view for view in self._game.views if not unnamed(view)]
            if not whole:
                raise IllegalMoveError(message("real.name-first"))
            first, last = (links.deal_query(self.rules.name, whole[at].line()) for at in (0, -1))
            return {"queries": {"deal": first, "position": last}}
        return super().serve(request)

    def play(self, move: str) -> None:
        before = self.view
        self._game.play(move)
        if move in BY_NAME:
            self.announce([message("speech.turned-up", card=named(BY_NAME[move]))])
        elif not unnamed(self.view):
            self.announce(describe_move(before.position, move, self.view.position))
        self._changed()

    def replace(self, move: str) -> None:
        self._game.undo()
        self.play(move)

    def send_home(self) -> None:
        if unnamed(self.view):
            raise IllegalMoveError(message("real.name-first"))
        start = self.view
        while not unnamed(self.view) and (moves := safe_moves(self.view.position)):
            before = self.view
            self._game.play(moves[0], automatic=before is not start)
            said = describe_move(before.position, moves[0], self.view.position)
            # The rest would name a stand-in.
            self.announce(said[:1] if unnamed(self.view) else said)
        if self.view is start:
            raise IllegalMoveError(message("move.none-safe"))
        self._changed()

    def step(self, *, back: bool) -> None:
        if back:
            self._game.step_back()
            entry = self._game.undone[-1]
            what = named(BY_NAME[entry]) if entry in BY_NAME else message("speech.a-move")
            self.announce([message("speech.undid", what=what)])
        else:
            self._game.step_on()
        self._changed()

    def hint(self) -> None:
        question = self.question()
        if question:
            advice = plain_advice(text=question["text"])
            advice["offer"] = "pick"
            self.say(advice)
        elif self.view.position.won:
            self.say(plain_advice(text=message("coach.all-home")))
        else:
            self.think(self._advise(self.view))

    def following(self) -> Reply:
        return new_game(self.tab, self.rules)

    def catch_up(self) -> bool:
        theirs = real_saves.load(self.tab.profile.store, self.key)
        if theirs is None or theirs.entries == self._game.entries:
            return False
        self._game, self._passed_over = theirs, ""
        self.hint()
        return True

    def question(self) -> Question | None:
        if not unnamed(self.view):
            return None
        return {"text": self._prompt(), "cards": [NAMES[card] for card in sorted(self.view.unseen)]}

    def _prompt(self) -> Message:
        waiting, position = unnamed(self.view), self.view.position
        pile = self.rules.piles[position.pile_of(waiting[0])]
        if position.base in self.view.unseen:
            return message("real.ask.base")
        if pile.role == RESERVE:
            return self._reserve_prompt()
        if pile.role == COLUMN:
            return message(
                "real.ask.turned" if self._game.moves else "real.ask.showing", pile=pile.label
            )
        done = 0
        while self._game.entries[-1 - done] in BY_NAME:
            done += 1
        if done + len(waiting) == 1:
            return message("real.ask.waste")
        return message("real.ask.drawn", number=done + 1, total=done + len(waiting))

    def _reserve_prompt(self) -> Message:
        """Say where the reserve's last card went by itself, since the real one has to follow."""
        position = self.view.position
        if self._game.moves:
            card = self._game.views[-2].position.cards_in(RESERVE)[-1]
            if not self._game.entries[-1].startswith(NAMES[card]):
                column = self.rules.piles[position.pile_of(card)].label
                return message("real.ask.refilled", card=named(card), pile=column)
        return message("real.ask.reserve")

    def _changed(self) -> None:
        self.tab.profile.store.write(REAL + self.key, real_saves.dump(self.key, self._game))
        self.hint()

    def _advise(self, view: View) -> Task[Advice]:
        plan = yield from self.player.plan(view)
        is_exact = is_settled(view.unseen)
        if not plan.moves:
            return (
                plain_advice(UNWINNABLE, verdict_text(UNWINNABLE)) if is_exact else on_chance(plan)
            )
        hint = Hint(plan.moves, plan.chance if view.unseen else None)
        advice = on_hint(view.position, view.unseen, hint, WINNABLE if is_exact else UNKNOWN)
        advice["offer"] = ""
        return advice


def new_game(tab: Tab, rules: Rules) -> Reply:
    """Begin a game by asking for the cards that show."""
    if not hides_cards(rules):
        raise WinnableError(message("real.nothing-hidden", title=rules.title))
    return RealTable(tab, REAL_KEY + tab.profile.new_key(), RealGame(blank_deal(rules))).open()


def resume(tab: Tab, key: str) -> Reply:
    """Go on with a saved game."""
    game = real_saves.load(tab.profile.store, key)
    if game is None:
        raise WinnableError(message("page.no-longer-saved"))
    return RealTable(tab, key, game).open()


def open_view(tab: Tab, view: View, own: str = "") -> Reply:
    """Begin a game from a view, or go on with this tab's `own`. Offer any other begun there."""
    start = (view.rules, view.line())
    saves = [s for s in real_saves.summaries(tab.profile.store) if (s.rules, s.start) == start]
    if own in [save.key for save in saves]:
        return resume(tab, own)
    untouched = [save.key for save in saves if not (save.entries or save.undone)]
    key = untouched[0] if untouched else REAL_KEY + tab.profile.new_key()
    reply = RealTable(tab, key, RealGame(view)).open()
    for save in [save for save in saves if save.entries and not save.won][:1]:
        reply["offer"] = {
            "game": {"key": save.key, "deal": "", "daily": 0, "moves": save.moves, "counts": False},
            "earlier": True,
        }
    return reply


def arrive(tab: Tab, link: Link, own: str) -> Reply:
    """Open the view of a link, or with none the game that this tab had before a reload."""
    if link["game"] is None or link["deal"] is None:
        return resume(tab, own)
    moves = link["moves"] or ""
    links.check_length(link["deal"], moves)
    reading = parse_view_record(rules_of(link["game"]), link["deal"] + ":" + moves)
    return open_view(tab, view_after(reading), own)
