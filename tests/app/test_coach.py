"""Hints, the outlook and Rewind, through the page's requests and with the native solver."""

import json

import pytest

from tests import micropython
from tests.app.english import HintFollower
from tests.app.lost_games import LOST_DEAL, LOST_GAMES, after
from tools.hint_follower import do_work, wins_by_hints
from tools.measures import wins_at_once
from winnable.app.app import App
from winnable.catalogs.catalog import shipped
from winnable.coach.analysis import proof_file
from winnable.games.registry import GAMES
from winnable.site.proofs import HARD_NODES, hard_proofs
from winnable.site.python_bundle import APP
from winnable.solver import solve
from winnable.solver.work import NOTHING

NAMES = [rules.name for rules in GAMES]
each_game = pytest.mark.parametrize("game", NAMES)


def saved(follower):
    return json.loads(follower.storage.entries["save." + follower.state["key"]])


def searches(follower):
    return [job for job in follower.done if job["kind"] == "search"]


def lose(game, follower_class=HintFollower):
    deal, moves, _ = LOST_GAMES[game]
    follower = follower_class(game, deal)
    follower.play(*moves)
    return follower


class Doubter(HintFollower):
    """Its solver decides none of the positions in `doubts`; with none listed, no position."""

    doubts = ()

    def do_work(self, job):
        if job["kind"] == "search" and (not self.doubts or job["position"] in self.doubts):
            return NOTHING
        return super().do_work(job)


def test_with_every_card_seen_hints_stay_on_one_line_and_win():
    follower = HintFollower("penguin", 4)
    followed = follower.follow_hints()
    assert after("penguin", 4, followed).won
    assert len(followed) < 160
    assert len(searches(follower)) == 1


@each_game
@pytest.mark.parametrize("auto_play", [False, True])
def test_hints_win_after_detours(game, auto_play):
    for entry in shipped().entries(game)[1:3]:
        assert wins_by_hints(HintFollower(game, entry.deal), detours=2, auto_play=auto_play)


def test_a_hint_is_the_same_after_an_undo_and_gone_after_a_move():
    follower = HintFollower("penguin", 1)
    first = follower.ask("hint")
    follower.play(first["hint"])
    assert follower.coach["advice"]["hint"] == follower.coach["advice"]["outlook"] == ""
    follower.send("play.undo")
    assert follower.ask("hint") == first


@each_game
def test_a_lost_game_is_rewound_to_the_move_that_lost_it(game):
    deal, moves, losing = LOST_GAMES[game]
    assert solve(after(game, deal, moves[:losing])).verdict == "winnable"
    assert solve(after(game, deal, moves[: losing + 1])).verdict == "unwinnable"
    follower = lose(game)
    advice = follower.ask("hint")
    assert (advice["outlook"], advice["hint"], advice["offer"]) == ("unwinnable", "", "rewind")

    advice = follower.ask("rewind")
    assert saved(follower)["moves"].split() == moves[:losing]
    assert advice["outlook"] == "winnable"
    assert advice["blunder"]["card"] == moves[losing][:2]
    assert advice["text"].startswith("Rewound 5 moves.")

    follower.send("play.redo")
    assert follower.settle()["outlook"] == "unwinnable"
    assert saved(follower)["undone"].split() == moves[losing + 1 :]


def test_rewind_says_which_part_of_the_history_is_undecided():
    deal, moves, losing = LOST_GAMES["klondike3"]
    follower = lose("klondike3", Doubter)
    follower.doubts = [after("klondike3", deal, moves[: losing + n]).line() for n in (1, 2)]
    advice = follower.ask("rewind")
    assert saved(follower)["moves"].split() == moves[:losing]
    assert "One of the next 3 lost the game; the solver could not decide which." in advice["text"]
    assert advice["blunder"] is None


def test_rewind_leaves_a_winnable_game_alone():
    follower = HintFollower("klondike1", 4, "draw,draw")
    assert follower.ask("rewind")["outlook"] == "winnable"
    assert saved(follower)["moves"] == "draw draw"


