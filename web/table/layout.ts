// Sizes the cards to a window and gives each pile its room.

import type { PileView, Settings } from "../protocol";
import { type Face, faces } from "./faces";
import { ASPECT, type Box, clamp, readingOrder } from "./geometry";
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
}

type PlanName = keyof Plans;
type Size = [width: number, height: number];

const SMALLEST_ROOMY = 80;

/** The gap between piles in card widths, least and greatest. */
const GAP = 0.07;
const WIDE_GAP = 0.3;
/** The share of the longest possible column that must fit before its cards shrink. */
const FULL_SIZE_SHARE = 0.75;
/** How much larger the cards must get to justify moving the foundations out of the top rows. */
const WORTHWHILE = 1.1;
/** The least height, in card widths, to which a notice may squeeze the columns. */
const LEAST_COLUMN = 2.4;

/** The margin, and the gap above the columns, in card widths. Small cards can spare less. */
function breathing(small: boolean): number {
  return small ? GAP : 2 * GAP;
}

function cardWidth(plan: Plan, face: Face, air: number, longest: number, [width, height]: Size) {
  const column = ASPECT + (longest - 1) * FULL_SIZE_SHARE * face.planned;
  const tall = Math.max(plan.above * (ASPECT + air) + column, plan.down * (ASPECT + air) - air);
  const wide = plan.across * (1 + air) + air;
  return Math.max(1, Math.floor(Math.min(width / wide, height / (tall + 2 * air))));
}

function choose(piles: PileView[], size: Size, preferences: Preferences, given?: PlanName) {
  const longest = Math.max(1, ...piles.map((pile) => pile.fan));
  const all = plans(piles);
  const fit = (name: PlanName) => {
    const plan = all[name];
    const sized = (small: boolean) => {
      const face = faces(preferences.largePrint)[small ? 1 : 0];
      const card = cardWidth(plan, face, breathing(small), longest, size);
      return { name, plan, face, small, card };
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
  const { name, plan, face, small, card } = choose(piles, [width, height], preferences, given);
  const { leftHanded } = preferences;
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

  const rooms = new Map<string, Box>();
  for (const role of new Set(piles.map((pile) => pile.role))) {
    const names = piles.filter((pile) => pile.role === role).map((pile) => pile.name);
    // Like piles keep their order in either hand, since taps and hints count them from the left.
    const boxes = names.map((name) => box(plan.places.get(name) as Place)).sort(readingOrder);
    if (plan.crowded && role !== "column") huddle(boxes, gap, width);
    boxes.forEach((room, index) => {
      const runsDown = role === "column" || (role === "waste" && !plan.above);
      if (runsDown) room.height = height - air - room.y;
      rooms.set(names[index] as string, room);
    });
  }
  const floor = plan.narrow ? box([0, plan.down, 1]).y : 0;
  return { width, height, card, face, rooms, legend: box(plan.legend), plan: name, floor };
}

export function columnRooms({ rooms }: Layout, piles: PileView[]): Box[] {
  return piles.filter(({ role }) => role === "column").map(({ name }) => rooms.get(name) as Box);
}

/**
 * Clears `reserved` pixels at the foot of the columns. Only those that reach so far are tightened,
 * unless that would leave them too little, and then the whole table shrinks, with its piles in
 * the same order.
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
  if (squeezed || whole.height - reserved < whole.floor) {
    return layOut(piles, whole.width, whole.height - reserved, preferences, whole.plan);
  }
  const shorten = (room: Box) => ({ ...room, height: room.height - reserved });
  const rooms = new Map(whole.rooms);
  for (const [name, room] of rooms) if (columns.includes(room)) rooms.set(name, shorten(room));
  return { ...whole, rooms };
}
