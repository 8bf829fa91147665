// The panel that sets a win beside the game's records.

import { say, words } from "../messages/say";
import type { Measure, State, Victory } from "../protocol";
import { find, make, setText } from "./dom";
import { clock, dealName, measureText } from "./format";
import { announce } from "./notices";

function row(label: string, measure: Measure, value: number, victory: Victory): HTMLElement {
  const heading = make("th", "", label);
  heading.scope = "row";
  const best = victory.beaten.includes(measure)
    ? make("td", "", make("span", "badge", say("page.victory.new-record")))
    : make("td", "", measureText(measure, victory.best[measure]));
  return make("tr", "", heading, make("td", "", measureText(measure, value)), best);
}

export function showVictory(state: State): void {
  const { victory, counters } = state;
  if (!victory) return;
  const { score, seconds, moves } = counters;
  const rows = [
    row(say("page.time"), "seconds", seconds, victory),
    row(say("page.moves"), "moves", moves, victory),
  ];
  let sum = "";
  if (score !== null) {
    rows.unshift(row(say("page.score"), "score", score, victory));
    const points = measureText("score", score - victory.bonus);
    sum = say("page.victory.sum", { points, bonus: measureText("score", victory.bonus) });
  }
  const heading = say(victory.caveat === "shown" ? "page.victory.finished" : "page.victory.won");
  setText(find("#victory-heading"), heading);
  setText(find("#victory-deal"), `${words(state.title)} · ${dealName(state)}`);
  setText(find("#victory-sum"), sum);
  setText(find("#victory-caveat"), victory.caveat ? say(`page.caveat.${victory.caveat}`) : "");
  find("#victory tbody").replaceChildren(...rows);
  find("#victory-daily").hidden = !state.daily;
  find("#victory").hidden = false;
  const result = { heading, time: clock(seconds), count: moves };
  announce(
    score === null
      ? say("page.victory.said", result)
      : say("page.victory.said-score", { ...result, score }),
  );
  // Not a button: the key that ended the cascade may still be down.
  if (!document.querySelector("dialog[open]")) find("#victory").focus({ preventScroll: true });
}

export function rewordVictory(state: State): void {
  if (!find("#victory").hidden) showVictory(state);
}

export function hideVictory(): void {
  find("#victory").hidden = true;
}
