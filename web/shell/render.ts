// Puts each new state on show: the table, what surrounds it, and the celebration of a win.

import type { State, TableView } from "../protocol";
import type { TableControl } from "../table/control";
import { keepLastView } from "./first-paint";
import { drawButtons, drawCounters, drawHeading } from "./frame";
import { drawSettings } from "./looks";
import type { Page } from "./page";
import { hideVictory, rewordVictory, showVictory } from "./victory";

/** `painted` is the key of the attempt that the first paint showed. */
export function render(page: Page, table: TableControl, painted: string | undefined): void {
  async function celebrate(state: State, frames: TableView[] | undefined): Promise<void> {
    const stillShown = () => page.state.key === state.key;
    if (frames) await table.fly(frames);
    if (stillShown()) await table.cascade();
    if (stillShown()) showVictory(page.state);
  }

  function drawTable(state: State, before: State | undefined, frames?: TableView[]): void {
    const same = state.key === (before?.key ?? painted);
    // Showing the same win again would cut its celebration short.
    if (same && before?.status === "won") {
      if (state === before) rewordVictory(state);
      return;
    }
    const justWon = same && before !== undefined && state.status === "won";
    const fresh = state.counters.moves === 0 && state.status === "playing";
    if (!frames) table.show(state.table, same ? "slide" : fresh ? "deal" : "jump");
    if (state.mode !== "game") hideVictory();
    if (justWon) void celebrate(state, frames);
    else if (state.status === "won") showVictory(state);
    else hideVictory();
  }

  page.listen(({ state, counters, frames }, before) => {
    if (counters) drawCounters(counters);
    if (!state) return;
    drawSettings(state.settings);
    table.prefer(state.settings);
    document.documentElement.classList.toggle("veiled", state.status === "paused");
    if (state.status !== before?.status) table.enable(state.status === "playing");
    drawTable(state, before, frames);
    drawHeading(state);
    drawCounters(state.counters);
    drawButtons(state);
    document.body.dataset.state = state.status;
    keepLastView(state);
  });
}
