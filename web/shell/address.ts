// The address bar: it opens a link, and keeps that link only while its position is on the table.

import type { Link } from "../protocol";
import type { Page } from "./page";

export function readLink(): Link {
  const given = new URLSearchParams(location.search);
  // If a name is repeated, the last one counts.
  const value = (name: string) => given.getAll(name).at(-1) ?? null;
  return { game: value("game"), deal: value("deal"), moves: value("moves"), origin: value("from") };
}

/** After a reload, the attempt that this tab had, and its game unless an old release noted it. */
export function ownAttempt(): { key: string; game?: string } {
  const { key, game } = history.state ?? {};
  return typeof key === "string" ? { key, game } : { key: "" };
}

/** Call before anything else watches the page, so that they all see the settled address. */
export function trackAddress(page: Page): void {
  page.watch((state, before) => {
    if (state.key === before?.key && state.begun === before.begun) return;
    // Browsers take a visit to the present address for a reload, which would continue the game.
    const linked = state.link && !state.begun && !before && readLink().deal !== null;
    // The history entry remembers this tab's own attempt across a reload.
    const own = { key: state.key, game: state.game };
    history.replaceState(own, "", linked ? location.href : location.pathname);
  });
}
