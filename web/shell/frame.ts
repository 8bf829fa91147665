// Draws what surrounds the table: the deal's name, the counters and the buttons.

import { say, words } from "../messages/say";
import type { Counters, State } from "../protocol";
import { find, setText, show } from "./dom";
import { enable } from "./focus";
import { clock, dealName } from "./format";
import { SITE_NAME } from "./site";

export function drawCounters({ score, seconds, moves }: Counters): void {
  show(find("#score"), score !== null);
  setText(find('[data-stat="score"]'), String(score ?? ""));
  setText(find('[data-stat="time"]'), clock(seconds));
  setText(find('[data-stat="moves"]'), String(moves));
}

export function drawHeading(state: State): void {
  const name = [dealName(state)];
  if (state.level) name.push(say(`level.${state.level}`));
  if (state.fair) name.push(say("page.deal.fair"));
  if (state.assisted) name.push(say("page.assisted"));
  setText(find("#game-title"), words(state.title));
  setText(find("#deal-name"), name.join(" · "));
  const verdict = say(`page.verdict.${state.dealVerdict}`);
  setText(find("#deal-verdict"), state.mode === "game" ? verdict : "");
  const root = document.documentElement;
  if (root.dataset.mode !== state.mode) root.dataset.mode = state.mode;
  root.classList.toggle("unaided", state.status !== "won" && !state.assisted);
  find("#deal").title = state.fair ? say("page.fair") : "";
  find("#deal").dataset.verdict = state.dealVerdict;
  const title = say("page.title", { title: state.title, site: SITE_NAME });
  if (document.title !== title) document.title = title;
}

export function drawButtons(state: State): void {
  const usable = {
    "#open-menu": true,
    "#new-game": true,
    "#undo": state.canUndo,
    "#redo": state.canRedo,
    "#hint": state.status === "playing",
    "#ask-outlook": state.status === "playing" && state.mode === "game",
    "#pause": state.status !== "won" && state.mode === "game",
  };
  for (const [selector, enabled] of Object.entries(usable)) {
    enable(find(selector), enabled);
  }
  find("#pause").setAttribute("aria-pressed", String(state.status === "paused"));
  find("#status").classList.toggle("finishing", state.canFinish);
  show(find("#finish"), state.canFinish);
  show(find("#paused"), state.status === "paused");
}
