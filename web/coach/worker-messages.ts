// What passes between the page and the solver's worker.

import type { Search, SearchResult } from "../protocol";

export type SearchJob = Search & { id: number };

/** A job's result or, without one, a sign that the worker is still at it. */
export interface Report {
  id: number;
  result?: SearchResult;
}
