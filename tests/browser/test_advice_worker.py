"""The fair player in the page's worker."""

import pytest

from tests.browser.test_coach_worker import WEIGH_A_JOB, with_worker
from tools import forecasts
from tools.advice_worker import advice_job, ask_worker, native_options, worker_script
from winnable.engine.view import View
from winnable.games.registry import GAMES, rules_of
from winnable.solver.networks import network_of
from winnable.solver.work import do_work

EFFORT = 0.02

# Gives a worker a long job, replaces it once it is under way, and lists the results.
REPLACE_A_JOB = """([address, long, short]) => new Promise((resolve, reject) => {
  setTimeout(reject, 30_000);
  const worker = new Worker(address);
  worker.onmessage = ({ data: { id, result } }) =>
    result ? resolve([id, result.verdict]) : worker.postMessage(short);
  worker.postMessage(long);
})"""

ASK_WITHIN = """(job) => new Promise((resolve) => {
  self.postMessage = ({ result }) => result && resolve(result);
  self.onmessage({ data: job });
})"""


def views_in(game, deal):
    return forecasts.decisions_of(game, EFFORT, deal)


@pytest.mark.parametrize("has_vectors", [True, False])
def test_the_worker_gives_the_native_advice(player, files, has_vectors):
    if not has_vectors:
        player.page.context.route("**/kernel.wasm", lambda route: route.fulfill(body=b"refused"))
    views = [view for rules in GAMES for n in (1, 2) for view in views_in(rules.name, n)[::3]]
    views.append(View(views[0].position, ()))
    answers = ask_worker(player.open().page, worker_script(files), views, EFFORT)
    assert [answer.options for answer in answers] == [native_options(v, EFFORT) for v in views]
    assert sum(len(answer.options) > 1 for answer in answers) > 20


def test_a_new_job_ends_the_advice_under_way(player, files):
    view = views_in("klondike3", 1)[8]
    jobs = advice_job(view, 1000, 1), advice_job(view, EFFORT, 2)
    page = player.open().page
    assert page.evaluate(REPLACE_A_JOB, [worker_script(files), *jobs]) == [2, "advised"]


def test_advice_keeps_within_128_mb(player):
    job = advice_job(views_in("klondike1", 1)[0], EFFORT)
    verdict, size = with_worker(player, ()).evaluate(WEIGH_A_JOB, job)
    assert verdict == "advised"
    assert size <= 128 * 2**20


def test_only_the_weights_of_the_game_in_play_load_and_only_once(player):
    asked = []
    player.page.context.on("request", lambda sent: asked.append(sent.url.rpartition("/")[2]))
    with_worker(player, ())
    player.press("Hint")
    player.page.wait_for_selector("[data-chance]")
    assert [name for name in asked if "weights" in name] == ["weights-klondike3.bin"]


def test_the_worker_weighs_a_line_as_the_native_kernel_does(player):
    views = views_in("klondike3", 1)[:-1:4]
    jobs = [
        advice_job(view, EFFORT) | {"line": " ".join(native_options(view, EFFORT)[0].moves)}
        for view in views
    ]
    worker = with_worker(player, ())
    chances = [worker.evaluate(ASK_WITHIN, job)["chance"] for job in jobs]
    assert chances == [do_work(job)["chance"] for job in jobs]
    assert len(set(chances)) > 2


def test_damaged_weights_are_a_failure_and_not_advice(player, files):
    half = network_of(rules_of("klondike1"))[::2]
    player.page.context.route("**/weights-*", lambda route: route.fulfill(body=half))
    with pytest.raises(Exception, match="failed"):
        ask_worker(player.open().page, worker_script(files), views_in("klondike1", 1)[:1], EFFORT)
