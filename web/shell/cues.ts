// Names what a request has just done to the table, for a sound or a vibration. It knows no rule.

import type { Reply, Request, Role, State } from "../protocol";

export type Cue = "place" | "home" | "draw" | "deal" | "undo" | "refusal" | "win";

/** The player's own moves. The clock, another tab and the coach make other requests. */
const MOVES: Request["do"][] = ["move", "tap", "double", "home", "undo", "redo", "finish"];

function count({ table }: State, role: Role): number {
  const piles = table.piles.filter((pile) => pile.role === role);
  return piles.reduce((sum, pile) => sum + pile.down + pile.cards.length, 0);
}

/** One cue at most, however many cards have moved. */
export function cueOf(request: Request, reply: Reply, before: State): Cue | undefined {
  const { state, refused } = reply;
  const moved = MOVES.includes(request.do);
  if (refused) return moved ? "refusal" : undefined;
  if (!state || request.do === "sync") return undefined;
  if (state.key !== before.key) return state.counters.moves ? undefined : "deal";
  if (state.status === "won" && before.status !== "won") return "win";
  if (!moved) return undefined;
  if (request.do === "undo") return "undo";
  if (count(state, "home") > count(before, "home")) return "home";
  return count(state, "stock") === count(before, "stock") ? "place" : "draw";
}
