// What passes between the page and the solver's worker.

import type { AskFairPlayer, Search, SearchResult } from "../protocol";

export type SearchJob = Search & { id: number };
export type AdviceJob = AskFairPlayer & { id: number };
export type WorkerJob = SearchJob | AdviceJob;

/** Has a file of weights fetched before it is needed. It leaves the job under way alone. */
export interface Preparation {
  kind: "prepare";
  network: string;
}

/** Advice has all the fair player's options too, best first. */
export type Result = SearchResult & { options?: { moves: string; chance: number }[] };

/** A job's result or, without one, a sign that the worker is still at it. */
export interface Report {
  id: number;
  result?: Result;
}
