// The win cascade: cards leap from the foundations and bounce away.

import type { Card } from "../protocol";
import type { Board } from "./board";
import type { Box } from "./geometry";
import { Ribbons } from "./ribbons";

/** A card in the air. Places are shares of the table, so that it can be resized mid-leap. */
interface Leap {
  card: Card;
  x: number;
  y: number;
  /** Speeds, in tables a second. */
  across: number;
  down: number;
}

const SECONDS_BETWEEN_LEAPS = 0.18;
const GRAVITY = 3.2;
const BOUNCE = 0.78;

export class Cascade {
  private readonly ribbons: Ribbons;
  /** The cards still to leap, the next one last. */
  private readonly waiting: Card[];
  private leaps: Leap[] = [];
  /** Seconds until the next leap. The first waits for the winning card to land. */
  private wait = 0.3;

  constructor(private readonly board: Board) {
    this.ribbons = new Ribbons(board);
    const homes = board.piles.filter((pile) => pile.role === "home").reverse();
    this.waiting = homes
      .flatMap((pile) => pile.view.cards.map((card, depth) => ({ card, depth })))
      .sort((a, b) => a.depth - b.depth)
      .map(({ card }) => card);
  }

  frame(elapsed: number): boolean {
    this.ribbons.fade(elapsed);
    this.wait -= elapsed / 1000;
    if (this.wait < 0) this.launch();
    this.leaps = this.leaps.filter((leap) => this.advance(leap, elapsed / 1000));
    return this.waiting.length + this.leaps.length > 0;
  }

  /** Clears the ribbons. The caller puts the cards back. */
  finish(): void {
    this.ribbons.remove();
  }

  private launch(): void {
    const card = this.waiting.pop() ?? "";
    const piece = this.board.run(card)[0];
    if (!piece) return;
    const { width, height } = this.board.layout;
    const x = piece.box.x / width;
    // Most cards head for the wider side of the table.
    const across = (0.24 + 0.24 * Math.random()) * (Math.random() < x ? -1 : 1);
    this.leaps.push({ card, x, y: piece.box.y / height, across, down: -0.7 * Math.random() });
    this.wait += SECONDS_BETWEEN_LEAPS;
  }

  /** Moves a card on, and tells whether it is still near the table. */
  private advance(leap: Leap, seconds: number): boolean {
    const { width, height } = this.board.layout;
    const piece = this.board.run(leap.card)[0];
    if (!piece) return false;
    const floor = 1 - piece.box.height / height;
    leap.x += leap.across * seconds;
    leap.down += GRAVITY * seconds;
    leap.y = Math.min(floor, leap.y + leap.down * seconds);
    if (leap.y === floor) leap.down *= -BOUNCE;
    const box: Box = {
      ...piece.box,
      x: Math.round(leap.x * width),
      y: Math.round(leap.y * height),
    };
    piece.carry(box);
    this.ribbons.stamp(leap.card, box);
    return box.x > -2 * box.width && box.x < width + box.width;
  }
}
