// Each game's index of the catalog (see src/winnable/app/dealer.py), fetched when it is needed.

import type { Link } from "../protocol";
import { fetchJson, once } from "./assets";
import { storage } from "./storage";

/** The first is the one that a newcomer gets. */
const GAMES = document.documentElement.dataset.games?.split(" ") ?? [];

const indexes = new Map<string, string>();
const loaders = new Map(
  GAMES.map((game) => [
    game,
    once(async () => indexes.set(game, await fetchJson(`deals-${game}.json`))),
  ]),
);

export function indexOf(game: string): string | undefined {
  return indexes.get(game);
}

/** Resolves once these games can be opened. */
export function loadDeals(games = GAMES): Promise<unknown> {
  return Promise.all(games.map((game) => loaders.get(game)?.()));
}

/** Loads every game that the page may open with. Whoever has been here before has them cached. */
export function loadFirstDeals(link: Link, key: string): Promise<unknown> {
  if (key || storage.read("settings")) return loadDeals();
  return loadDeals([...GAMES.slice(0, 1), link.game?.toLowerCase() ?? ""]);
}
