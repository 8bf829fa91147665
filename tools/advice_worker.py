"""The page's solver worker, asked for advice with no page around it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from playwright.sync_api import Page

from winnable.coach.fair_player import network_file
from winnable.engine.view import View
from winnable.solver.fair import advise, budget_of
from winnable.solver.search import Option

_ASK = """async ([script, jobs]) => {
  const worker = new Worker(script);
  const answers = [];
  for (const job of jobs) {
    const started = performance.now();
    worker.postMessage(job);
    const result = await new Promise((answered) => {
      worker.onmessage = ({ data }) => data.result && answered(data.result);
    });
    if (result.verdict !== "advised") throw new Error(`${result.verdict}: ${job.view}`);
    answers.push([result.options, performance.now() - started]);
  }
  worker.terminate();
  return answers;
}"""


class Answer(NamedTuple):
    options: tuple[Option, ...]
    milliseconds: float


def worker_script(files: Mapping[str, bytes]) -> str:
    """Return the worker's address within a site."""
    return next(name for name in files if name.endswith("/solver.worker.js"))


def advice_job(view: View, effort: float, number: int = 0) -> dict[str, object]:
    """Write the worker's `AdviceJob`."""
    return {
        "id": number,
        "kind": "advise",
        "game": view.rules.name,
        "view": view.line(),
        "line": "",
        "network": network_file(view.rules),
        "budget": budget_of(effort),
    }


def ask_worker(page: Page, script: str, views: Sequence[View], effort: float) -> list[Answer]:
    """Start a worker from a page of the site, and time its advice on each view in turn."""
    jobs = [advice_job(view, effort, number) for number, view in enumerate(views)]
    return [
        Answer(tuple(Option(tuple(o["moves"].split()), o["chance"]) for o in options), time)
        for options, time in page.evaluate(_ASK, [script, jobs])
    ]


def native_options(view: View, effort: float) -> tuple[Option, ...]:
    """Return the native kernel's advice in the form that the worker gives it."""
    advice = advise(view, effort=effort)
    return (
        (Option(advice.moves, advice.chance), *advice.options)
        if advice.moves or advice.chance
        else ()
    )
