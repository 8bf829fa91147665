// All that the table knows of a game. The page's Python supplies it; no rule lives here.

/** A card in notation: `7H`, `TS`. */
export type Card = string;

export type Role = "column" | "home" | "stock" | "waste" | "cell";

export interface PileView {
  /** The `data-pile` hook: `1`, `a`, `stock`, `waste`, `home-C`. */
  name: string;
  role: Role;
  /** In words: `column 3`, `flipper a`, `hearts foundation`. */
  label: string;
  /** The most cards that it ever shows at once: a column's greatest length, the waste's fan. */
  fan: number;
  /** How many face-down cards lie under `cards`. Which they are is never told. */
  down: number;
  /** The face-up cards, deepest first. */
  cards: Card[];
  /** The rank that it takes when empty (`A`, `T`, `K`), or nothing. */
  rank: string;
  /** A foundation's suit (`C`, `D`, `H`, `S`), or nothing. */
  suit: string;
}

export interface TableView {
  piles: PileView[];
  /** The card to mark as the beak, or nothing. */
  beak: Card;
  /** The ranks that start a foundation and a column, in a game where they vary; or nothing. */
  legend: string;
  /** Each card that can be lifted, with the move that drops it on each pile that takes it. */
  lifts: Record<Card, Record<string, string>>;
  /** Whether a tap of the stock is a move. */
  draws: boolean;
}

/** What the table asks of the page. Each call has shown its outcome by the time it returns. */
export interface TableHost {
  /** Makes a move from `lifts`, or `draw`. */
  play(move: string): void;
  /** Taps a face-up card. False means that it has nowhere to go. */
  tap(card: Card): boolean;
  /** Tells a screen reader. The page itself announces the moves that are made. */
  announce(text: string): void;
}

/** What the page asks of the table. */
export interface TableControl {
  /** Shows a view, sliding from the last one, dealing afresh, or at once. Ends any drag or show. */
  show(view: TableView, motion: "slide" | "deal" | "jump"): void;
  /** Shows views one after another, quickly. A tap, a key or `show` skips to the end. */
  fly(views: TableView[]): Promise<void>;
  /** Plays the win cascade until it is over, or until a tap, a key or `show`. */
  cascade(): Promise<void>;
  /** Marks a card (or, with none, the stock) and the pile it should go to; null clears the mark. */
  point(mark: { card: Card; pile: string } | null): void;
  /** Whether the table takes input. Turning it off ends any drag. */
  enable(enabled: boolean): void;
  /** Keeps the cards out of this many pixels at the foot of the columns. */
  reserve(height: number): void;
  setLeftHanded(leftHanded: boolean): void;
}
