"""Requests to the coach. Each reply says what to show, and which job the page is to do next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.coaching import Coach
from winnable.app.replies import save_and_reply
from winnable.app.view import table_view
from winnable.coach.tasks import Tasks

if TYPE_CHECKING:
    from typing import Literal

    from winnable.app.tab import Tab
    from winnable.protocol.coach import TimelineView
    from winnable.protocol.replies import Reply
    from winnable.protocol.requests import CoachRequest


class CoachRequests:
    """Holds the coach of the attempt on the table."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._tasks = Tasks(tab.number_job)
        self._coach = Coach(tab, self._tasks)

    def serve(self, request: CoachRequest) -> Reply:
        """Catch up with the game, which is all that `look` asks, and answer a request."""
        tab = self._tab
        if self._coach.attempt.key != tab.attempt.key:
            self._coach.close_timelines()
            self._coach = Coach(tab, self._tasks)
        coach = self._coach
        coach.catch_up()
        count = tab.session.count
        if request["do"] == "ask":
            coach.ask(request["help"])
        elif request["do"] == "answer":
            self._tasks.answer(request["job"], request)
        elif request["do"] == "dismiss":
            coach.dismiss()
        elif request["do"] == "go":
            coach.go(request["stop"], playing=request["playing"])
        elif request["do"] == "take_over":
            coach.take_over()
        else:
            # mypy refuses this if a request has no branch.
            _: Literal["look"] = request["do"]
        coach.note_hint()
        reply: Reply = {} if tab.session.count == count else save_and_reply(tab, [])
        reply["said"], coach.adviser.news = coach.adviser.news, []
        reply["coach"] = {
            "advice": coach.adviser.advice,
            "timeline": _timeline_view(coach) if coach.timelines else None,
            "question": None,
            "dealVerdict": coach.deal_verdict,
            "assisted": tab.attempt.assisted,
            "job": self._tasks.job,
            "network": coach.player.network,
        }
        return reply


def _timeline_view(coach: Coach) -> TimelineView:
    timeline = coach.timelines[-1]
    history, index = timeline.stop
    marks = timeline.marks()
    return {
        "kind": timeline.kind,
        "at": timeline.at,
        "last": len(timeline.stops) - 1,
        "table": table_view(history.positions[index], live=False),
        "findings": timeline.findings(),
        "mark": marks["mark"],
        "blunder": marks["blunder"],
        "summary": timeline.summary(),
        "text": timeline.remark or timeline.caption(),
        "warning": timeline.warning,
        "canShow": timeline.kind == "review" and coach.can_show,
    }
