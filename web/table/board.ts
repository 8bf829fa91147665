// Keeps the elements in step with the view. Motion comes from where each card was before.

import { say } from "../messages/say";
import type { Card, PileView, TableView } from "../protocol";
import { attribute, div, legendLine, position, symbol } from "./elements";
import { type Box, distance } from "./geometry";
import type { Layout } from "./layout";
import { Piece } from "./piece";
import { Pile } from "./pile";
import { cardLabel } from "./speech";

export type Motion = "slide" | "deal" | "jump";

/** Milliseconds between cards that are dealt, and between cards that are drawn together. */
const DEAL_STAGGER = 16;
const DRAW_STAGGER = 45;

export class Board {
  readonly element = div("board");
  view: TableView = { piles: [], base: null, legend: [], lifts: {}, refusals: {}, draws: false };
  layout!: Layout;
  piles: Pile[] = [];
  private readonly pieces = new Map<Card, Piece>();
  private readonly legend = Object.assign(div("legend"), { id: "legend" });
  private shape = "";

  get stock(): Pile | undefined {
    return this.piles.find((pile) => pile.role === "stock");
  }

  pile(name: string | undefined): Pile | undefined {
    return this.piles.find((pile) => pile.name === name);
  }

  pileOf(card: Card): Pile | undefined {
    return this.piles.find((pile) => pile.view.cards.includes(card));
  }

  /** The pile, and the face-up card if any, that an element belongs to. */
  find(target: EventTarget | null): { pile: Pile | undefined; card: Card } {
    const closest = (selector: string) =>
      target instanceof Element ? target.closest<HTMLElement>(selector)?.dataset : undefined;
    return { pile: this.pile(closest("[data-pile]")?.pile), card: closest(".card")?.card ?? "" };
  }

  /** A face-up card and those that lie on it. */
  run(card: Card): Piece[] {
    const pile = this.pileOf(card);
    return pile ? pile.faces.slice(pile.view.cards.indexOf(card)) : [];
  }

  /** Gives a class to these elements and to no others. */
  highlight(name: string, elements: (HTMLElement | undefined)[]): void {
    for (const old of this.element.querySelectorAll<HTMLElement>(`.${name}`)) {
      if (!elements.includes(old)) old.classList.remove(name);
    }
    for (const element of elements) element?.classList.toggle(name, true);
  }

  /** Names the table and writes its legend. The piles get their names when they are drawn. */
  reword(): void {
    this.element.setAttribute("aria-label", say("table.name"));
    this.legend.replaceChildren(...this.view.legend.map(legendLine));
  }

  /** Takes on a layout of a view's piles. A new game or face starts from fresh elements. */
  arrange(view: TableView, layout: Layout): void {
    this.layout = layout;
    const { card, face, legend, rooms } = layout;
    this.element.style.setProperty("--card", `${card}px`);
    attribute(this.element, "data-face", face.symbol);
    position(this.legend, legend);
    const shape = [face.symbol, view.base?.card, ...rooms.keys()].join();
    if (shape === this.shape) return;
    this.shape = shape;
    this.pieces.clear();
    this.piles = view.piles.map((pile) => new Pile(pile));
    this.element.replaceChildren(this.legend, ...this.piles.map((pile) => pile.element));
  }

  /** Shows a view that has been arranged. A slide leaves alone the piles that have not changed. */
  draw(view: TableView, motion: Motion): void {
    if (JSON.stringify(view.legend) !== JSON.stringify(this.view.legend)) {
      this.legend.replaceChildren(...view.legend.map(legendLine));
    }
    this.view = view;
    const stock = this.stock?.backs.at(-1)?.box;
    // Auto-play may send a card on in the move that turns it up.
    const turned = this.piles.find((pile, at) => pile.view.down > (view.piles[at]?.down ?? 0));
    const turnedFrom = turned?.backs.at(-1)?.box;
    const vacated = this.removeTurnedDown();
    this.piles.forEach((pile, index) => {
      const next = view.piles[index] as PileView;
      if (motion === "slide" && pile.shows(next, view, this.layout)) return;
      const added = next.down - pile.view.down;
      pile.update(next, view, this.layout);
      this.drawBacks(pile, motion, added, vacated);
      const source = pile.role === "waste" ? stock : turnedFrom;
      this.drawFaces(pile, motion, added < 0 ? undefined : source);
    });
    if (motion === "deal") this.deal();
  }