def test_what_follows_a_lost_position_is_lost_without_a_search():
    follower = lose("klondike3")
    follower.ask("outlook")
    made = len(follower.done)
    follower.play("draw", "draw")
    assert follower.coach["advice"]["outlook"] == follower.ask("hint")["outlook"] == "unwinnable"
    assert len(follower.done) == made


def test_what_led_to_a_winnable_position_is_winnable_without_a_search():
    deal, moves, losing = LOST_GAMES["penguin"]
    follower = HintFollower("penguin", deal, ",".join(moves[:losing]))
    follower.ask("outlook")
    made = len(follower.done)
    for _ in range(3):
        follower.send("play.undo")
        assert follower.ask("outlook")["outlook"] == "winnable"
    assert len(follower.done) == made


def test_a_move_cancels_the_search_and_its_answer_is_ignored():
    deal, moves, losing = LOST_GAMES["klondike3"]
    follower = HintFollower("klondike3", deal, ",".join(moves[:losing]))
    job = follower.send("coach.ask", help="hint")["coach"]["job"]
    assert follower.coach["advice"]["outlook"] == "thinking"
    follower.send("play.move", move=moves[losing])
    answer = follower.do_work(job["work"])
    assert answer["moves"]
    follower.send("coach.answer", job=job["id"], **answer)
    assert follower.coach["job"] is None
    assert follower.coach["advice"]["hint"] == follower.coach["advice"]["outlook"] == ""


def test_an_answer_about_one_deal_is_not_taken_for_the_next():
    follower = HintFollower("klondike1", LOST_DEAL)
    job = follower.send("coach.look")["coach"]["job"]
    follower.send("paste.deal", game="klondike1", text=str(10**6 + 1))
    assert follower.send("coach.look")["coach"]["job"]["id"] != job["id"]
    follower.send("coach.answer", job=job["id"], verdict="unwinnable", moves="")
    follower.settle()
    assert follower.coach["dealVerdict"] == "winnable"


@pytest.mark.parametrize("verdict", ["winnable", "advised"])
@pytest.mark.parametrize("line", ["draw draw", "KS-h", "nonsense", ""])
def test_a_line_that_neither_wins_nor_shows_a_card_is_not_believed(verdict, line):
    follower = HintFollower("klondike1", LOST_DEAL, "draw," * 24)
    follower.do_work = lambda job: {"verdict": verdict, "moves": line, "chance": 1}
    advice = follower.ask("hint")
    assert (advice["outlook"], advice["hint"]) == ("unknown", "")


def test_a_solver_that_failed_is_tried_again():
    follower = HintFollower("klondike1", 4, "draw")
    follower.do_work = lambda job: NOTHING | {"verdict": "failed"}
    assert "could not be started" in follower.ask("hint")["text"]
    del follower.do_work
    assert follower.ask("hint")["hint"]


def test_the_hardest_deal_is_won_from_its_stored_proof():
    hardest = max(shipped().entries("klondike3"), key=lambda entry: entry.nodes)
    follower = HintFollower("klondike3", hardest.deal)
    follower.do_work = lambda job: do_work(job) if job["kind"] == "proof" else NOTHING
    follower.follow_hints()
    assert follower.state["status"] == "won"


@each_game
def test_a_catalog_deal_has_a_stored_proof_or_is_won_at_once(game):
    proofs = hard_proofs()[proof_file(game)]
    unstored = [e for e in shipped().entries(game) if e.deal not in proofs]
    unstored.sort(key=lambda entry: -entry.nodes)
    assert unstored[0].nodes <= HARD_NODES
    assert all(wins_at_once(game, entry.deal) for entry in unstored[:20])


def test_nothing_is_searched_or_shown_unasked():
    follower = lose("klondike3")
    assert follower.done == []
    assert follower.coach["advice"]["outlook"] == ""
    assert not saved(follower)["assisted"]


@pytest.mark.parametrize(("game", "draws"), [("klondike1", 24), ("klondike3", 8)])
def test_an_idle_pass_brings_up_the_outlook_without_counting_as_help(game, draws):
    follower = HintFollower(game, 4)
    follower.play(*["draw"] * (draws - 1))
    assert follower.coach["advice"]["outlook"] == ""
    follower.play("draw")
    assert follower.coach["advice"]["outlook"] == "winnable"
    assert not saved(follower)["assisted"]
    follower.settle("coach.dismiss")
    follower.play("draw")
    assert follower.coach["advice"]["outlook"] == ""


