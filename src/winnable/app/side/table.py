"""What every side table does. It takes the table's requests, and touches no record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.settings import read_settings
from winnable.app.view import table_view
from winnable.coach.advice import plain_advice, spoken
from winnable.coach.fair_player import FairPlayer, SolverError
from winnable.coach.tasks import ADVICE, Tasks
from winnable.engine.cards import parse_card
from winnable.engine.errors import IllegalMoveError
from winnable.engine.told_game import unnamed
from winnable.engine.verdicts import UNKNOWN
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.tab import Tab
    from winnable.coach.tasks import Task
    from winnable.engine.rules import Rules
    from winnable.engine.view import View
    from winnable.locales.message import Message
    from winnable.protocol.coach import Advice, Question
    from winnable.protocol.replies import Counters, Mode, Reply, State
    from winnable.protocol.requests import CoachRequest, PlayRequest, Request


class SideTable:
    """Shows a `view`, with advice. `open` gives it the table, and `Tab.open` takes it back."""

    mode: Mode

    def __init__(self, tab: Tab, rules: Rules, key: str) -> None:
        self.tab = tab
        self.rules = rules
        self.key = key
        # The query of the link that opened it, or nothing.
        self.link = ""
        self.player = FairPlayer(rules)
        self._tasks = Tasks(tab.number_job)
        self._advice = plain_advice()
        self._news: list[Message] = []
        # The move home that the last request, a tap, passed over for a column.
        self._passed_over = ""

    @property
    def view(self) -> View:
        """What is on the table."""
        raise NotImplementedError

    def progress(self) -> tuple[int, bool, bool]:
        """Return the count of moves, and whether Undo and Redo have anything to do."""
        raise NotImplementedError

    def play(self, move: str) -> None:
        """Take the player's move."""
        raise NotImplementedError

    def step(self, *, back: bool) -> None:
        """Undo or redo."""
        raise NotImplementedError

    def replace(self, move: str) -> None:
        """Take this move in place of the one just played."""
        raise NotImplementedError

    def send_home(self) -> None:
        """Send home every card that can safely go."""
        raise IllegalMoveError(message("side.not-here"))

    def hint(self) -> None:
        """Answer the Hint button."""
        raise NotImplementedError

    def following(self) -> Reply:
        """Go on to another game or position of the same kind."""
        raise NotImplementedError

    def catch_up(self) -> bool:
        """Follow what another tab has done with it, and tell whether that was anything."""
        return False

    def question(self) -> Question | None:
        """Return the card that the player is to name, if any."""
        return None

    def open(self) -> Reply:
        """Take the table."""
        if not self.tab.side:
            self.tab.save_clock()
        self.tab.side = self
        return self.reply()

    def serve(self, request: Request) -> Reply | None:
        """Answer a request, unless it is not about what is on the table."""
        if request["to"] == "play":
            return self._on_play(request)
        if request["to"] == "coach":
            return self._on_coach(request)
        if request["to"] == "menu" and request["do"] == "new":
            return self.following()
        if request["to"] == "menu" and request["do"] == "restart":
            raise IllegalMoveError(message("side.not-here"))
        return None

    def announce(self, said: list[Message]) -> None:
        """Tell a screen reader."""
        self._news += said

    def say(self, advice: Advice) -> None:
        """Show advice, in place of any that is being worked on."""
        self._tasks.drop(ADVICE)
        self._advice = advice
        self.announce(spoken(advice, could_peek=False))

    def think(self, task: Task[Advice]) -> None:
        """Show a task's advice when it is ready."""
        self._advice = plain_advice("thinking")
        self._tasks.begin(ADVICE, self._guarded(task))

    def reply(self, *, changed: bool = True) -> Reply:
        """Reply with the advice, and with the state if that has `changed`."""
        advice, said, self._news = self._advice, self._news, []
        self.tab.hint = (self.view.position, advice["hint"])
        reply: Reply = {"state": self.state()} if changed else {}
        reply["said"] = said
        reply["coach"] = {
            "advice": advice,
            "timeline": None,
            "question": self.question(),
            "dealVerdict": None,
            "assisted": False,
            "job": self._tasks.job,
            "network": self.player.network,
        }
        return reply

    def state(self) -> State:
        """Return all that the page shows of it."""
        view, (_, can_undo, can_redo) = self.view, self.progress()
        won = view.position.won
        return {
            "mode": self.mode,
            "key": self.key,
            "game": self.rules.name,
            "title": self.rules.title,
            "deal": "",
            "daily": 0,
            "link": self.link,
            "level": None,
            "dealVerdict": "withheld",
            "fair": False,
            "status": "won" if won else "playing",
            "underWay": False,
            "begun": can_undo or can_redo,
            "counts": False,
            "assisted": False,
            "canUndo": can_undo and not won,
            "canRedo": can_redo,
            "canFinish": False,
            "introduce": False,
            "counters": self._counters(),
            "table": table_view(view.position, live=not (won or unnamed(view)), unseen=view.unseen),
            "settings": self.tab.profile.settings,
            "victory": None,
        }

    def _counters(self) -> Counters:
        return {"score": None, "seconds": 0, "moves": self.progress()[0], "untilTick": None}

    def _guarded(self, task: Task[Advice]) -> Task[None]:
        try:
            self.say((yield from task))
        except SolverError:
            self.say(plain_advice(UNKNOWN, message("coach.solver-failed")))

    def _on_play(self, request: PlayRequest) -> Reply:
        if request["do"] == "tick":
            return {"counters": self._counters()}
        if request["do"] == "sync":
            profile = self.tab.profile
            before, profile.settings = profile.settings, read_settings(profile.store)
            return self.reply(changed=self.catch_up() or before != profile.settings)
        if self.view.position.won:
            raise IllegalMoveError(message("move.won"))
        passed_over, self._passed_over = self._passed_over, ""
        if request["do"] == "move":
            self.play(request["move"])
        elif request["do"] == "tap":
            self._tap(parse_card(request["card"]))
        elif request["do"] == "double":
            if not passed_over:
                return {}
            self.replace(passed_over)
        elif request["do"] == "home":
            self.send_home()
        elif request["do"] in ("undo", "redo"):
            self.step(back=request["do"] == "undo")
        else:
            raise IllegalMoveError(message("side.not-here"))
        return self.reply()

    def _tap(self, card: int) -> None:
        position = self.view.position
        move, home = self.tab.tap(position, card), self.tab.tap(position, card, double=True)
        self.play(move)
        self._passed_over = home if home != move else ""

    def _on_coach(self, request: CoachRequest) -> Reply:
        before = self.view
        if request["do"] == "answer":
            self._tasks.answer(request["job"], request)
        elif request["do"] == "ask" and request["help"] == "hint":
            self.hint()
        elif request["do"] == "dismiss":
            self.say(plain_advice())
        elif request["do"] != "look":
            raise IllegalMoveError(message("side.not-here"))
        return self.reply(changed=self.view is not before)
