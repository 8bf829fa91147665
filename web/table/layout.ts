// Sizes the cards to a window and gives each pile its room.

import type { PileView, Settings } from "../protocol";
import { type Face, faces } from "./faces";
import { ASPECT, type Box, bounds, clamp, readingOrder } from "./geometry";
import { type Place, type Plan, type Plans, plans } from "./plans";

/** The settings that change where the cards lie, or how large they are. */
export type Preferences = Pick<Settings, "leftHanded" | "largePrint" | "stockPlace">;

export interface Layout {
  width: number;
  height: number;
  /** The width of a card. */
  card: number;
  face: Face;
  /** The room in which each pile may spread, by name. */
  rooms: Map<string, Box>;
  legend: Box;
  plan: PlanName;
  /** If notices span the whole table: how far down the piles other than columns reach. Else 0. */
  floor: number;
  /** The height of the row that the stock and waste have at the bottom, or 0. */
  foot: number;
}

type PlanName = keyof Plans;
type Size = [width: number, height: number];

const SMALLEST_ROOMY = 80;

/** The gap between piles in card widths, least and greatest. */
const GAP = 0.07;
const WIDE_GAP = 0.3;
/** The share of the longest possible column that must fit before its cards shrink. */
const FULL_SIZE_SHARE = 0.75;
/** The same over a stock at the bottom, whose row is not worth smaller cards all game. */
const SHARE_OVER_STOCK = 0.55;
/** In pixels: an upright table that is narrower than this is a phone's. */
const PHONE = 560;
/** How much larger the cards must get to justify moving the foundations out of the top rows. */
const WORTHWHILE = 1.1;
/** The least height, in card widths, to which a notice may squeeze the columns. */
const LEAST_COLUMN = 2.4;
/** The same over a stock at the bottom, where a notice scrolls rather than shrink the table. */
const LEAST_OVER_STOCK = 1.5;

/** The margin, and the gap above the columns, in card widths. Small cards can spare less. */
function breathing(small: boolean): number {
  return small ? GAP : 2 * GAP;
}

/** `column` is the height to keep from the top of the columns down, in card widths. */
function cardWidth(plan: Plan, air: number, column: number, [width, height]: Size) {
  const tall = Math.max(plan.above * (ASPECT + air) + column, plan.down * (ASPECT + air) - air);
  const wide = plan.across * (1 + air) + air;
  return Math.max(1, Math.floor(Math.min(width / wide, height / (tall + 2 * air))));
}

function hasLowStock(piles: PileView[], [width, height]: Size, { stockPlace }: Preferences) {
  const upright = width < PHONE && width < height;
  return upright && stockPlace !== "top" && piles.some(({ role }) => role === "stock");
}

function choose(piles: PileView[], size: Size, preferences: Preferences, given?: PlanName) {
  const longest = Math.max(1, ...piles.map((pile) => pile.fan));
  const all = plans(piles);
  const low = hasLowStock(piles, size, preferences);
  const fit = (name: PlanName) => {
    const plan = all[name];
    const sized = (small: boolean) => {
      const face = faces(preferences.largePrint)[small ? 1 : 0];
      const air = breathing(small);
      const steps = (longest - 1) * (low ? SHARE_OVER_STOCK : FULL_SIZE_SHARE);
      const column = ASPECT + steps * face.planned + (low ? ASPECT + air : 0);
      return { name, plan, face, small, low, card: cardWidth(plan, air, column, size) };
    };
    const roomy = sized(false);
    return roomy.card >= SMALLEST_ROOMY ? roomy : sized(true);
  };
  if (given) return fit(given);
  let best = fit("above");
  if (fit("beside").card > best.card * WORTHWHILE) best = fit("beside");
  if (best.small && fit("sides").card > best.card) best = fit("sides");
  return best;
}

/** Draws a row of like piles toward their side of the table, so that they read as a group. */
function huddle(row: Box[], gap: number, width: number): void {
  const apart = Math.floor(Math.min(gap, Math.max(2, gap / 2)));
  const anchor = (row[0] as Box).x < width / 2 ? 0 : row.length - 1;
  const { x } = row[anchor] as Box;
  row.forEach((room, index) => {
    room.x = x + (index - anchor) * (room.width + apart);
  });
}

