// Follows what other tabs do to this tab's game and to the settings.

import type { Page } from "./page";
import { keyOf } from "./storage";

export function followOtherTabs(page: Page): void {
  let stale = false;
  const catchUp = () => {
    if (!stale || document.hidden) return;
    stale = false;
    page.send({ to: "play", do: "sync" });
  };
  addEventListener("storage", (event) => {
    const key = keyOf(event.key);
    stale ||= key === "settings" || key === "left" || Boolean(key?.endsWith(`.${page.state.key}`));
    catchUp();
  });
  // A page restored from the back-forward cache has missed every storage event.
  addEventListener("pageshow", (event) => {
    stale ||= event.persisted;
    catchUp();
  });
  document.addEventListener("visibilitychange", catchUp);
}
