// What the page asks of the coach (src/winnable/page/requests/coach.py), and what comes back.

import type { Card, TableView } from "../table/view";

export type Wish = "hint" | "outlook" | "rewind" | "review" | "show";
export type Outlook = "thinking" | "winnable" | "lost" | "unknown";

/** A move as the table points it out. With no card, it is a tap of the stock. */
export interface Pointer {
  card: Card;
  pile: string;
}

export interface Marks {
  /** The move to make. */
  mark: Pointer | null;
  /** The move that lost the game. */
  blunder: Pointer | null;
}

export interface Advice extends Marks {
  outlook: Outlook | "";
  text: string;
  /** The hinted move in notation, or nothing. */
  hint: string;
  offer: "rewind" | "show" | "";
}

export interface Timeline extends Marks {
  kind: "review" | "showing";
  at: number;
  last: number;
  /** The stops from which a losing move was made. */
  mistakes: number[];
  table: TableView;
  summary: string;
  text: string;
  spoken: string;
}

export interface Search {
  kind: "search";
  game: string;
  position: string;
  /** A winning line to start from, in place of deciding the position; or nothing. */
  seed: string;
  /** The limits on deciding the position. */
  nodes: number;
  megabytes: number;
  /** The nodes to spend on a shorter line. */
  shorten: number;
}

export type Job = { id: number } & (
  | Search
  | { kind: "proof"; file: string; deal: number }
  | { kind: "breathe" }
);

export interface Outcome {
  status: "won" | "lost" | "undecided" | "failed";
  moves: string;
}

/** The worker's message: a job's outcome or, without one, a sign that it is still at work. */
export interface Report {
  id: number;
  outcome?: Outcome;
}

export interface CoachView {
  advice: Advice;
  timeline: Timeline | null;
  standing: "" | "winnable" | "unwinnable" | "unknown";
  assisted: boolean;
  job: Job | null;
}

export interface CoachRequests {
  "coach.look": Record<string, never>;
  "coach.ask": { wish: Wish };
  "coach.answer": { job: number } & Outcome;
  "coach.dismiss": Record<string, never>;
  "coach.go": { to: number; playing: boolean };
  "coach.take_over": Record<string, never>;
}
