// The ways to arrange piles on a grid of card-sized places, chosen by role alone.
import type { PileView, Role } from "../protocol";

/** A place on the grid, and how many places it spans. A fraction of a place makes a gutter. */
export type Place = [across: number, down: number, span: number];

export interface Plan {
  across: number;
  /** How many rows the piles other than columns fill. */
  down: number;
  /** How many of those rows lie above the columns. */
  above: number;
  places: Map<string, Place>;
  legend: Place;
  /** Whether the foundations and the other piles fill one row, with no place between them. */
  crowded?: boolean;
}

const GUTTER = 0.2;
const SIDE_ROWS = 4;

function withRole(piles: PileView[], ...roles: Role[]): PileView[] {
  return roles.flatMap((role) => piles.filter((pile) => pile.role === role));
}

/** Sets piles out in rows of `across` places. */
function block(piles: PileView[], left: number, top: number, across: number): [string, Place][] {
  return piles.map((pile, index) => [
    pile.name,
    [left + (index % across), top + Math.floor(index / across), pile.role === "waste" ? 2 : 1],
  ]);
}

/** The arrangements of a game, from the most familiar to the one for the lowest window. */
export function plans(piles: PileView[]): { above: Plan; beside: Plan; sides: Plan } {
  const columns = withRole(piles, "column");
  const homes = withRole(piles, "home");
  const tray = withRole(piles, "stock", "waste", "cell");
  const count = columns.length;
  const spare = count - homes.length;
  const rows = tray.length > spare ? 2 : 1;
  const side = Math.ceil(tray.length / SIDE_ROWS);
  const right = side + count + 2 * GUTTER;
  return {
    above: {
      across: count,
      down: rows,
      above: rows,
      places: new Map([
        ...block(homes, spare, 0, count),
        ...block(tray, 0, rows - 1, count),
        ...block(columns, 0, rows, count),
      ]),
      legend: [0, 0, spare],
      crowded: tray.length === spare,
    },
    beside: {
      across: count + GUTTER + 2,
      down: 3,
      above: 1,
      places: new Map([
        ...block(tray, 0, 0, count),
        ...block(homes, count + GUTTER, 0, 2),
        ...block(columns, 0, 1, count),
      ]),
      legend: [count + GUTTER, 2, 2],
    },
    sides: {
      across: right + side,
      down: SIDE_ROWS,
      above: 0,
      places: new Map([
        ...block(tray, 0, 0, side).map(([name, [x, y]]): [string, Place] => [name, [x, y, 1]]),
        ...block(columns, side + GUTTER, 0, count),
        ...block(homes, right, 0, side),
      ]),
      legend: [right, 2.2, side],
    },
  };
}
