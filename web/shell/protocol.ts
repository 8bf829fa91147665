// What the page asks of its Python (src/winnable/page/requests), and what comes back.

import type { CoachRequests, CoachView } from "../coach/protocol";
import type { Card, TableView } from "../table/view";

export interface Settings {
  game: string;
  level: string;
  theme: "auto" | "light" | "dark";
  fourColour: boolean;
  leftHanded: boolean;
  hideScore: boolean;
  autoPlay: boolean;
  outlook: boolean;
  metBeak: boolean;
}

export interface Counters {
  /** Null in a game without points. */
  score: number | null;
  seconds: number;
  moves: number;
  /** Milliseconds until the clock shows another second; null while it stands. */
  untilTick: number | null;
}

export type Mark = "score" | "seconds" | "moves";
export type Bests = Record<Mark, number | null>;

export interface Victory {
  bonus: number;
  /** Why this win sets no record, if it does not. */
  caveat: "" | "shown" | "guide" | "part-played" | "assisted";
  best: Bests;
  beaten: Mark[];
}

export interface State {
  /** Names this attempt at the deal. */
  key: string;
  game: string;
  title: string;
  /** The deal number, or nothing for a deck or a position. */
  deal: string;
  /** A daily deal's date in days since 1970, else 0. */
  daily: number;
  /** The query of the link that opened this attempt, or nothing. */
  link: string;
  level: string;
  standing: "certified" | "unchecked" | "winnable" | "unwinnable" | "unknown";
  status: "playing" | "paused" | "won";
  underWay: boolean;
  /** Whether the player has made a move. */
  begun: boolean;
  /** Whether leaving it would go into the statistics. */
  counts: boolean;
  assisted: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
  counters: Counters;
  table: TableView;
  settings: Settings;
  victory: Victory | null;
}

export interface Result extends Record<Mark, number> {
  won: boolean;
  assisted: boolean;
}

export interface Statistics {
  scored: boolean;
  played: number;
  won: number;
  /** As a percentage, or nothing before the first game. */
  rate: string;
  assisted: number;
  streak: number;
  longestStreak: number;
  best: Bests;
  recent: Result[];
}

export interface Calendar {
  /** By days since 1970. */
  wins: Record<string, Result>;
  streak: number;
}

export interface Shelved {
  key: string;
  deal: string;
  daily: number;
  moves: number;
  counts: boolean;
}

type Nothing = Record<string, never>;

/** Each request's arguments. */
export interface Requests extends CoachRequests {
  "play.move": { move: string };
  "play.tap": { card: Card };
  "play.undo": Nothing;
  "play.redo": Nothing;
  "play.finish": Nothing;
  "play.pause": { paused: boolean };
  "play.tick": { keep: boolean };
  "menu.arrive": { link: Record<string, string>; key: string };
  "menu.new": Nothing;
  "menu.restart": Nothing;
  "menu.game": { game: string };
  "menu.resume": { key: string };
  "menu.daily": { day: number; schedule: number[] };
  "menu.shelved": Nothing;
  "menu.remove": { key: string };
  "menu.sync": Nothing;
  "menu.setting": { name: string; value: string | boolean };
  "records.statistics": { game: string };
  "records.calendar": { today: number };
  "records.share": Nothing;
  "records.spot_daily": { schedule: number[]; today: number; named: number };
  "records.import_part": { part: unknown; first: boolean; last: boolean };
  "paste.deal": { game: string; text: string };
}

export interface Reply {
  /** Why the request changed nothing. */
  refused?: string;
  /** For a screen reader. */
  said?: string;
  notices?: string[];
  state?: State;
  counters?: Counters;
  frames?: TableView[];
  shelved?: Shelved[];
  /** A game to go back to: an `earlier` attempt at the position just opened, or another. */
  offer?: (Shelved & { earlier?: true }) | null;
  statistics?: Statistics;
  calendar?: Calendar;
  queries?: Record<"deal" | "position", string>;
  coach?: CoachView;
}
