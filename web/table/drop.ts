// Which pile a dragged card lands on.

import type { Role } from "../protocol";
import { type Box, bounds, overlap } from "./geometry";

export interface Zone {
  name: string;
  role: Role;
  /** What the pile covers, with its cards. */
  box: Box;
}

/** A card that is less than this share of its size from where it lay has not left its pile. */
const CLEAR = 0.4;

/**
 * The name of the legal pile that a run overlaps most. Its lead card decides, if it touches any.
 * `from` is where that card lay. While it is still in line with that, a pile to one side is only
 * brushed.
 */
export function landing(run: Box[], from: Box, zones: Zone[], legal: string[]): string | undefined {
  const lead = run[0] as Box;
  const inLine = Math.abs(lead.x - from.x) < CLEAR * from.width;
  if (inLine && Math.abs(lead.y - from.y) < CLEAR * from.height) return undefined;
  const middle = lead.x + lead.width / 2;
  const homes = zones.filter((zone) => zone.role === "home").map((zone) => zone.box);
  for (const dragged of [lead, bounds(run)]) {
    let best: string | undefined;
    let most = 0;
    for (const { name, role, box } of zones) {
      const zone = role === "home" ? bounds(homes) : box;
      const brushed = inLine && (middle < zone.x || middle > zone.x + zone.width);
      const area = brushed ? 0 : overlap(dragged, zone);
      if (legal.includes(name) && area > most) [best, most] = [name, area];
    }
    if (best) return best;
  }
  return undefined;
}
