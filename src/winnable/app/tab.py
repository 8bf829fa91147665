"""One browser tab: which attempt is on its table, and how that changes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.attempt import GUIDE
from winnable.app.links import opening
from winnable.engine import gestures
from winnable.engine.cards import NAMES, named
from winnable.engine.errors import IllegalMoveError
from winnable.engine.moves import move_to
from winnable.games.registry import family_of
from winnable.locales.message import message

if TYPE_CHECKING:
    from typing import Protocol

    from winnable.app.attempt import Attempt
    from winnable.app.profile import Profile
    from winnable.app.saves import SaveSummary
    from winnable.engine.rules import Position, Rules
    from winnable.engine.session import Session
    from winnable.engine.verdicts import Verdict
    from winnable.locales.message import Message
    from winnable.protocol.replies import Reply, State
    from winnable.protocol.requests import Request

    class Side(Protocol):
        """What can borrow the table: see side/table.py."""

        key: str
        rules: Rules

        def serve(self, request: Request) -> Reply | None: ...

        def state(self) -> State: ...


class Tab:
    """Holds the current attempt, and saves every change to it."""

    def __init__(self, profile: Profile, attempt: Attempt) -> None:
        self.profile = profile
        # The solver's verdicts on deals outside the catalog, by the query that opens them.
        self.verdicts: dict[str, Verdict] = {}
        # The move of the hint on show, and the position that it is for.
        self.hint: tuple[Position, str] | None = None
        # Where the last tap led, and the move home that it passed over for a column.
        self.passed_over: tuple[Position, str] | None = None
        # What has the table in place of the attempt, which waits as it is.
        self.side: Side | None = None
        self._jobs = 0
        self.open(attempt)

    @property
    def session(self) -> Session:
        """The game on the table."""
        return self.attempt.session

    @property
    def rules(self) -> Rules:
        """The game that the player sees."""
        return self.side.rules if self.side else self.session.rules

    def open(self, attempt: Attempt) -> None:
        """Put an attempt on the table. One that was under way there stays saved."""
        self.attempt, self.side = attempt, None
        profile, record = self.profile, attempt.session.record
        game = attempt.session.rules.name
        # First, since it may make the room that the save needs.
        profile.results.loose.archive()
        # A game's modes share their deals, and so the help with them.
        profile.note_saved_help([mode.name for mode in family_of(attempt.session.rules).games])
        if not (attempt.assisted or attempt.session.won):
            attempt.assisted = profile.had_help(record) or profile.results.show_help_with(record)
        if attempt.origin != GUIDE:
            profile.change_setting("game", game)
        profile.dealer.mark_seen(game, record.deal)
        self.save()
        profile.saved.tidy(attempt)

    def save(self) -> None:
        """Save the attempt, after its result if it has one."""
        if self.session.won:
            self.profile.record_ending(self.attempt)
        self.profile.saved.save(self.attempt)

    def save_clock(self) -> None:
        """Save the time that has passed since the last change."""
        self.profile.saved.save_clock(self.attempt)

    def other_saves(self) -> list[SaveSummary]:
        """List the other attempts at this game."""
        summaries = self.profile.saved.summaries(self.session.rules.name)
        return [save for save in summaries if save.key != self.attempt.key]

    def number_job(self) -> int:
        """Return a number that no job of the coach's has had in this tab."""
        self._jobs += 1
        return self._jobs

    def tap(self, position: Position, card: int, *, double: bool = False) -> str:
        """Return the move that tapping a card makes: the hint's, if that is the hinted card."""
        if self.hint and self.hint[0] == position and self.hint[1].startswith(NAMES[card]):
            return self.hint[1]
        column_first = self.profile.settings["tapColumn"] and not double
        chosen = gestures.tap(position, card, column_first=column_first)
        if chosen is not None:
            return chosen
        for first, target in gestures.cramped_moves(position):
            if first == card:
                # The rules refuse it, and say how many cards would fit.
                position.play(move_to(card, position.rules.piles[target].target))
        raise IllegalMoveError(message("move.nowhere", card=named(card)))

    def note_help(self) -> None:
        """Mark the deal on the table as assisted. A win that came before the help stands."""
        self.profile.note_help(self.session.record)
        if not (self.attempt.assisted or self.session.won):
            self.attempt.assisted = True
            self.save()

    def new_game(self) -> None:
        """Leave this attempt for a new deal. A pasted deal that is not begun stays in the menu."""
        old = self.attempt
        self.open(self.profile.new_deal(self.session.rules.name))
        if old.session.started or not old.kept:
            self.profile.give_up(old)

    def restart(self) -> None:
        """Leave this attempt for a new one from where it was opened."""
        old = self.attempt
        fresh = self.profile.new_attempt(opening(old))
        fresh.assisted = old.assisted
        fresh.daily, fresh.link, fresh.origin = old.daily, old.link, old.origin
        self.open(fresh)
        self.profile.give_up(old)

    def catch_up(self, if_ended: Message) -> None:
        """Follow what has been done elsewhere with this attempt. If only to wait, it stays."""
        ours = self.attempt
        theirs = self.profile.saved.load(ours.key)
        if theirs is None:
            self._follow_ending(if_ended)
        elif theirs.session.count >= ours.session.count:
            # Neither tab's clock runs back.
            clock = max(ours.session.milliseconds, theirs.session.milliseconds)
            if theirs.stage != ours.stage or theirs.session.moves != ours.session.moves:
                self.attempt = theirs
            if not self.session.won:
                self.session.milliseconds = clock

    def _follow_ending(self, notice: Message) -> None:
        profile, ours = self.profile, self.attempt
        dropped = profile.saved.was_dropped(ours.key)
        if dropped or (ours.under_way and profile.results.of_attempt(ours)):
            self.open(profile.latest(self.session.rules.name))
            if ours.under_way:
                profile.store.notices.append(notice)
