// Marks the move to make, and the move that lost the game, on the table.

import type { MarkedMove, Marks } from "../protocol";
import type { TableControl } from "../table/control";

/** The element that a move starts from, and the one that it lands on. */
function ends({ card, pile }: MarkedMove): (Element | undefined)[] {
  const last = (selector: string) => [...document.querySelectorAll(selector)].pop();
  if (!card) return [last('[data-pile="stock"]')];
  return [last(`[data-card="${card}"]`), last(`[data-pile="${pile}"], [data-in="${pile}"]`)];
}

export class Marker {
  private pointing = false;
  private faulted: (Element | undefined)[] = [];

  constructor(private readonly table: TableControl) {}

  draw({ mark, blunder }: Marks): void {
    // The introduction points at cards too, so a mark is only cleared by whoever made it.
    if (mark || this.pointing) this.table.point(mark);
    this.pointing = mark !== null;
    for (const element of this.faulted) element?.classList.remove("blunder", "blunder-end");
    this.faulted = blunder ? ends(blunder) : [];
    this.faulted[0]?.classList.add("blunder");
    this.faulted[1]?.classList.add("blunder-end");
  }
}
