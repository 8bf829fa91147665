// One pile on the table: its element, which holds its cards, and the outline beneath them.

import type { PileView, Role, TableView } from "../protocol";
import { attribute, div, position, symbol, turnArrow } from "./elements";
import { type Box, bounds } from "./geometry";
import type { Layout } from "./layout";
import type { Piece } from "./piece";
import { pileLabel } from "./speech";
import { type Spread, spread } from "./spread";

function summary(view: PileView, { draws, lifts }: TableView, { rooms }: Layout): string {
  const lifting = view.cards.filter((card) => card in lifts);
  return JSON.stringify([view, draws, lifting, rooms.get(view.name)]);
}

export class Pile {
  readonly name: string;
  readonly role: Role;
  readonly element: HTMLElement;
  view: PileView;
  spread!: Spread;
  /** What it covers, with its cards. */
  box!: Box;
  backs: Piece[] = [];
  faces: Piece[] = [];
  private readonly slot = div("slot");
  private shown = "";
  private marks = "";

  constructor(view: PileView) {
    const { name, role } = view;
    this.view = view;
    this.name = name;
    this.role = role;
    this.element = div(`pile ${role}`, this.slot);
    this.element.dataset.pile = name;
  }

  /** The element that stands for it: its last face-up card, or else itself. */
  get top(): HTMLElement {
    return (this.faces.at(-1) ?? this).element;
  }

  /** Whether it already shows just this, with none of its cards in hand. */
  shows(view: PileView, table: TableView, layout: Layout): boolean {
    return this.shown === summary(view, table, layout) && !this.faces.at(-1)?.carried;
  }

  /** Takes its place and its labels. The board then gives it its cards. */
  update(view: PileView, table: TableView, layout: Layout): void {
    this.view = view;
    this.shown = summary(view, table, layout);
    this.spread = spread(view, layout);
    const { slot, faces } = this.spread;
    this.box = bounds([slot, ...faces]);
    position(this.element, this.box);
    // The outline must not show around a column that has shrunk.
    this.slot.style.scale = `${(faces[0] ?? slot).width / slot.width}`;
    attribute(this.element, "role", view.cards.length ? "group" : "button");
    attribute(this.element, "aria-label", pileLabel(view, table));
    if (this.role === "stock") attribute(this.element, "data-count", `${view.down || ""}`);
    if (this.role === "reserve") {
      attribute(this.element, "data-count", `${view.down + view.cards.length}`);
    }
    this.mark(view, this.role === "stock" && table.draws);
  }

  private mark({ rank, suit }: PileView, turns: boolean): void {
    const marks = rank + suit + turns;
    if (marks === this.marks) return;
    this.marks = marks;
    this.slot.replaceChildren(
      ...(rank ? [symbol("mark", `rank-${rank}`)] : []),
      ...(suit ? [symbol("mark", `suit-${suit}`)] : []),
      ...(turns ? [turnArrow()] : []),
    );
  }
}
