// Where each card of a pile lies within the pile's room.

import type { PileView } from "../protocol";
import { ASPECT, type Box, clamp } from "./geometry";
import type { Layout } from "./layout";

export interface Spread {
  /** The outline that shows when the pile is empty. */
  slot: Box;
  /** The face-down cards that are drawn, deepest first. */
  backs: Box[];
  /** One box for each face-up card. */
  faces: Box[];
}

/** The offset of a face-down card, as a share of a face-up card's. */
const BACK_SHARE = 0.25;
const LOOSE_BACK_SHARE = 0.36;
/** The most backs that are drawn of a squared pile, and a card's thickness in card widths. */
const LAYERS = 4;
const THICKNESS = 0.0018;
/** A thicker pile would touch the row below. */
const THICKEST = 24;

function cardAt(x: number, y: number, width: number): Box {
  return { x: Math.round(x), y: Math.round(y), width, height: ASPECT * width };
}

/** Tightens a long column's spacing, and past the point of legibility shrinks its cards instead. */
function column(pile: PileView, room: Box, { card, face }: Layout): Box[] {
  const steps = Math.max(0, pile.cards.length - 1);
  const tight = ASPECT + face.tight * (steps + pile.down * BACK_SHARE);
  const loose = ASPECT + face.loose * (steps + pile.down * LOOSE_BACK_SHARE);
  const width = Math.min(card, room.height / tight);
  const slack = clamp((room.height / width - tight) / (loose - tight || 1), 0, 1);
  const between = (least: number, most: number) => width * (least + slack * (most - least));
  const faceStep = between(face.tight, face.loose);
  const backStep = between(face.tight * BACK_SHARE, face.loose * LOOSE_BACK_SHARE);
  return Array.from({ length: pile.down + pile.cards.length }, (_, depth) => {
    const backs = Math.min(depth, pile.down);
    const y = room.y + backs * backStep + (depth - backs) * faceStep;
    return cardAt(room.x + (card - width) / 2, y, width);
  });
}

/** Fans the last few cards to the right, or downward in a room that is one card wide. */
function fan(pile: PileView, room: Box, { card, face }: Layout): Box[] {
  const covered = Math.max(0, pile.cards.length - pile.fan);
  return pile.cards.map((_, depth) => {
    const place = Math.max(0, depth - covered) * card;
    return room.width > card
      ? cardAt(room.x + place * face.side, room.y, card)
      : cardAt(room.x, room.y + place * face.loose, card);
  });
}

/** Places the cards of a pile. */
export function spread(pile: PileView, layout: Layout): Spread {
  const { card, face, rooms } = layout;
  const room = { ...(rooms.get(pile.name) as Box) };
  // A fan opens rightward in either hand, so left of the stock it starts only as far off as it must.
  if (room.width > card && 2 * room.x + room.width > layout.width) {
    room.x += room.width - card * (1 + (pile.fan - 1) * face.side);
  }
  const slot = cardAt(room.x, room.y, card);
  if (pile.role === "column") {
    const boxes = column(pile, room, layout);
    return { slot, backs: boxes.slice(0, pile.down), faces: boxes.slice(pile.down) };
  }
  const length = Math.min(pile.down, LAYERS);
  const edge = (Math.min(pile.down, THICKEST) * THICKNESS * card) / (LAYERS - 1);
  const backs = Array.from({ length }, (_, layer) =>
    cardAt(slot.x, slot.y + (length - 1 - layer) * edge, card),
  );
  return { slot, backs, faces: fan(pile, room, layout) };
}
