// The address bar: it opens a link, and keeps that link only while its position is on the table.

import type { Page } from "./page";

function readLink(): Record<string, string> {
  const given = new URLSearchParams(location.search);
  return Object.fromEntries([...given].filter(([name]) => /^(game|deal|moves|from)$/.test(name)));
}

/** Call before anything else watches the page, so that they all see the settled address. */
export function trackAddress(page: Page): void {
  page.watch((state, before) => {
    if (state.key === before?.key && state.begun === before.begun) return;
    // Browsers take a visit to the present address for a reload, which would continue the game.
    const linked = state.link && !state.begun && !before && "deal" in readLink();
    // The history entry remembers this tab's own attempt across a reload.
    history.replaceState({ key: state.key }, "", linked ? location.href : location.pathname);
  });
}

export function arrive(page: Page): void {
  const key: unknown = history.state?.key;
  page.send("menu.arrive", { link: readLink(), key: typeof key === "string" ? key : "" });
}