def test_a_useful_move_makes_a_pass_no_stall():
    follower = HintFollower("klondike3", 4)
    follower.play("draw", "JH-4", *["draw"] * 15)
    assert follower.coach["advice"]["outlook"] == ""
    follower.play("draw")
    assert follower.coach["advice"]["outlook"] != ""


def test_the_setting_keeps_the_outlook_on_and_counts_as_help():
    deal, moves, losing = LOST_GAMES["penguin"]
    follower = HintFollower("penguin", deal)
    follower.send("menu.setting", name="outlook", value=True)
    outlooks = []
    for move in moves:
        follower.play(move)
        outlooks.append(follower.coach["advice"]["outlook"])
    assert outlooks == ["winnable"] * losing + ["unwinnable"] * 5
    assert saved(follower)["assisted"]


@pytest.mark.parametrize("help", ["hint", "outlook", "rewind", "review", "show"])
def test_a_win_with_help_sets_no_record(help):
    follower = HintFollower("penguin", 1)
    follower.ask(help)
    follower.play(*shipped().find("penguin", 1).moves)
    assert follower.state["victory"]["caveat"] == "assisted"
    statistics = follower.send("records.statistics", game="penguin")["statistics"]
    assert (statistics["won"], statistics["best"]["seconds"]) == (1, None)


@pytest.mark.parametrize(
    ("deal", "verdict", "words"),
    [(10**6 + 1, "winnable", "can be won"), (LOST_DEAL, "unwinnable", "cannot be won")],
)
def test_a_deal_outside_the_catalog_is_decided_and_labelled(deal, verdict, words):
    follower = HintFollower("klondike1", deal)
    assert follower.state["dealVerdict"] == "unchecked"
    assert words in follower.settle()["text"]
    follower.play("draw")
    assert follower.state["dealVerdict"] == verdict
    assert not saved(follower)["assisted"]


def test_a_deal_that_was_never_winnable_offers_no_rewind():
    follower = HintFollower("klondike1", LOST_DEAL, "draw")
    follower.settle()
    advice = follower.ask("hint")
    assert (advice["outlook"], advice["offer"]) == ("unwinnable", "")
    assert "never" in advice["text"]


def test_the_page_s_interpreter_gives_the_same_advice(monkeypatch):
    opened, calls, replies = [], [], []

    class Recorder(App):
        def __init__(self, storage, levels_of, arrival):
            opened.extend([levels_of("klondike3"), arrival])
            super().__init__(storage, levels_of, arrival)

        def handle(self, call):
            calls.append(call)
            replies.append(super().handle(call))
            return replies[-1]

    monkeypatch.setattr("tools.page_driver.App", Recorder)
    follower = lose("klondike3")
    follower.ask("rewind")
    follower.follow_hints(25)
    follower.ask("review")
    follower.ask("show")
    follower.settle("coach.go", stop=30, playing=True)
    follower.settle("coach.take_over")
    follower.settle("side.practise", game="klondike3")
    follower.play("draw")
    follower.settle("side.real", game="klondike3")
    for card in ("7H", "2S", "TD", "KC", "AS", "8S", "7D"):
        follower.settle("side.name", card=card)
    follower.play("AS-h")
    follower.send("records.statistics", game="klondike3")
    code = f"""
from winnable.app.app import App
class Memory:
    entries = dict()
    read = lambda self, key: self.entries.get(key, "")
    write = lambda self, key, text: not self.entries.update([(key, text)])
    names = lambda self, start: "\\n".join(
        sorted(key for key, text in self.entries.items() if text and key.startswith(start))
    )
index, arrival = {opened!r}
app = App(Memory(), lambda game: index, arrival)
for call in {calls!r}:
    print(app.handle(call))
"""
    printed = micropython.run([APP], code).splitlines()
    assert [json.loads(line) for line in printed] == [json.loads(line) for line in replies]
    for said in ("coach.rewound", "coach.sum", "practice.answer", "real.ask.turned", "trend.one"):
        assert said in "".join(printed)
