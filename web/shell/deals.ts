// The level of each certified deal (see src/winnable/app/dealer.py), fetched a game at a time.

import { fetchJson, once } from "./assets";
import { storage } from "./storage";

/** The first is the one that a newcomer gets. */
export const GAMES = document.documentElement.dataset.games?.split(" ") ?? [];

export const dealsFile = (game: string) => `deals-${game}.json`;

const levels = new Map<string, string>();
const loaders = new Map(
  GAMES.map((game) => [game, once(async () => levels.set(game, await fetchJson(dealsFile(game))))]),
);

export function levelsOf(game: string): string | undefined {
  return levels.get(game);
}

/** Resolves once these games can be opened. */
export function loadDeals(games: (string | undefined)[]): Promise<unknown> {
  return Promise.all(games.map((game = "") => loaders.get(game)?.()));
}

/** Loads each game that the page may open with: these, the last one played, or the default. */
export function loadFirstDeals(games: (string | undefined)[]): Promise<unknown> {
  let last: string | undefined;
  try {
    last = JSON.parse(storage.read("settings")).game;
  } catch {
    // There are no settings yet.
  }
  return loadDeals([...games, last, GAMES[0]]);
}