  /** Removes the cards that are no longer face up, and returns where they lay. */
  private removeTurnedDown(): Box[] {
    const shown = new Set(this.view.piles.flatMap((pile) => pile.cards));
    const gone = [...this.pieces].filter(([card]) => !shown.has(card));
    for (const [card, piece] of gone) {
      piece.element.remove();
      this.pieces.delete(card);
    }
    return gone.map(([, piece]) => piece.box);
  }

  /** The last `added` have just been turned down. In the stock, they come from `vacated`. */
  private drawBacks(pile: Pile, motion: Motion, added: number, vacated: Box[]): void {
    const { backs } = pile.spread;
    for (const piece of pile.backs.splice(backs.length)) piece.element.remove();
    pile.backs = backs.map((box, depth) => {
      const piece = pile.backs[depth] ?? new Piece("card-back");
      const fromTop = backs.length - 1 - depth;
      const source = pile.role === "stock" && vacated[fromTop];
      this.place(piece, pile, box, depth, motion);
      piece.element.classList.toggle("back", true);
      if (motion === "slide" && fromTop < added) {
        piece.turnDown();
        if (source) piece.slide(source, true);
      }
      return piece;
    });
  }

  /** `source` is where cards that have just been turned up come from, if not from this pile. */
  private drawFaces(pile: Pile, motion: Motion, source: Box | undefined): void {
    const { cards, fan } = pile.view;
    const { backs, faces } = pile.spread;
    let turned = 0;
    pile.faces = cards.map((card, depth) => {
      const box = faces[depth] as Box;
      const fresh = !this.pieces.has(card);
      const piece = this.pieces.get(card) ?? this.create(card);
      const { element } = piece;
      const covered = depth < cards.length - fan;
      this.place(piece, pile, box, backs.length + depth, motion);
      attribute(element, "data-in", pile.name);
      attribute(element, "aria-label", cardLabel(pile.view, depth, this.view));
      attribute(element, "aria-hidden", covered ? "true" : "");
      element.classList.toggle("lifts", card in this.view.lifts);
      // Shadows would pile up under a squared stack.
      element.classList.toggle("flush", depth > 0 && !distance(box, faces[depth - 1] as Box));
      element.style.setProperty("--reach", `${(faces.at(-1) as Box).y - box.y}px`);
      if (motion === "slide" && fresh && !covered) {
        const delay = DRAW_STAGGER * turned++;
        if (source) piece.slide(source, true, delay);
        piece.turnUp(delay);
      }
      return piece;
    });
  }

  private create(card: Card): Piece {
    const piece = new Piece(`${this.layout.face.symbol}-${card}`);
    piece.element.dataset.card = card;
    piece.element.setAttribute("role", "button");
    const { base } = this.view;
    if (card === base?.card) piece.picture.prepend(symbol("base-badge", base.badge));
    this.pieces.set(card, piece);
    return piece;
  }

  private place(piece: Piece, pile: Pile, box: Box, depth: number, motion: Motion): void {
    const { element } = piece;
    const arrives = element.parentNode !== pile.element;
    const moves = element.parentNode && distance(piece.box, box) > 0;
    const from = moves && piece.seenAt();
    const dropped = piece.carried;
    // Children are the slot and then the cards in order, which is how a screen reader meets them.
    const next = pile.element.children[depth + 1] ?? null;
    if (next !== element) pile.element.insertBefore(element, next);
    element.style.setProperty("--depth", `${depth + 1}`);
    piece.settle(box, pile.box, this.layout.card);
    if (motion !== "slide") piece.land();
    else if (from) piece.slide(from, arrives || dropped);
  }

  /** Deals the columns and any reserve row by row, from the stock or else from the player's edge of the table. */
  private deal(): void {
    const { width, height, card } = this.layout;
    const stock = this.stock?.backs.at(-1)?.box;
    const columns = this.piles.filter(({ role }) => role === "column" || role === "reserve");
    const dealt = columns
      .flatMap((pile) => [...pile.backs, ...pile.faces].map((piece, row) => ({ piece, row })))
      .sort((a, b) => a.row - b.row);
    dealt.forEach(({ piece }, order) => {
      const delay = order * DEAL_STAGGER;
      piece.slide(stock ?? { ...piece.box, x: (width - card) / 2, y: height + 9 }, true, delay);
      if (stock && piece.element.dataset.card) piece.turnUp(delay + 8 * DEAL_STAGGER);
    });
  }
}
