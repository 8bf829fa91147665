"""Plays the real page from inside it, as fast as it answers: for many games, or a long one."""

import json
from typing import Any, NamedTuple

from playwright.sync_api import Page

from winnable.engine.record import parse_record
from winnable.engine.rules import Position
from winnable.games.registry import rules_of

_OPEN = """async ([game, record]) => {
  const find = (selector) => document.querySelector(selector);
  find(`input[name="paste-game"][value="${game}"]`).checked = true;
  find("#paste-text").value = record;
  find("#paste-open").click();
  if (find("#paste-fault").textContent) throw new Error(find("#paste-fault").textContent);
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
}"""

# Makes a move as a screen reader's clicks would.
MOVE = """(move) => {
  const last = (selector) => [...document.querySelectorAll(selector)].pop();
  const [card, target] = move.split("-");
  const pile = card === "draw" ? "stock" : target === "h" ? `home-${card[1]}` : target;
  if (target) last(`[data-card="${card}"]`).click();
  last(`[data-pile="${pile}"]`).click();
}"""

# Presses a button, and returns the outlook and the milliseconds until it is in the document.
ASK = """async (button) => {
  const outlook = () => document.querySelector("[data-outlook]")?.dataset.outlook;
  const started = performance.now();
  document.querySelector(button).click();
  // The request is made a few promises later.
  for (let turn = 0; turn < 5; turn++) await null;
  while (!outlook() || outlook() === "thinking") {
    await new Promise((changed) => {
      const watcher = new MutationObserver(() => changed(watcher.disconnect()));
      watcher.observe(document.querySelector("#advice"), { attributes: true, subtree: true });
    });
  }
  return [outlook(), performance.now() - started];
}"""

_FOLLOW = f"""async (most) => {{
  let [followed, peeks] = [0, 0];
  for (; document.body.dataset.state !== "won" && followed < most; followed++) {{
    // A hint that is counting down needs no press.
    await null;
    if (!document.querySelector("[data-hint]")) await ({ASK})("#hint");
    const hint = document.querySelector("[data-hint]");
    if (!hint) break;
    peeks += "peeked" in hint.dataset;
    ({MOVE})(hint.dataset.hint);
  }}
  return [followed, peeks];
}}"""

# Far more than any line of hints, so reaching it means that they loop.
MOST_HINTS = 600


class Followed(NamedTuple):
    hints: int
    peeks: int


def open_record(page: Page, game: str, record: str) -> None:
    """Open a record through the paste box, which gives the coach a game that it does not know."""
    page.dispatch_event('[data-opens="paste"]', "click")
    page.wait_for_selector("#paste[open]", state="attached")
    page.evaluate(_OPEN, [game, record])
    if saved_position(page) != parse_record(rules_of(game), record).position():
        raise RuntimeError(f"the page did not open {game} {record}")


def follow_hints(page: Page, most: int = MOST_HINTS) -> Followed:
    """Press Hint and make its move, until the game is won or there is no hint."""
    return Followed(*page.evaluate(_FOLLOW, most))


def saved_position(page: Page) -> Position:
    """Return the position of the game on the table, hidden cards and all."""
    save: Any = json.loads(page.evaluate("localStorage[`winnable.save.${history.state.key}`]"))
    return parse_record(rules_of(save["game"]), f"{save['deal']}: {save['moves']}").position()
