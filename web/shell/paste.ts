// Opens the box that takes a player's own deal, once its script and its readers have arrived.

import { importScript, once } from "./assets";
import { offerDialog } from "./dialogs";
import type { Page } from "./page";
import { GAMES } from "./site";

export function wirePaste(page: Page): void {
  const load = once(async () => {
    const module = importScript<typeof import("./paste-box")>("paste.js");
    const [{ wirePasteBox }] = await Promise.all([module, page.readers(), page.games(GAMES)]);
    return wirePasteBox(page);
  });
  offerDialog("paste", async () => (await load())());
}
