// What the player sees when the game cannot start.

import { asset } from "./assets";
import { find, onClick } from "./dom";
import { gameFile } from "./games";
import { wordFiles } from "./language";
import { GAMES } from "./site";

/** Gets past a damaged copy in the browser's own cache, and looks for a newer release. */
async function fetchAfresh(): Promise<void> {
  const links = document.querySelectorAll<HTMLLinkElement>('link[rel$="preload"]');
  const needed = new Set([
    ...[...links].map(({ href }) => href),
    ...[...GAMES.map(gameFile), ...wordFiles()].map(asset),
  ]);
  const files = [...needed].map(async (href) => (await fetch(href, { cache: "reload" })).blob());
  const update = async () => (await navigator.serviceWorker.getRegistration())?.update();
  await Promise.allSettled([...files, update()]);
}

export function showFailure(): void {
  document.documentElement.classList.add("veiled");
  find("#failed").hidden = false;
  onClick("#try-again", () => fetchAfresh().then(() => location.reload()));
}
