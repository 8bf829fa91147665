// Mouse, pen and touch: a press becomes a tap or, once it strays, a drag.
// One that stays on a foundation sends cards home.

import type { Card } from "../protocol";
import type { Board } from "./board";
import type { TableHost } from "./control";
import { landing } from "./drop";
import { type Box, distance } from "./geometry";
import type { Piece } from "./piece";
import type { Pile } from "./pile";
import { pointOf, type Taps } from "./taps";

/** In pixels: how far a press moves before its card follows, and how far a tap may slip. */
const LIFT = 6;
const MOUSE_SLIP = 12;
const FINGER_SLIP = 16;
const LONG_PRESS_MS = 500;

interface Press {
  start: PointerEvent;
  /** None on an empty foundation. */
  card: Card;
  pile: Pile;
  /** No tap: a long press, or the second of a double click whose first has made a move. */
  spent: boolean;
  /** The farthest that it has been from its start. */
  strayed: number;
}

interface Drag {
  press: Press;
  /** The cards in hand, each with the place that it left. */
  run: { piece: Piece; from: Box }[];
}

export class Pointer {
  /** By pointer, since one thumb may land before the other has lifted. Only one of them drags. */
  private readonly presses = new Map<number, Press>();
  private drag: Drag | undefined;
  /** The last press, if it was a tap that made a move or was told why it could not. */
  private played: Press | undefined;
  /** The start of the last tap that made a move. */
  private tapped: PointerEvent | undefined;

  constructor(
    private readonly board: Board,
    private readonly host: TableHost,
    private readonly taps: Taps,
    /** Sends every card back to its place. */
    private readonly restore: () => void,
  ) {}

  get busy(): boolean {
    return this.presses.size > 0;
  }

  down(event: PointerEvent): void {
    // On a Mac, Ctrl makes it a right-click.
    if (event.button || (event.ctrlKey && navigator.platform.startsWith("Mac"))) return;
    const { pile, card } = this.board.find(event.target);
    const { played } = this;
    this.played = undefined;
    if (pile?.role === "stock") {
      if (this.board.view.draws) this.host.play("draw");
    } else if (pile && (card || pile.role === "home") && !this.drag) {
      // The same card can only be there again after an undo, and then the tap is meant.
      const spent = this.taps.second && !!played && (played.card !== card || played.pile !== pile);
      const press = { start: event, card, pile, spent, strayed: 0 };
      this.presses.set(event.pointerId, press);
      this.board.element.setPointerCapture(event.pointerId);
      if (pile.role === "home") setTimeout(() => this.hold(press), LONG_PRESS_MS);
    }
  }

  move(event: PointerEvent): void {
    const { board } = this;
    const press = this.presses.get(event.pointerId);
    if (!press) return;
    press.strayed = Math.max(press.strayed, distance(pointOf(press.start), pointOf(event)));
    if (!this.drag && press.strayed > LIFT && press.card in board.view.lifts) {
      const run = board.run(press.card).map((piece) => ({ piece, from: piece.box }));
      this.drag = { press, run };
    }
    if (this.drag?.press !== press) return;
    const x = Math.round(event.clientX - press.start.clientX);
    const y = Math.round(event.clientY - press.start.clientY);
    for (const { piece, from } of this.drag.run) {
      piece.carry({ ...from, x: from.x + x, y: from.y + y });
    }
    board.highlight("target", [board.pile(this.target(this.drag))?.top]);
  }

  up(event: PointerEvent): void {
    this.move(event);
    const press = this.presses.get(event.pointerId);
    const { drag } = this;
    if (press && (!drag || drag.press === press)) {
      const move = drag && this.board.view.lifts[press.card]?.[this.target(drag)];
      const refusals = this.board.view.refusals[press.card];
      const refused = drag && refusals?.[this.target(drag, refusals)];
      const slip = event.pointerType === "mouse" ? MOUSE_SLIP : FINGER_SLIP;
      // A slip ends about where it got to. A card that was carried out and back is being put down.
      const cameBack = press.strayed - distance(pointOf(press.start), pointOf(event)) > LIFT;
      if (move) this.host.play(move);
      else if (refused) this.host.play(refused);
      else if (press.strayed <= slip && !cameBack) this.tap(press);
      else if (!drag) this.refuse(press);
    }
    this.lose(event);
  }

  /** Hears every release first, since a tap may have left bare felt or a dialog for its second. */
  release(event: PointerEvent): void {
    const { press, previous, second } = this.taps;
    const doubles = second && press && previous === this.tapped;
    const still = doubles && distance(pointOf(press), pointOf(event)) <= FINGER_SLIP;
    if (still && this.host.double()) this.cancel();
  }

  /** Ends a pointer's press, sending back any cards that it still carries. */
  lose({ pointerId }: PointerEvent): void {
    this.presses.delete(pointerId);
    if (this.drag?.press.start.pointerId === pointerId) this.restore();
  }

  /** Ends every press. */
  cancel(): void {
    this.presses.clear();
    if (this.drag) this.restore();
  }

  /** Follows a redrawing. That ends a drag, but a press lives on while its card stays put. */
  refresh(): void {
    for (const [id, press] of this.presses) {
      const moved = this.board.pileOf(press.card) !== press.pile;
      if (moved || press === this.drag?.press) this.presses.delete(id);
    }
    if (this.drag) this.board.highlight("target", []);
    this.drag = undefined;
  }

  /** The pile, among those of `moves`, that the cards in hand would land on. */
  private target({ press, run }: Drag, moves = this.board.view.lifts[press.card]): string {
    const boxes = run.map(({ piece }) => piece.box);
    return landing(boxes, run[0]?.from as Box, this.board.piles, Object.keys(moves ?? {})) ?? "";
  }

  /** The press lives on, so that a player who only hesitated can still drag its card. */
  private hold(press: Press): void {
    const down = this.presses.get(press.start.pointerId) === press;
    if (!down || this.drag || press.strayed > FINGER_SLIP) return;
    press.spent = true;
    this.host.sendHome();
  }

  private tap(press: Press): void {
    if (press.spent || !press.card) return;
    const moved = this.host.tap(press.card);
    if (moved) this.tapped = press.start;
    else this.refuse(press);
    // The reason for a refusal takes room, which can shift another card under the pointer.
    if (moved || press.card in this.board.view.refusals) this.played = press;
  }

  private refuse({ card }: Press): void {
    for (const piece of this.board.run(card)) piece.refuse();
  }
}
