// What passes between the page and the solver's worker.

import type { Search, SearchResult } from "../protocol";

export type SearchJob = Search & { id: number };

/** Asks the fair player about a view, at `budget` nodes a decision. */
export interface AdviceJob {
  id: number;
  kind: "advise";
  game: string;
  view: string;
  /** The file of the game's weights, or nothing if it hides no card. */
  network: string;
  budget: number;
}

/** The fair player's options, best first. There are none if it sees no way on. */
export interface Advice {
  verdict: "advised";
  options: { moves: string; chance: number }[];
}

/** A job's result or, without one, a sign that the worker is still at it. */
export interface Report<Result = SearchResult> {
  id: number;
  result?: Result;
}
