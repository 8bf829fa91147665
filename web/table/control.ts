// What the table and the page ask of each other.

import type { Card, MarkedMove, TableView } from "../protocol";
import type { Preferences } from "./layout";

/** What the table asks of the page. Each call has shown its outcome by the time it returns. */
export interface TableHost {
  /** Makes a move from `lifts`, or `draw`. Given one from `refusals`, it says why not. */
  play(move: string): void;
  /** Taps a face-up card. False means that it has nowhere to go, which has been said. */
  tap(card: Card): boolean;
  /** Says that the last tap was the first of two. True means that this changed its move. */
  double(): boolean;
  /** Sends home every card that can safely go, or says that none can. */
  sendHome(): void;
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
  point(mark: MarkedMove | null): void;
  /** Whether the table takes input. Turning it off ends any drag. */
  enable(enabled: boolean): void;
  /** Keeps the cards out of this many pixels at the foot of the columns. */
  reserve(height: number): void;
  prefer(preferences: Preferences): void;
  /** Takes up a new language. */
  reword(): void;
}