/** Lays a game's piles out on a table of the given size. The cards in them make no difference. */
export function layOut(
  piles: PileView[],
  width: number,
  height: number,
  preferences: Preferences,
  given?: PlanName,
): Layout {
  const { name, plan, face, small, low, card } = choose(piles, [width, height], preferences, given);
  const { leftHanded, stockPlace } = preferences;
  const gap = Math.min((width - plan.across * card) / (plan.across + 1), WIDE_GAP * card);
  const left = (width - plan.across * (card + gap) + gap) / 2;
  const air = breathing(small) * card;
  // A tall window has height to give to the gaps between rows.
  const rowGap = clamp((height - 10 * card) / 8, air, WIDE_GAP * card);
  const box = ([across, down, span, tall = 1]: Place): Box => ({
    x: Math.round(left + (leftHanded ? plan.across - across - span : across) * (card + gap)),
    y: Math.round(rowGap + down * (ASPECT * card + rowGap)),
    width: card + Math.round((span - 1) * (card + gap)),
    height: tall * ASPECT * card,
  });

  const foot = low ? Math.round(ASPECT * card + rowGap) : 0;
  // `box` mirrors for the left hand, but the corner is the player's own choice.
  const far = (stockPlace === "right") !== leftHanded;
  const inFoot = (from: number, span: number): Box => ({
    ...box([far ? plan.across - from - span : from, 0, span]),
    y: height - foot,
  });

  const rooms = new Map<string, Box>();
  for (const role of new Set(piles.map((pile) => pile.role))) {
    const names = piles.filter((pile) => pile.role === role).map((pile) => pile.name);
    // Like piles keep their order in either hand, since taps and hints count them from the left.
    const boxes = names.map((name) => box(plan.places.get(name) as Place)).sort(readingOrder);
    if (plan.crowded && role !== "column") huddle(boxes, gap, width);
    boxes.forEach((room, index) => {
      const runsDown = role === "column" || (role === "waste" && !plan.above);
      if (runsDown) room.height = height - foot - air - room.y;
      rooms.set(names[index] as string, room);
    });
    if (low && role === "stock") rooms.set(names[0] as string, inFoot(0, 1));
    if (low && role === "waste") rooms.set(names[0] as string, inFoot(1, 2));
  }
  const floor = plan.narrow ? box([0, plan.down, 1]).y : 0;
  return { width, height, card, face, rooms, legend: box(plan.legend), plan: name, floor, foot };
}

function columnRooms({ rooms }: Layout, piles: PileView[]): Box[] {
  return piles.filter(({ role }) => role === "column").map(({ name }) => rooms.get(name) as Box);
}

/** Where notices may lie. They rise from its bottom, and only the columns' feet give way. */
export function noticeRoom(whole: Layout, piles: PileView[]): Box {
  const { rooms, floor, foot, card, height } = whole;
  const columns = bounds(columnRooms(whole, piles));
  const { x, width } = floor ? bounds([...rooms.values()]) : columns;
  const y = foot && Math.round(columns.y + LEAST_OVER_STOCK * card);
  return { x, y, width, height: height - foot - y };
}

/**
 * Clears `reserved` pixels at the foot of the columns. Only those that reach so far are tightened,
 * unless that would leave them too little, and then the whole table shrinks, with its piles in
 * the same order. A stock at the bottom never moves from under the thumb.
 */
export function leaveRoom(
  whole: Layout,
  piles: PileView[],
  reserved: number,
  preferences: Preferences,
): Layout {
  if (!reserved) return whole;
  const columns = columnRooms(whole, piles);
  const squeezed = columns.some((room) => room.height - reserved < LEAST_COLUMN * whole.card);
  if (!whole.foot && (squeezed || whole.height - reserved < whole.floor)) {
    return layOut(piles, whole.width, whole.height - reserved, preferences, whole.plan);
  }
  // After a resize, `reserved` is for a moment that of the old table.
  const taken = Math.min(reserved, noticeRoom(whole, piles).height);
  const shorten = (room: Box) => ({ ...room, height: room.height - taken });
  const rooms = new Map(whole.rooms);
  for (const [name, room] of rooms) if (columns.includes(room)) rooms.set(name, shorten(room));
  return { ...whole, rooms };
}
