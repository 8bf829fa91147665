// Where the arrow keys lead from a pile.
import type { Zone } from "./drop";
import { readingOrder } from "./geometry";

/** The next pile to the right (`step` 1) or left (-1), running on from row to row. */
export function across<T extends Zone>(piles: T[], from: T, step: number): T {
  const order = [...piles].sort((a, b) => readingOrder(a.box, b.box));
  return order.at((order.indexOf(from) + step) % order.length) as T;
}

/** The nearest pile in the next row below (`step` 1) or above (-1), if there is such a row. */
export function upOrDown<T extends Zone>(piles: T[], from: T, step: number): T {
  const rise = (pile: T) => (pile.box.y - from.box.y) * step;
  const cost = (pile: T) => rise(pile) + Math.abs(pile.box.x - from.box.x);
  return piles.filter((pile) => rise(pile) > 0).sort((a, b) => cost(a) - cost(b))[0] ?? from;
}
