// The address bar: it opens a link, and keeps that link only while its position is on the table.

import type { Link } from "../protocol";
import { knownLanguage } from "./language";
import type { Page } from "./page";
import { PAGE_GAME, ROOT } from "./site";

/** Returns a value of the address's query. If its name is repeated, the last one counts. */
export function linked(name: string): string | null {
  return new URLSearchParams(location.search).getAll(name).at(-1) ?? null;
}

/** The language that the link has put in place of the setting, if any. */
export const linkedLanguage = () => knownLanguage(linked("lang"));

export function readLink(): Link {
  const [deal, moves] = [linked("deal"), linked("moves")];
  // A reload of a game's own page goes on with the tab's attempt, as any other reload does.
  const ofPage = deal === null && moves === null && ownAttempt().key ? undefined : PAGE_GAME;
  return { game: linked("game") ?? ofPage ?? null, deal, moves, origin: linked("from") };
}

/** After a reload, the attempt that this tab had, and its game unless an old release noted it. */
export function ownAttempt(): { key: string; game?: string } {
  const { key, game } = history.state ?? {};
  return typeof key === "string" ? { key, game } : { key: "" };
}

export function dropFromAddress(name: string): void {
  const address = new URL(location.href);
  if (!address.searchParams.has(name)) return;
  address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}

/** The address with no link in it: of the page of the game in play, and with any language. */
function bareAddress(game: string): string {
  const language = linkedLanguage();
  return (
    (PAGE_GAME ? `${ROOT}${game}/` : location.pathname) + (language ? `?lang=${language}` : "")
  );
}

/** Call before anything else watches the page, so that they all see the settled address. */
export function trackAddress(page: Page): void {
  page.watch((state, before) => {
    if (state.key === before?.key && state.begun === before.begun) return;
    // Browsers take a visit to the present address for a reload, which would continue the game.
    const stays = state.link && !state.begun && !before && linked("deal") !== null;
    // The history entry remembers this tab's own attempt across a reload.
    const own = { key: state.key, game: state.game };
    history.replaceState(own, "", stays ? location.href : bareAddress(state.game));
  });
}
