// The styles of card face, and which of them a table uses.

/** A style of card face, with the offsets between fanned cards in card widths. */
export interface Face {
  /** The prefix of its symbols in the sprite. */
  symbol: string;
  /** The least of a card's top that shows its rank and suit. */
  tight: number;
  /** The offset for which cards are sized. Below `tight`, long columns shrink sooner. */
  planned: number;
  /** The offset in a column with room to spare. */
  loose: number;
  /** The least of a card's left side that shows its rank and suit. */
  side: number;
}

const CLASSIC: Face = { symbol: "card", tight: 0.245, planned: 0.245, loose: 0.38, side: 0.28 };
const LARGE: Face = { symbol: "large", tight: 0.35, planned: 0.35, loose: 0.62, side: 0.45 };
const PRINT: Face = { symbol: "print", tight: 0.53, planned: 0.36, loose: 0.62, side: 0.52 };

/** The face for cards that have room, and the one for small cards. */
export function faces(largePrint: boolean): [roomy: Face, small: Face] {
  return largePrint ? [PRINT, PRINT] : [CLASSIC, LARGE];
}
