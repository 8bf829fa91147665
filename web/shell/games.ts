// What it takes to open each game, fetched a game at a time.

import { fetchJson, once } from "./assets";
import { GAMES } from "./site";
import { storedSettings } from "./storage";

/** Python's source files by path. */
export type Sources = Record<string, string>;

/** A game's rules, and the level of each certified deal (see app/dealer.py). */
export interface GameFile {
  sources: Sources;
  levels: string;
}

export const gameFile = (game: string) => `game-${game}.json`;

const fetchers = new Map(
  GAMES.map((game) => [game, once(() => fetchJson<GameFile>(gameFile(game)))]),
);

/** Gives nothing for a name that is no game's. */
export async function fetchGame(game: string): Promise<GameFile | undefined> {
  return fetchers.get(game)?.();
}

/** The game that the page is likely to open with: one of these, the last played or the default. */
export function likelyGame(games: (string | undefined)[]): string {
  return [...games, storedSettings().game, ...GAMES].find((it = "") => fetchers.has(it)) as string;
}
