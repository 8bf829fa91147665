// The panel that sets a win beside the game's records.

import { find, make, setText } from "./dom";
import { announce } from "./notices";
import type { Mark, State, Victory } from "./protocol";
import { clock, counted, dealName, markText } from "./words";

const CAVEATS: Record<Victory["caveat"], string> = {
  "": "",
  assisted:
    "You have had the solver’s help with this deal, so it counts as assisted and sets no record.",
  guide: "This position came from a guide, so it sets no record.",
  "part-played": "This game was opened part-played, so it sets no record.",
  shown: "The solver finished this game, so it does not count as a win.",
};

function row(label: string, mark: Mark, value: number, victory: Victory): HTMLElement {
  const heading = make("th", "", label);
  heading.scope = "row";
  const best = victory.beaten.includes(mark)
    ? make("td", "", make("span", "badge", "New record"))
    : make("td", "", markText(mark, victory.best[mark]));
  return make("tr", "", heading, make("td", "", markText(mark, value)), best);
}

export function showVictory(state: State): void {
  const { victory, counters } = state;
  if (!victory) return;
  const { score, seconds, moves } = counters;
  const rows = [row("Time", "seconds", seconds, victory), row("Moves", "moves", moves, victory)];
  let sum = "";
  if (score !== null) {
    rows.unshift(row("Score", "score", score, victory));
    const [points, bonus] = [score - victory.bonus, victory.bonus].map((n) => markText("score", n));
    sum = `${points} points + ${bonus} time bonus`;
  }
  const heading = victory.caveat === "shown" ? "Finished" : "You won!";
  setText(find("#victory-heading"), heading);
  setText(find("#victory-deal"), `${state.title} · ${dealName(state)}`);
  setText(find("#victory-sum"), sum);
  setText(find("#victory-caveat"), CAVEATS[victory.caveat]);
  find("#victory tbody").replaceChildren(...rows);
  find("#victory-daily").hidden = !state.daily;
  find("#victory").hidden = false;
  const scored = score === null ? "" : `Score ${score}, `;
  announce(`${heading} ${scored}${clock(seconds)}, ${counted(moves, "move")}.`);
  // Not a button: the key that ended the cascade may still be down.
  if (!document.querySelector("dialog[open]")) find("#victory").focus({ preventScroll: true });
}

export function hideVictory(): void {
  find("#victory").hidden = true;
}
