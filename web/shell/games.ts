// What it takes to open each game, fetched a game at a time.

import { type Bundle, fetchJson, once } from "./assets";
import { storage } from "./storage";

/** The first is the one that a newcomer gets. */
export const GAMES = document.documentElement.dataset.games?.split(" ") ?? [];

/** A game's rules and words, and the level of each certified deal (see app/dealer.py). */
export interface GameFile extends Bundle {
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
  let last: string | undefined;
  try {
    last = JSON.parse(storage.read("settings")).game;
  } catch {
    // There are no settings yet.
  }
  return [...games, last, ...GAMES].find((game = "") => fetchers.has(game)) as string;
}
