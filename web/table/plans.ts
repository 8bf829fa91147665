// The ways to arrange piles on a grid of card-sized places, chosen by role alone.
import type { PileView, Role } from "../protocol";

/** A place on the grid, and how many places it spans. A fraction of a place makes a gutter. */
export type Place = [across: number, down: number, span: number, tall?: number];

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
  /** Whether its columns are too few to hold a notice, which then spans the table. */
  narrow?: boolean;
}

export type Plans = Record<"above" | "beside" | "sides", Plan>;

const GUTTER = 0.2;
const SIDE_ROWS = 4;
/** In rows: a line of the legend, and a waste that fans downward. */
const LINE = 0.2;
const FANNED = 1.8;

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

/** A game with a reserve has few columns, so its other piles stand to their left. */
function withReserve(piles: PileView[]): Plans {
  const columns = withRole(piles, "column");
  const homes = withRole(piles, "home");
  const tray = withRole(piles, "reserve", "stock", "waste");
  const count = columns.length;
  const places = (trayAt: Place[], ...others: [string, Place][][]) =>
    new Map(others.flat().concat(tray.map(({ name }, at) => [name, trayAt[at] as Place])));
  const stacked = (left: number, top: number) =>
    block([...homes, ...columns], left + GUTTER, top, count);
  const top = 1.25 * LINE;
  const right = 2 + count + 2 * GUTTER;
  return {
    above: {
      across: 3 + GUTTER + count,
      down: 2,
      above: 1,
      places: places(
        [
          [1.6, 1, 1],
          [0, 0, 1],
          [1, 0, 2],
        ],
        stacked(3, 0),
      ),
      legend: [0, 1, 1.6],
      narrow: true,
    },
    beside: {
      across: 1 + GUTTER + count,
      down: top + 2 + FANNED,
      above: top + 1,
      places: places(
        tray.map((_, row) => [0, top + row, 1]),
        stacked(1, top),
      ),
      legend: [1 + GUTTER, 0, count, LINE],
      narrow: true,
    },
    sides: {
      across: right + 2,
      down: 2 + 2 * LINE,
      above: 0,
      places: places(
        [
          [1, 0, 1],
          [0, 0, 1],
          [0, 1, 2],
        ],
        block(columns, 2 + GUTTER, 0, count),
        block(homes, right, 0, 2),
      ),
      legend: [right, 2, 2, 1.75 * LINE],
      narrow: true,
    },
  };
}

/** The arrangements of a game, from the most familiar to the one for the lowest window. */
export function plans(piles: PileView[]): Plans {
  if (withRole(piles, "reserve").length) return withReserve(piles);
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
