// Shows the table before the interpreter has started: the last view of it, or an empty one.

import type { Settings, State, TableView } from "../protocol";
import type { TableControl } from "../table/control";
import { linked } from "./address";
import { find } from "./dom";
import { drawCounters, drawHeading } from "./frame";
import { drawSettings } from "./looks";
import { PAGE_GAME, RELEASE } from "./site";
import { storage } from "./storage";

const KEY = "glimpse";

/** A copy for painting only: it is never trusted, and losing it loses nothing. */
interface LastView {
  /** Another release may describe a table differently. */
  release: string | undefined;
  search: string;
  state: State;
}

export function keepLastView(state: State): void {
  storage.write(
    KEY,
    JSON.stringify({ release: RELEASE, search: location.search, state } satisfies LastView),
  );
}

/** Paints what it can, and returns the key of the attempt whose cards it showed. */
export function paintFirst(table: TableControl): string | undefined {
  let game = linked("game")?.toLowerCase() ?? PAGE_GAME;
  const defaults: Settings = JSON.parse(find("#default-settings").textContent ?? "");
  try {
    const { release, search, state }: LastView = JSON.parse(storage.read(KEY));
    // An earlier release had fewer.
    const settings = { ...defaults, ...state.settings };
    drawSettings(settings);
    table.prefer(settings);
    game ??= state.game;
    const same = game === state.game && (!location.search || location.search === search);
    if (release === RELEASE && same) {
      document.documentElement.classList.toggle("veiled", state.status === "paused");
      drawHeading(state);
      drawCounters(state.counters);
      table.show(state.table, "jump");
      return state.key;
    }
  } catch {
    drawSettings(defaults);
  }
  const empty: [string, TableView][] = JSON.parse(find("#empty-tables").textContent ?? "");
  const shown = empty.find(([name]) => name === game) ?? empty[0];
  if (shown) table.show(shown[1], "jump");
  return undefined;
}
